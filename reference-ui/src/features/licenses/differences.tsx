import type { ReactElement } from 'react';
import type { Difference } from './schedule-facts';

export function Differences({ rows }: { rows: readonly Difference[] }): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <div className="rounded-control border bg-surface px-3">
      <table className="w-full table-fixed text-left">
        <thead className="text-xs text-muted">
          <tr className="*:py-2 *:pr-3 *:font-medium">
            <th scope="col">What changes</th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, before, after }, index) => (
            <tr key={index} className="border-t align-top *:py-2 *:pr-3 *:last:pr-0">
              <th scope="row" className="font-normal">
                {label}
              </th>
              <td className="text-muted">{before}</td>
              <td className="font-semibold">{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
