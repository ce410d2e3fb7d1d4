import type { AccountEventType } from '@licet/sdk';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Disclosure, DisclosurePanel } from 'react-aria-components';
import { Checkbox, CheckboxGroup } from '../../ui/checkbox';
import { eventGroups } from './event-groups';

interface EventPickerProps {
  value: AccountEventType[];
  onChange: (value: AccountEventType[]) => void;
  error: string | undefined;
}

export function EventPicker({ value, onChange, error }: EventPickerProps): ReactElement {
  return (
    <div role="group" aria-label="Event types">
      <div className="divide-y rounded-control border">
        {eventGroups.map(({ heading, types }) => {
          const chosen = types.filter((type) => value.includes(type));
          const choose = (next: AccountEventType[]): void =>
            onChange([...value.filter((type) => !chosen.some((own) => own === type)), ...next]);
          return (
            <Disclosure key={heading} className="group/types px-3 py-1.5">
              <div className="flex items-center justify-between gap-3">
                <Checkbox
                  isSelected={chosen.length === types.length}
                  isIndeterminate={chosen.length > 0 && chosen.length < types.length}
                  onChange={(all) => choose(all ? types : [])}
                >
                  {heading}
                </Checkbox>
                <Button
                  slot="trigger"
                  className="flex cursor-pointer items-center gap-1 rounded-xs py-1 text-muted tabular-nums hover:text-ink"
                >
                  <span className="sr-only">{heading}: </span>
                  {chosen.length} of {types.length}
                  <ChevronRight className="transition-transform group-data-expanded/types:rotate-90" />
                </Button>
              </div>
              <DisclosurePanel>
                <CheckboxGroup<AccountEventType>
                  label={`Types of ${heading}`}
                  hideLabel
                  options={types.map((type) => ({ value: type, label: type }))}
                  value={chosen}
                  onChange={choose}
                  className="pb-1.5 font-mono text-xs sm:pl-7 [&_label]:items-center sm:[&>.grid]:grid-cols-2"
                />
              </DisclosurePanel>
            </Disclosure>
          );
        })}
      </div>
      {error && (
        <p role="alert" className="mt-1.5 text-xs text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
