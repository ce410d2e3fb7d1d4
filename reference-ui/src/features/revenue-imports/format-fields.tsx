import type { DecimalMark, ImportColumns, ImportFormat, ImportPreview } from '@licet/sdk';
import { codes } from 'currency-codes';
import { useState, type ReactElement } from 'react';
import { DATE_ORDERS } from '../../lib/date-orders';
import { Card } from '../../ui/card';
import { optionsOf, type Option } from '../../ui/option';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';

const FIELDS: [keyof ImportColumns, string][] = [
  ['date', 'Date'],
  ['amount', 'Amount'],
  ['currency', 'Currency'],
  ['id', 'ID'],
  ['platform', 'Platform'],
  ['territory', 'Territory'],
  ['asset', 'Asset'],
  ['type', 'Sale or refund'],
];
const DECIMAL_MARKS: Option<DecimalMark>[] = [
  { value: 'point', label: '1,234.50' },
  { value: 'comma', label: '1.234,50' },
];
/** No heading can be this, since headings are trimmed. */
const NONE = ' ';

interface FormatProps {
  preview: ImportPreview;
  format: ImportFormat;
  onChange: (format: ImportFormat) => void;
}

export function ColumnFields({ preview, format, onChange }: FormatProps): ReactElement {
  const options = [{ value: NONE, label: 'None' }, ...optionsOf(preview.headings)];
  return (
    <Card title="Columns" description={`The headings are in row ${preview.headerRow}.`}>
      <div className="grid grid-cols-2 gap-x-3 gap-y-4">
        {preview.sheets.length > 1 && (
          <Select
            label="Sheet"
            className="col-span-2"
            options={optionsOf(preview.sheets)}
            value={format.sheet ?? preview.sheet ?? null}
            onChange={(sheet) => onChange({ ...format, sheet, columns: undefined })}
          />
        )}
        {FIELDS.map(([field, label]) => (
          <Select
            key={field}
            label={label}
            options={options}
            value={(format.columns?.[field] ?? preview.columns[field]) || NONE}
            error={preview.missingColumns.some((missing) => missing === field) ? 'Choose its column' : undefined}
            onChange={(heading) => onChange({ ...format, columns: { ...format.columns, [field]: heading.trim() } })}
          />
        ))}
      </div>
    </Card>
  );
}

export function FormatFields({ preview, format, onChange }: FormatProps): ReactElement {
  const [platform, setPlatform] = useState(format.platform ?? '');
  const askIf = (code: ImportPreview['rejected'][number]['code']): string | undefined =>
    preview.rejected.some((row) => row.code === code) ? 'Some rows need this' : undefined;
  const applyPlatform = (): void => onChange({ ...format, platform: platform.trim() || undefined });

  return (
    <Card title="Formats" description="For what the file does not say itself.">
      <div className="grid grid-cols-1 gap-4">
        <Setting
          label="Date order"
          options={DATE_ORDERS}
          found={preview.dateOrders}
          error={askIf('ambiguous-date')}
          value={format.dateOrder}
          onChange={(dateOrder) => onChange({ ...format, dateOrder })}
        />
        <Setting
          label="Number format"
          options={DECIMAL_MARKS}
          found={preview.decimalMarks}
          error={askIf('ambiguous-amount')}
          value={format.decimalMark}
          onChange={(decimalMark) => onChange({ ...format, decimalMark })}
        />
        <Setting
          label="Default currency"
          options={optionsOf(codes())}
          found={[]}
          error={askIf('missing-currency')}
          value={format.currency}
          onChange={(currency) => onChange({ ...format, currency })}
        />
        <TextField
          label="Default platform"
          isOptional
          description="Tells one store’s sales from another’s that look the same."
          maxLength={60}
          value={platform}
          onChange={setPlatform}
          onBlur={applyPlatform}
          onKeyDown={({ key }) => key === 'Enter' && applyPlatform()}
        />
      </div>
    </Card>
  );
}

interface SettingProps<Value extends string> {
  label: string;
  options: Option<Value>[];
  /** What the file was read with. */
  found: Value[];
  error: string | undefined;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

function Setting<Value extends string>({
  options,
  found,
  value,
  onChange,
  ...field
}: SettingProps<Value>): ReactElement {
  const seen =
    value || field.error ? [] : options.filter((option) => found.includes(option.value)).map(({ label }) => label);
  const label = seen.length > 0 ? `From the file: ${seen.join(' and ')}` : 'From the file';
  return (
    <Select<string>
      {...field}
      options={[{ value: NONE, label }, ...options]}
      value={value ?? NONE}
      onChange={(chosen) => onChange(options.find((option) => option.value === chosen)?.value)}
    />
  );
}
