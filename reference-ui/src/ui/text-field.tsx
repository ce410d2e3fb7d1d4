import { clsx } from 'clsx';
import type { ReactElement, Ref } from 'react';
import { Input, TextArea, TextField as AriaTextField, type TextFieldProps as AriaProps } from 'react-aria-components';
import { FieldHelp, FieldLabel, fieldClass, validity, type FieldProps } from './field';

export interface TextFieldProps extends FieldProps, Omit<AriaProps, 'className' | 'children'> {
  placeholder?: string;
  /** Makes it a text area of this height. */
  rows?: number;
  /** Shows "n/limit". Longer text is kept, so a paste is never cut short without a word. */
  limit?: number;
  inputRef?: Ref<HTMLInputElement & HTMLTextAreaElement>;
}

export function TextField({
  label,
  hideLabel,
  isOptional,
  description,
  error,
  className,
  placeholder,
  rows,
  limit,
  inputRef,
  ...props
}: TextFieldProps): ReactElement {
  const length = [...(props.value ?? '')].length;
  return (
    <AriaTextField {...props} {...validity(error)} className={clsx(fieldClass, className)}>
      <FieldLabel label={label} hideLabel={hideLabel} isOptional={isOptional} />
      {limit !== undefined && (
        <span
          data-counter
          className={clsx(
            'absolute top-0.5 right-0 text-xs tabular-nums',
            length > limit ? 'text-danger' : 'text-muted',
          )}
        >
          {length}/{limit}
        </span>
      )}
      {rows ? (
        <TextArea ref={inputRef} rows={rows} placeholder={placeholder} className="control py-2 max-sm:min-h-28" />
      ) : (
        <Input ref={inputRef} placeholder={placeholder} className="control" />
      )}
      <FieldHelp description={description} error={error} />
    </AriaTextField>
  );
}
