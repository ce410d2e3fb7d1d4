import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FieldError, Label, Text } from 'react-aria-components';

/** What every form control shares. */
export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  isOptional?: boolean;
  description?: ReactNode;
  error?: string | undefined;
  className?: string;
}

export const fieldClass = 'relative flex min-w-0 flex-col gap-1.5';

/** Validity comes from the form's rules and the server, never from the browser's own bubbles. */
export function validity(error: string | undefined): { isInvalid: boolean; validationBehavior: 'aria' } {
  return { isInvalid: Boolean(error), validationBehavior: 'aria' };
}

export function FieldLabel({
  label,
  hideLabel,
  isOptional,
}: Pick<FieldProps, 'label' | 'hideLabel' | 'isOptional'>): ReactElement {
  return (
    <Label className={hideLabel ? 'sr-only' : 'w-fit text-sm font-medium wrap-anywhere has-[+[data-counter]]:mr-16'}>
      {label}
      {isOptional && <span className="font-normal text-muted"> (optional)</span>}
    </Label>
  );
}

export function FieldHelp({ description, error }: Pick<FieldProps, 'description' | 'error'>): ReactElement {
  return (
    <>
      {description && (
        <Text slot="description" className="text-xs text-muted">
          {description}
        </Text>
      )}
      <FieldError className="flex items-start gap-1.5 text-xs font-medium text-danger">
        <CircleAlert className="mt-0.5 size-3.5" />
        {error}
      </FieldError>
    </>
  );
}
