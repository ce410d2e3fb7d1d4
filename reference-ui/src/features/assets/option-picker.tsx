import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { Suspense, useId, type ReactElement, type ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { fieldClass } from '../../ui/field';
import { Skeleton } from '../../ui/skeleton';

interface OptionPickerProps {
  label: string;
  placeholder: string;
  chosen: string | undefined;
  /** The options, which are asked for only once it opens. */
  children: (close: () => void) => ReactNode;
}

/** Looks like a select, for lists that are too long to load whole. */
export function OptionPicker({ label, placeholder, chosen, children }: OptionPickerProps): ReactElement {
  const id = useId();
  return (
    <div className={fieldClass}>
      <span id={`${id}-label`} className="text-sm font-medium">
        {label}
      </span>
      <DialogTrigger>
        <Button
          aria-labelledby={`${id}-value ${id}-label`}
          className="control flex cursor-pointer items-center gap-2 text-left"
        >
          <span id={`${id}-value`} className={clsx('flex-1 truncate', !chosen && 'text-muted')}>
            {chosen || placeholder}
          </span>
          <ChevronDown className="text-muted" />
        </Button>
        <Popover offset={6} placement="bottom start" className="floating flex w-72 max-w-[calc(100vw-1.5rem)]">
          <Dialog aria-label={label} className="flex min-w-0 flex-1 flex-col outline-none">
            {({ close }) => <Suspense fallback={<Skeleton className="m-2 h-24" />}>{children(close)}</Suspense>}
          </Dialog>
        </Popover>
      </DialogTrigger>
    </div>
  );
}
