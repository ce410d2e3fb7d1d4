/** One choice in a select, a radio group, a checkbox group or a tab list. */
export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  description?: string;
  isDisabled?: boolean;
}

export function optionsOf<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: value }));
}

/** React Aria reports plain keys. This hands on the option's own, narrower value. */
export function reportChoice<Value extends string>(
  options: readonly Option<Value>[],
  onChange: (value: Value) => void,
): (key: unknown) => void {
  return (key) => {
    const chosen = options.find((option) => option.value === key);
    if (chosen) onChange(chosen.value);
  };
}
