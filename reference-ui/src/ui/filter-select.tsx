import type { ReactElement } from 'react';
import type { Option } from './option';
import { Select } from './select';

const ANY = '*';

interface FilterSelectProps<Value extends string> {
  label: string;
  /** The choice that filters nothing, such as "All phases". */
  anyLabel: string;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  className?: string;
}

export function FilterSelect<Value extends string>({
  anyLabel,
  options,
  value,
  onChange,
  ...look
}: FilterSelectProps<Value>): ReactElement {
  return (
    <Select<string>
      {...look}
      hideLabel
      options={[{ value: ANY, label: anyLabel }, ...options]}
      value={value ?? ANY}
      onChange={(chosen) => onChange(options.find((option) => option.value === chosen)?.value)}
    />
  );
}
