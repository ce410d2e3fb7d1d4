import { TraceEnvironment, TraceEventType } from '@licet/sdk';
import type { EventFilters } from '../../lib/events-path';

export type Filters = EventFilters & { environment: TraceEnvironment };

/** What the address asks for. A value of the wrong form is passed on, so that the server can say what is wrong. */
export function readFilters(url: URLSearchParams): Filters {
  const text = (name: string): string | undefined => url.get(name) || undefined;
  const flag = (name: string): boolean | undefined => (text(name) ? text(name) === 'true' : undefined);
  const number = (name: string): number | undefined => (text(name) ? Number(text(name)) : undefined);
  return {
    environment: Object.values(TraceEnvironment).find((known) => known === text('environment')) ?? 'Launch',
    type: Object.values(TraceEventType).find((known) => known === text('type')),
    licenseId: text('licenseId'),
    billed: flag('billed'),
    eventId: text('eventId'),
    assetId: text('assetId'),
    currency: text('currency'),
    platform: text('platform'),
    territory: text('territory'),
    occurredFrom: text('occurredFrom'),
    occurredTo: text('occurredTo'),
    importId: text('importId'),
    voided: flag('voided'),
    voidId: text('voidId'),
    asOfRevision: number('asOfRevision'),
    sinceRevision: number('sinceRevision'),
  };
}

/** The filters in force. The environment is always one or the other, so it is not among them. */
export function narrowingNames(filters: Filters): string[] {
  return Object.entries<unknown>({ ...filters })
    .filter(([name, value]) => name !== 'environment' && value !== undefined)
    .map(([name]) => name);
}
