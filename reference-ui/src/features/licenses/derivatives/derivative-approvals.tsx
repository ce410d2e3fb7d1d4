import type { Asset, DerivativeApproval } from '@licet/sdk';
import { useListDerivativeApprovals } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { formatDate } from '../../../lib/dates';
import { usePager, whilePaging } from '../../../lib/use-pager';
import { Section } from '../../../ui/card';
import { Notice } from '../../../ui/notice';
import { Pagination } from '../../../ui/pagination';
import { ErrorState } from '../../../ui/states';
import { ApprovalActions, ApprovalBadge } from './approval-actions';

const scrollTo = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' });

/** On the owner's own asset: what others have asked to publish. It takes no room until someone has. */
export function DerivativeApprovals({ assetId }: { assetId: string }): ReactElement | null {
  const pager = usePager(5);
  const isSought = useLocation().hash === '#derivatives';
  const { data, error, refetch } = useListDerivativeApprovals(
    { role: 'Licensor', assetId, ...pager.slice },
    whilePaging,
  );
  if (!data)
    return (
      error && <ErrorState compact title="Error loading the derivatives" error={error} onRetry={() => void refetch()} />
    );
  if (data.hits === 0) return null;

  return (
    <Section title="Derivatives" description="Work by your licensees that needs your approval to be Public.">
      <ul ref={isSought ? scrollTo : undefined} className="divide-y rounded-card border bg-surface">
        {data.results.map((approval) => (
          <ApprovalRow key={approval.id} approval={approval} />
        ))}
      </ul>
      <Pagination {...pager.over(data)} label="Pages of derivatives" />
    </Section>
  );
}

function ApprovalRow({ approval }: { approval: DerivativeApproval }): ReactElement {
  const { asset, status, licensee, message, comment, createdAt } = approval;
  const isOpenToUs = status === 'Requested' || status === 'Approved';
  return (
    <li className="flex flex-col gap-2 px-4 py-3 wrap-anywhere">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <p className="font-semibold">
            {isOpenToUs ? (
              <Link to={`/assets/${asset.id}`} className="link">
                {asset.title}
              </Link>
            ) : (
              asset.title
            )}
          </p>
          <p className="text-muted">
            {licensee.displayName} · {formatDate(createdAt)}
          </p>
        </div>
        <ApprovalBadge status={status} />
      </div>
      {message && <p className="whitespace-pre-line">“{message}”</p>}
      {comment && (
        <p className="whitespace-pre-line text-muted">
          {status}: “{comment}”
        </p>
      )}
      <ApprovalActions approval={approval} />
    </li>
  );
}

/** On the derivative's own page, so that its parent's owner decides while looking at it. */
export function ApprovalNotice({ asset }: { asset: Asset }): ReactElement | null {
  const navigate = useNavigate();
  const standing = useListDerivativeApprovals({
    role: 'Licensor',
    assetId: asset.id,
    status: ['Requested', 'Approved'],
  });
  const [approval] = standing.data?.results ?? [];
  if (!approval) return null;
  const { status, parent, licensee, message, reviewedVersion = asset.version } = approval;
  const isWaiting = status === 'Requested';

  return (
    <Notice
      className="mb-6 wrap-anywhere"
      tone={isWaiting ? 'warning' : 'success'}
      title={
        isWaiting
          ? `${licensee.displayName} asks you to approve this derivative of “${parent.title}”`
          : `You approved this derivative of “${parent.title}”`
      }
      action={
        <ApprovalActions
          approval={approval}
          // Without an approval that stands, this page is no longer open to the parent's owner.
          onDecided={(action) => action !== 'approve' && void navigate(`/assets/${parent.id}#derivatives`)}
        />
      }
    >
      {isWaiting && message && <p className="whitespace-pre-line">“{message}”</p>}
      {!isWaiting &&
        reviewedVersion !== asset.version &&
        `You saw version ${reviewedVersion}. This is version ${asset.version}.`}
    </Notice>
  );
}
