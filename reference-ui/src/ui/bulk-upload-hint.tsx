import type { ReactElement } from 'react';

export function BulkUploadHint(): ReactElement {
  return (
    <p className="text-sm text-muted">
      Have a whole catalogue? Load it from a spreadsheet with{' '}
      <code className="font-mono text-xs whitespace-nowrap text-ink">licet assets upload --manifest</code>
    </p>
  );
}
