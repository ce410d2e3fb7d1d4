import { useState, type ReactElement } from 'react';
import { TextField } from './text-field';

interface DayFieldProps {
  label: string;
  /** A day, or a time whose day is shown. */
  value: string | undefined;
  onChange: (day: string | undefined) => void;
}

export function DayField({ label, value, onChange }: DayFieldProps): ReactElement {
  const day = value?.slice(0, 10) ?? '';
  const [typing, setTyping] = useState({ over: day, draft: day });
  if (typing.over !== day) setTyping({ over: day, draft: day });

  function change(draft: string): void {
    setTyping({ over: day, draft });
    // While a year is being typed, the browser reports 0002, 0020 and 0202.
    if (/^((19|20)\d\d-\d\d-\d\d)?$/.test(draft)) onChange(draft || undefined);
  }

  return <TextField type="date" label={label} value={typing.draft} onChange={change} />;
}
