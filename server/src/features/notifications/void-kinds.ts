import type { EventData } from '../../platform/events/catalogue';
import type { Kind } from './kind';
import { withComment } from './license-kinds';

/** Such as "1,200 Launch events". */
export function voidedEvents({ events, environment }: EventData['void.created']): string {
  return `${events.toLocaleString('en-US')} ${environment} ${events === 1 ? 'event' : 'events'}`;
}

export const eventsVoided: Kind = {
  topic: 'Royalties',
  label: 'A licensee voids usage or revenue that it had reported',
  needs: 'reports:read',
  byMail: true,
  async notice(event, nameOf) {
    if (event.type !== 'void.created' || event.audience.includes(event.data.creatorId)) return false;
    const { creatorId, projectId, name, environment, reason } = event.data;
    return {
      to: event.audience,
      title: 'Reported events were voided',
      message: withComment(`${await nameOf(creatorId)} voided ${voidedEvents(event.data)} of ${name}.`, reason),
      path: `/projects/${projectId}/events?environment=${environment}&voidId=${event.subjectId}`,
    };
  },
};
