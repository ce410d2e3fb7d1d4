import { type Expectation, members } from './expectations';

export const notificationExpectations: Record<string, Expectation> = {
  streamEvents: { allowed: members },
  listNotifications: { allowed: members },
  getUnreadCount: { allowed: members },
  markAllNotificationsRead: { allowed: members },
  markNotificationRead: {
    allowed: ['owner admin'],
    unseen: members,
    call: async ({ owner }) => ({ path: { id: (await owner.notifications.list()).results[0].id } }),
  },
  listNotificationPreferences: { allowed: members },
  setNotificationPreference: {
    allowed: members,
    call: () => ({ path: { kind: 'license-expired' }, body: { byMail: false } }),
  },
};
