import { clsx } from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { Button, ListBox, ListBoxItem, Popover, Select as AriaSelect, SelectValue, Text } from 'react-aria-components';
import { FieldHelp, FieldLabel, fieldClass, validity, type FieldProps } from './field';
import { reportChoice, type Option } from './option';

export interface SelectProps<Value extends string = string> extends FieldProps {
  options: readonly Option<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  onBlur?: () => void;
  placeholder?: string;
  isDisabled?: boolean;
  inputRef?: Ref<HTMLButtonElement>;
}

export function Select<Value extends string>({
  label,
  hideLabel,
  isOptional,
  description,
  error,
  className,
  options,
  onChange,
  inputRef,
  placeholder = 'Choose…',
  ...props
}: SelectProps<Value>): ReactElement {
  return (
    <AriaSelect
      {...props}
      {...validity(error)}
      placeholder={placeholder}
      onChange={reportChoice(options, onChange)}
      className={clsx(fieldClass, className)}
    >
      <FieldLabel label={label} hideLabel={hideLabel} isOptional={isOptional} />
      <Button
        ref={inputRef}
        className={clsx('control flex items-center gap-2 text-left enabled:cursor-pointer', error && 'border-danger')}
      >
        <SelectValue className="flex-1 truncate data-placeholder:text-muted">
          {({ selectedText, isPlaceholder }) => (isPlaceholder ? placeholder : selectedText)}
        </SelectValue>
        <ChevronDown className="text-muted" />
      </Button>
      <FieldHelp description={description} error={error} />
      <Popover offset={6} className="floating max-w-[calc(100vw-1.5rem)] min-w-(--trigger-width) overflow-auto">
        <ListBox className="p-1.5 outline-none">
          {options.map((option) => (
            <ListBoxItem
              key={option.value}
              id={option.value}
              textValue={option.label}
              isDisabled={option.isDisabled}
              className="option group"
            >
              <span className="flex min-w-0 flex-1 flex-col">
                <Text slot="label">{option.label}</Text>
                {option.description && (
                  <Text slot="description" className="text-xs text-muted">
                    {option.description}
                  </Text>
                )}
              </span>
              <Check className="invisible text-accent group-data-selected:visible" />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
