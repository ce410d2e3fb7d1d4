import type { Kind } from './kind';

export const assetPublished: Kind = {
  topic: 'Assets',
  label: 'An asset is published',
  needs: 'assets:read',
  byMail: false,
  notice(event) {
    if (event.type !== 'asset.published') return false;
    const { id, title } = event.data.asset;
    return {
      to: event.audience,
      title: 'Asset published',
      message: `${title} passed its checks.`,
      path: `/assets/${id}`,
      series: {
        key: 'uploads',
        many: (count) => ({
          title: `${count} assets published`,
          message: `The latest is ${title}.`,
          path: '/assets/owned',
        }),
      },
    };
  },
};

export const assetRejected: Kind = {
  topic: 'Assets',
  label: 'An upload is rejected',
  needs: 'assets:read',
  byMail: true,
  notice(event) {
    if (event.type !== 'asset.rejected') return false;
    const { title, reason, message, malware } = event.data;
    const cause = malware ? ' for malware' : '';
    return {
      to: event.audience,
      title: `Upload rejected${cause}`,
      message: `${title}: ${message}`,
      path: `/assets/${event.subjectId}`,
      series: {
        key: malware ? 'malware' : reason,
        many: (count) => ({
          title: `${count} uploads rejected${cause}`,
          message: `The latest is ${title}: ${message}`,
          path: '/assets/owned',
        }),
      },
    };
  },
};

export const assetSuspended: Kind = {
  topic: 'Assets',
  label: 'The operator suspends or reinstates an asset that you own or license',
  needs: 'assets:read',
  byMail: true,
  notice(event) {
    if (event.type !== 'asset.suspended' && event.type !== 'asset.reinstated') return false;
    const [title, effect] =
      event.type === 'asset.suspended'
        ? ['Asset suspended', 'cannot be licensed, downloaded or used under any license for now']
        : ['Asset reinstated', 'can be used again'];
    return {
      to: event.audience,
      title,
      message: `${event.data.title} ${effect}.`,
      path: `/assets/${event.subjectId}`,
    };
  },
};

export const findingRecorded: Kind = {
  topic: 'Assets',
  label: 'A copy of an asset is found',
  needs: 'reports:read',
  byMail: true,
  notice: (event) =>
    event.type === 'finding.created' &&
    event.data.status === 'Open' && {
      to: event.audience,
      title: 'New finding',
      message: `A copy was found: ${event.data.title}`,
      path: `/content-monitoring-report?finding=${event.subjectId}`,
      series: {
        key: 'findings',
        many: (count) => ({
          title: `${count} new findings`,
          message: `The latest is ${event.data.title}`,
          path: '/content-monitoring-report',
        }),
      },
    },
};
