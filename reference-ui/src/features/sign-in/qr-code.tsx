import type { ReactElement } from 'react';
import { encode } from 'uqr';

/** Black on white in both themes, since not every scanner reads the reverse. */
export function QrCode({ value, label }: { value: string; label: string }): ReactElement {
  const { data, size } = encode(value, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-44 shrink-0 rounded-control border"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
