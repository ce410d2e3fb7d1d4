import type { Box } from './pixels';
import type { Plane } from './plane';

const SMALLEST_SIDE = 8;

/**
 * What is left of a box, in pixels, without the lines at its edges that are all like its first corner in every plane.
 * Undefined if there are none to speak of.
 */
export function insideMargins(planes: Plane[], box: Box, tolerance: number): Box | undefined {
  let { left, top } = box;
  let [right, bottom] = [left + box.width - 1, top + box.height - 1];
  const corner = { x: left, y: top };
  const isEven = (x0: number, y0: number, x1: number, y1: number): boolean =>
    planes.every(({ width, values }) => {
      const margin = values[corner.y * width + corner.x] ?? 0;
      for (let y = y0; y <= y1; y++) {
        for (let x = x0; x <= x1; x++) if (Math.abs((values[y * width + x] ?? 0) - margin) > tolerance) return false;
      }
      return true;
    });

  while (top < bottom && isEven(left, bottom, right, bottom)) bottom--;
  while (top < bottom && isEven(left, top, right, top)) top++;
  while (left < right && isEven(right, top, right, bottom)) right--;
  while (left < right && isEven(left, top, left, bottom)) left++;
  const [width, height] = [right - left + 1, bottom - top + 1];
  const isWorthIt = width * height < 0.95 * box.width * box.height && Math.min(width, height) >= SMALLEST_SIDE;
  return isWorthIt ? { left, top, width, height } : undefined;
}

export function inShares({ left, top, width, height }: Box, of: Plane): Box {
  return { left: left / of.width, top: top / of.height, width: width / of.width, height: height / of.height };
}
