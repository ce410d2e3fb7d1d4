import { clsx } from 'clsx';
import type { ReactElement, Ref } from 'react';
import { Input, NumberField as AriaNumberField, type NumberFieldProps as AriaProps } from 'react-aria-components';
import { FieldHelp, FieldLabel, fieldClass, validity, type FieldProps } from './field';

export interface NumberFieldProps extends FieldProps, Omit<AriaProps, 'className' | 'children'> {
  /** Shown after the number, such as "%" or "months". */
  unit?: string;
  inputRef?: Ref<HTMLInputElement>;
}

export function NumberField({
  label,
  hideLabel,
  isOptional,
  description,
  error,
  className,
  unit,
  inputRef,
  ...props
}: NumberFieldProps): ReactElement {
  return (
    <AriaNumberField isWheelDisabled {...props} {...validity(error)} className={clsx(fieldClass, className)}>
      <FieldLabel label={label} hideLabel={hideLabel} isOptional={isOptional} />
      <div className="relative flex items-center">
        <Input ref={inputRef} className="control tabular-nums" />
        {unit && <span className="pointer-events-none absolute right-3 text-muted">{unit}</span>}
      </div>
      <FieldHelp description={description} error={error} />
    </AriaNumberField>
  );
}
