import type { SignedLink } from '@licet/sdk';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatNumber } from '../../lib/numbers';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ExportButton } from '../../ui/export-button';

const AT_FIRST = 6;

interface RowsCardProps<Row> {
  title: string;
  note?: string;
  table: { rows: Row[]; count: number };
  csvLink: () => Promise<SignedLink>;
  children: (rows: Row[]) => ReactNode;
}

/** One of a report's tables, cut to its largest rows until more are asked for. */
export function RowsCard<Row>({
  table: { rows, count },
  csvLink,
  children,
  title,
  note,
}: RowsCardProps<Row>): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Card title={title} actions={<CsvButton of={title} getLink={csvLink} />}>
      {note && <p className="-mt-3 mb-4 text-muted">{note}</p>}
      {children(isOpen ? rows : rows.slice(0, AT_FIRST))}
      {isOpen && count > rows.length && (
        <p className="mt-3 text-muted">
          These are the largest {rows.length}. The CSV has all {formatNumber(count)}.
        </p>
      )}
      {rows.length > AT_FIRST && (
        <Button
          size="sm"
          variant="ghost"
          className="mt-2 -ml-3.5"
          aria-expanded={isOpen}
          onPress={() => setIsOpen(!isOpen)}
        >
          {isOpen ? 'Show fewer' : `Show ${rows.length - AT_FIRST} more`}
        </Button>
      )}
    </Card>
  );
}

export function CsvButton({ of, getLink }: { of: string; getLink: () => Promise<SignedLink> }): ReactElement {
  return (
    <ExportButton variant="ghost" className="-mr-3.5" getLink={getLink}>
      CSV<span className="sr-only">: {of}</span>
    </ExportButton>
  );
}
