import type { ReactElement } from 'react';
import {
  useController,
  type Control,
  type FieldPath,
  type FieldValues,
  type UseControllerProps,
} from 'react-hook-form';
import { Checkbox, CheckboxGroup, type CheckboxGroupProps, type CheckboxProps } from './checkbox';
import { NumberField, type NumberFieldProps } from './number-field';
import { RadioGroup, type RadioGroupProps } from './radio-group';
import { Select, type SelectProps } from './select';
import { Switch, type SwitchProps } from './switch';
import { TagInput, type TagInputProps } from './tag-input';
import { TextField, type TextFieldProps } from './text-field';

/** A control's own props, with its value and error supplied by react-hook-form. */
type Bound<Values extends FieldValues, Name extends FieldPath<Values>, Props> = Omit<
  Props,
  'name' | 'value' | 'onChange' | 'error'
> & {
  control: Control<Values>;
  name: Name;
  rules?: UseControllerProps<Values, Name>['rules'];
};

export function FormTextField<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, TextFieldProps>): ReactElement {
  const {
    field: { ref, value, ...field },
    fieldState,
  } = useController({ control, name, rules });
  return <TextField {...props} {...field} value={value ?? ''} inputRef={ref} error={fieldState.error?.message} />;
}

/** An empty field holds null. */
export function FormNumberField<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, NumberFieldProps>): ReactElement {
  const {
    field: { ref, value, onChange, onBlur },
    fieldState,
  } = useController({ control, name, rules });
  return (
    <NumberField
      {...props}
      value={value ?? NaN}
      onChange={(number) => onChange(Number.isNaN(number) ? null : number)}
      onBlur={onBlur}
      inputRef={ref}
      error={fieldState.error?.message}
    />
  );
}

export function FormSelect<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, SelectProps>): ReactElement {
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController({ control, name, rules });
  return (
    <Select<string>
      {...props}
      value={value || null}
      onChange={onChange}
      inputRef={ref}
      error={fieldState.error?.message}
    />
  );
}

export function FormCheckbox<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, CheckboxProps>): ReactElement {
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController({ control, name, rules });
  return (
    <Checkbox
      {...props}
      isSelected={Boolean(value)}
      onChange={onChange}
      inputRef={ref}
      error={fieldState.error?.message}
    />
  );
}

export function FormCheckboxGroup<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, CheckboxGroupProps>): ReactElement {
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController({ control, name, rules });
  return (
    <CheckboxGroup<string>
      {...props}
      value={value ?? []}
      onChange={onChange}
      inputRef={ref}
      error={fieldState.error?.message}
    />
  );
}

export function FormRadioGroup<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, RadioGroupProps>): ReactElement {
  const { field, fieldState } = useController({ control, name, rules });
  return (
    <RadioGroup<string>
      {...props}
      value={field.value ?? null}
      onChange={field.onChange}
      error={fieldState.error?.message}
    />
  );
}

export function FormSwitch<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, SwitchProps>): ReactElement {
  const { field } = useController({ control, name, rules });
  return <Switch {...props} isSelected={Boolean(field.value)} onChange={field.onChange} />;
}

export function FormTagInput<Values extends FieldValues, Name extends FieldPath<Values>>({
  control,
  name,
  rules,
  ...props
}: Bound<Values, Name, TagInputProps>): ReactElement {
  const { field, fieldState } = useController({ control, name, rules });
  return <TagInput {...props} value={field.value ?? []} onChange={field.onChange} error={fieldState.error?.message} />;
}
