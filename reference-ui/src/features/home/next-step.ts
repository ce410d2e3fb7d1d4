import type { License, Phase } from '@licet/sdk';

type Standing = Pick<License, 'role' | 'phase' | 'reviewState' | 'allowedActions'> & {
  assets: Pick<License['assets'][number], 'allowedActions'>[];
};

const submissions: Record<Phase, string | undefined> = {
  Prototype: 'prototype',
  Contract: 'contract',
  Development: 'build',
  Production: undefined,
};

/** What a live license needs from the viewer, if anything. */
export function nextStep({ role, phase, reviewState, allowedActions, assets }: Standing): string | undefined {
  const submission = submissions[phase];
  if (role === 'Licensor') {
    if (submission && reviewState === 'Submitted' && allowedActions.includes('deny')) return `Review the ${submission}`;
    return assets.some((asset) => asset.allowedActions.includes('review')) ? 'Review an asset request' : undefined;
  }
  if (!submission || reviewState === 'Submitted' || !allowedActions.includes('cancel')) return undefined;
  if (assets.length === 0) return 'Add an asset';
  return reviewState === 'Denied' ? `Revise the ${submission}` : `Submit a ${submission}`;
}
