import type { ActivityReport } from '@licet/sdk';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUrlState } from '../../lib/url-state';
import { Button } from '../../ui/button';
import { DayField } from '../../ui/day-field';
import { optionsOf } from '../../ui/option';
import { Select } from '../../ui/select';
import { type Filters, NARROWING } from './question';
import { type Days, namedRanges, utcDay } from './ranges';

export function FilterBar({ filters, report }: { filters: Filters; report: ActivityReport | undefined }): ReactElement {
  const [, change] = useUrlState();
  const { occurredFrom: from, occurredTo: to } = filters;
  const ranges = namedRanges(utcDay());
  const named = Object.entries(ranges).find(([, days]) => days.from === from && days.to === to);
  // An interval that suited the old range may not suit the new one.
  const choose = (days?: Partial<Days>): void =>
    change({ occurredFrom: days?.from, occurredTo: days?.to, interval: undefined });
  // A field is empty while it is retyped, and the report keeps its days meanwhile.
  const edge = (name: keyof Days) => (day: string | undefined) => day && choose({ from, to, [name]: day });
  const chips = {
    projectId: ['Project', report?.projectName ?? filters.projectId],
    assetId: ['Asset', report?.assetTitle ?? filters.assetId],
    platform: ['Platform', filters.platform],
    territory: ['Territory', filters.territory],
  };
  const inForce = NARROWING.filter((name) => filters[name] !== undefined);

  return (
    <div className="mb-6 flex flex-col gap-3">
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-[repeat(3,11rem)]">
        <Select
          label="Date range"
          placeholder="Custom"
          className="max-sm:col-span-2"
          options={optionsOf(Object.keys(ranges))}
          value={named?.[0] ?? null}
          onChange={(name) => choose(ranges[name])}
        />
        <DayField label="From (UTC)" value={from} onChange={edge('from')} />
        <DayField label="To (UTC)" value={to} onChange={edge('to')} />
      </div>
      {inForce.length > 0 && (
        <div role="group" aria-label="Filters in force" className="flex flex-wrap gap-2">
          {inForce.map((name) => (
            <Button key={name} size="sm" className="max-w-full" onPress={() => change({ [name]: undefined })}>
              <span className="sr-only">Remove filter</span>
              <span className="truncate">{chips[name].join(': ')}</span>
              <X className="text-muted" />
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
