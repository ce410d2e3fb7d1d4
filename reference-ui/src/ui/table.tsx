import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** "end" for numbers and actions. */
  align?: 'start' | 'end';
  hideHeader?: boolean;
  /** It holds one icon button, which in a stack sits beside the row's name. */
  isMenu?: boolean;
}

interface TableProps<Row> {
  label: string;
  /** The first column names the row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
}

/** In a narrow container each row becomes a stack of labelled values, so nothing scrolls sideways. */
export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>): ReactElement {
  const hasMenu = columns.some(({ isMenu }) => isMenu);
  return (
    <div className="@container relative">
      <table aria-label={label} className="w-full text-left @max-lg:block">
        <thead className="@max-lg:sr-only">
          <tr className="border-b">
            {columns.map(({ header, align, hideHeader }) => (
              <th
                key={header}
                scope="col"
                className={clsx('eyebrow px-3 pb-2 first:pl-0 last:pr-0', align === 'end' && 'text-right')}
              >
                <span className={clsx(hideHeader && 'sr-only')}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y @max-lg:block">
          {rows.map((row) => (
            <tr key={rowKey(row)} className="relative @max-lg:grid @max-lg:grid-cols-1 @max-lg:gap-1.5 @max-lg:py-3">
              {columns.map(({ header, cell, align, hideHeader, isMenu }, index) => (
                <td
                  key={header}
                  data-label={index > 0 && !hideHeader ? header : undefined}
                  className={clsx(
                    // The cap keeps one long value from squeezing the other columns.
                    'wrap-anywhere @lg:max-w-80 @lg:px-3 @lg:py-3 @lg:first:pl-0 @lg:last:pr-0',
                    '@max-lg:flex @max-lg:items-center @max-lg:justify-between @max-lg:gap-4 @max-lg:empty:hidden',
                    'before:shrink-0 before:text-muted @max-lg:data-label:before:content-[attr(data-label)]',
                    index === 0 && 'font-medium before:hidden',
                    isMenu && '@max-lg:absolute @max-lg:top-1.5 @max-lg:-right-1.5',
                    index === 0 && hasMenu && '@max-lg:pr-8',
                    align === 'end' && 'text-right tabular-nums',
                  )}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
