import type { Schema } from '../../platform/api';
import type { EventType } from '../../platform/events/catalogue';
import type { LoggedEvent } from '../../platform/events/log';

/** The ledger's name as a reader of the event log. */
export const LEDGER_CURSOR = 'ledger';

/** The types of event that can lead to a record. */
export const RECORDED_TYPES = [
  'asset.published',
  'license.reviewed',
  'license.asset_reviewed',
  'license.asset_revoked',
  'license.amended',
  'license.continued',
  'license.revoked',
  'license.cancelled',
  'license.expired',
] as const satisfies EventType[];

export type RecordedEvent = LoggedEvent<(typeof RECORDED_TYPES)[number]>;

export function isRecorded(event: LoggedEvent): event is RecordedEvent {
  return RECORDED_TYPES.some((type) => type === event.type);
}

/** Undefined when the event leaves the rights granted as they were. */
export function recordKind(event: RecordedEvent): Schema<'RecordKind'> | undefined {
  switch (event.type) {
    case 'asset.published':
      return 'asset.published';
    case 'license.reviewed':
      if (event.data.outcome !== 'Approved') return undefined;
      if (event.data.phase === 'Contract') return 'license.granted';
      return event.data.phase === 'Development' ? 'license.activated' : undefined;
    case 'license.asset_reviewed':
      return event.data.outcome === 'Approved' && event.data.license.termStartsAt ? 'license.amended' : undefined;
    case 'license.asset_revoked':
    case 'license.amended':
      return event.data.license.termStartsAt ? 'license.amended' : undefined;
    case 'license.continued':
      if (event.data.license.status === 'Active') return 'license.activated';
      return event.data.license.termStartsAt ? 'license.granted' : undefined;
    case 'license.revoked':
    case 'license.cancelled':
    case 'license.expired':
      return 'license.ended';
  }
}
