import type { DerivativeApproval } from '@licet/sdk';
import { connect } from '../connect';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { outcomeOf, type OutcomeOptions } from '../outcome';
import { print, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';

type CommentOptions = GlobalOptions & { comment?: string };

export async function list(options: GlobalOptions & { waiting?: boolean; limit?: number }): Promise<void> {
  const { derivatives } = await connect(options);
  const results = await take(
    derivatives.list(options.waiting ? { role: 'Licensor', status: ['Requested'] } : {}),
    options.limit,
  );
  print(options, { results }, () => describe(results));
}

export async function request(assetId: string, options: CommentOptions): Promise<void> {
  const approval = await (await connect(options)).derivatives.request({ assetId, message: options.comment });
  print(options, approval, () => describe([approval]));
}

export async function review(id: string, options: CommentOptions & OutcomeOptions): Promise<void> {
  const outcome = outcomeOf(options);
  const approval = await (await connect(options)).derivatives.review(id, { outcome, comment: options.comment });
  print(options, approval, () => describe([approval]));
}

export async function withdraw(id: string, options: CommentOptions & ConfirmOptions): Promise<void> {
  const { derivatives } = await connect(options);
  await confirm(options, `Withdraw ${id}? The derivative then needs a new approval to be Public.`);
  const approval = await derivatives.withdraw(id, { comment: options.comment });
  print(options, approval, () => describe([approval]));
}

function describe(approvals: DerivativeApproval[]): string {
  return table(approvals, 'No requests.', {
    id: (approval) => approval.id,
    status: (approval) => approval.status,
    derivative: ({ asset, licensee }) => `${asset.title} by ${licensee.displayName}`,
    parent: ({ parent, licensor }) => `${parent.title} by ${licensor.displayName}`,
    comment: (approval) => approval.comment ?? approval.message,
  });
}
