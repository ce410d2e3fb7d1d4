import type { Kind } from './kind';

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
