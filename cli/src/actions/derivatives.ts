import type { DerivativeAction, DerivativeApproval } from '@licet/sdk';
import { connect } from '../connect';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, table } from '../output';

type CommentOptions = GlobalOptions & { comment?: string };

export async function list(options: GlobalOptions & { waiting?: boolean; limit?: number }): Promise<void> {
  const { derivatives } = await connect(options);
  const results = await take(
    derivatives.list(options.waiting ? { party: 'Licensor', status: ['Requested'] } : {}),
    options.limit,
  );
  print(options, { results }, () => describe(results));
}

export async function request(assetId: string, options: CommentOptions): Promise<void> {
  const approval = await (await connect(options)).derivatives.request({ assetId, message: options.comment });
  print(options, approval, () => describe([approval]));
}

export async function decide(answer: DerivativeAction, id: string, options: CommentOptions): Promise<void> {
  const { comment } = options;
  const { derivatives } = await connect(options);
  const approval = await (answer === 'withdraw'
    ? derivatives.withdraw(id, { comment })
    : derivatives.review(id, { outcome: answer === 'approve' ? 'Approved' : 'Denied', comment }));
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
