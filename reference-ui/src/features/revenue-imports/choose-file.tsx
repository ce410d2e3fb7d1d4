import type { UploadedFile } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { ExportButton } from '../../ui/export-button';
import { SpreadsheetUpload } from '../../ui/spreadsheet-upload';

const COLUMNS = [
  { term: 'Date', value: 'Such as 2027-03-01, with or without a time' },
  { term: 'Amount', value: 'As printed: 1,234.50 or 1.234,50. Negative for a refund' },
  { term: 'Currency', value: 'Such as USD. You can also give one for the whole file' },
  { term: 'ID', value: 'Optional. With it, a sale counts once, whichever file or trace key reports it' },
  { term: 'Platform, Territory, Asset', value: 'Optional. Reports are broken down by them' },
];

export function ChooseFile({ onUploaded }: { onUploaded: (file: UploadedFile) => void }): ReactElement {
  const { revenueImports } = useLicet();
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <SpreadsheetUpload maxRows={50_000} onUploaded={onUploaded} />
      <Card
        title="One row for each sale"
        description="Other headings work too: you can say which column is which."
        actions={<ExportButton getLink={() => revenueImports.getTemplateLink()}>Download template</ExportButton>}
      >
        <DescriptionList>
          {COLUMNS.map(({ term, value }) => (
            <Description key={term} term={term}>
              {value}
            </Description>
          ))}
        </DescriptionList>
      </Card>
    </div>
  );
}
