import type { Kind } from './kind';

export const chainBlocked: Kind = {
  topic: 'Operator',
  label: 'Ledger records cannot reach the chain',
  byMail: true,
  notice: (event) =>
    event.type === 'deployment.chain_blocked' && {
      to: event.audience,
      title: 'Ledger records cannot reach the chain',
      message: event.data.message,
      path: '/operator/chain',
    },
};

export const uploadFlagged: Kind = {
  topic: 'Operator',
  label: "An upload matches another owner's asset",
  byMail: true,
  notice(event) {
    if (event.type !== 'deployment.upload_flagged') return false;
    const { title, isDeclaredDerivative } = event.data;
    return {
      to: event.audience,
      title: 'An upload was flagged',
      message: `${title} matches ${isDeclaredDerivative ? 'the asset that it says it derives from' : "another owner's asset"}.`,
      path: '/operator/flagged-uploads',
      series: {
        key: 'flags',
        many: (count) => ({ title: `${count} uploads were flagged`, message: `The latest is ${title}.` }),
      },
    };
  },
};
