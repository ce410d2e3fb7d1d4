import type { Kind } from './kind';

export const memberJoined: Kind = {
  topic: 'People',
  label: 'Someone joins your organization',
  byMail: false,
  notice: async (event, nameOf) =>
    event.type === 'organization.member_joined' && {
      to: [event.subjectId],
      except: event.data.userId,
      title: 'A member joined',
      message: `${await nameOf(event.data.userId)} joined ${await nameOf(event.subjectId)} as ${event.data.role}.`,
      path: '/settings/organization',
    },
};

export const admitted: Kind = {
  topic: 'People',
  label: 'You are admitted',
  byMail: false,
  // Without an actor, people let themselves in by verifying their address.
  notice: ({ type, subjectId, userId }) =>
    type === 'account.admitted' &&
    userId !== null && {
      to: [subjectId],
      title: 'Welcome to Licet',
      message: 'You have been admitted. The marketplace is a good place to start.',
      path: '/assets/list',
    },
};

export const webhookFailed: Kind = {
  topic: 'Integrations',
  label: 'A webhook cannot deliver an event for three days',
  needs: 'keys:manage',
  byMail: true,
  notice: (event) =>
    event.type === 'webhook.failed' && {
      to: event.audience,
      title: 'A webhook is failing',
      message: `${event.data.name} did not accept an event for three days. Fix the endpoint, then retry the failed deliveries.`,
      path: `/settings/webhooks/${event.subjectId}`,
    },
};
