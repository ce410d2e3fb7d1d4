import type { Actor } from '../../access/actor';
import type { EventData, EventType } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';

/** The subject of a change to the settings. */
export const DEPLOYMENT = 'deployment';

/** It is for the audit trail, so no account is its audience. */
export function recordAction<Type extends EventType>(
  change: Change<{ actor?: Actor }>,
  type: Type,
  subjectId: string,
  data: EventData[Type],
): Promise<void> {
  return recordEvent(change, { type, subjectId, audience: [], data });
}
