import type { TraceEventType } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import type { Option } from '../../ui/option';
import { RadioGroup } from '../../ui/radio-group';
import { TextField } from '../../ui/text-field';
import type { Filters } from './filters';
import { VoidDialog, type VoidDialogProps } from './void-dialog';

const TYPES: Option<TraceEventType | 'both'>[] = [
  { value: 'both', label: 'All events' },
  { value: 'revenue', label: 'Revenue' },
  { value: 'usage', label: 'Usage' },
];
const WHOLE_TIME = /^(19|20)\d\d-\d\d-\d\dT\d\d:\d\d$/;

type VoidRangeProps = Pick<VoidDialogProps, 'projectId' | 'environment' | 'onClose'> & { filters: Filters };

/** It starts from the list's days and type. The list's other filters do not narrow a void. */
export function VoidRangeDialog({ filters, ...dialog }: VoidRangeProps): ReactElement {
  const at = (edge: string | undefined, time: string): string => (edge ? `${edge.slice(0, 10)}T${time}` : '');
  const [from, setFrom] = useState(at(filters.occurredFrom, '00:00'));
  const [to, setTo] = useState(at(filters.occurredTo, '23:59'));
  const [type, setType] = useState<TraceEventType | 'both'>(filters.type ?? 'both');
  const isWhole = WHOLE_TIME.test(from) && WHOLE_TIME.test(to);
  const error = isWhole && to < from ? 'The end is before the start' : undefined;
  const range = { occurredFrom: `${from}:00Z`, occurredTo: `${to}:59.999Z`, type: type === 'both' ? undefined : type };

  return (
    <VoidDialog {...dialog} title="Void a time range" selection={isWhole && !error ? range : undefined}>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField type="datetime-local" label="From (UTC)" value={from} onChange={setFrom} />
        <TextField type="datetime-local" label="To (UTC)" value={to} onChange={setTo} error={error} />
      </div>
      <RadioGroup
        label="Type"
        variant="segmented"
        description="Every such event in the range is voided, whatever the list is filtered by."
        options={TYPES}
        value={type}
        onChange={setType}
      />
    </VoidDialog>
  );
}
