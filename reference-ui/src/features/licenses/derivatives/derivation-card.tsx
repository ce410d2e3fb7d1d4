import type { Asset, Derivation } from '@licet/sdk';
import { useGetDerivation, useRequestDerivativeApproval } from '@licet/sdk/react';
import { Circle, CircleCheck } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { usePermission } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { ErrorState } from '../../../ui/states';
import { toast } from '../../../ui/toast';
import { CommentDialog } from '../comment-dialog';
import { ApprovalActions, ApprovalBadge } from './approval-actions';

/** For the owner of a derivative: the two things that it needs to be Public. */
export function DerivationCard({ asset }: { asset: Asset }): ReactElement | null {
  const { data, error, refetch } = useGetDerivation(asset.id);
  if (!data)
    return (
      error && <ErrorState compact title="Error loading the approval" error={error} onRetry={() => void refetch()} />
    );
  const { parentOwner, entitlement, approval, mayBePublic } = data;
  if (!parentOwner) return null;
  const owner = parentOwner.displayName;
  const isStanding = approval?.status === 'Requested' || approval?.status === 'Approved';

  return (
    <Card title="Derivative" actions={approval && <ApprovalBadge status={approval.status} />}>
      <div className="flex flex-col gap-4 wrap-anywhere">
        <p className="text-muted">
          It derives from work by {owner}.{' '}
          {mayBePublic ? 'It can be Public while it has both:' : 'To be Public it needs both:'}
        </p>
        <ul className="flex flex-col gap-2">
          <Need isMet={entitlement === 'production'}>An Active license to the parent asset</Need>
          <Need isMet={approval?.status === 'Approved'}>The approval of {owner}</Need>
        </ul>
        {approval?.comment && (
          <blockquote className="border-l-2 pl-3 whitespace-pre-line">{approval.comment}</blockquote>
        )}
        {isStanding && <p className="text-muted">{owner} can open this asset while this stands.</p>}
        {isStanding ? <ApprovalActions approval={approval} /> : <Ask asset={asset} derivation={data} owner={owner} />}
      </div>
    </Card>
  );
}

function Need({ isMet, children }: { isMet: boolean; children: ReactNode }): ReactElement {
  const Icon = isMet ? CircleCheck : Circle;
  return (
    <li className="flex gap-2.5">
      <Icon
        role="img"
        aria-label={isMet ? 'Met' : 'Missing'}
        className={`mt-0.5 ${isMet ? 'text-success' : 'text-muted'}`}
      />
      <span>{children}</span>
    </li>
  );
}

function Ask({
  asset,
  derivation,
  owner,
}: {
  asset: Asset;
  derivation: Derivation;
  owner: string;
}): ReactElement | null {
  const request = useRequestDerivativeApproval();
  const [isAsking, setAsking] = useState(false);
  if (!usePermission('licenses:write')) return null;
  const obstacle =
    asset.status === 'Published' ? 'License the parent asset first.' : 'Wait until the asset is Published.';

  return (
    <>
      <Button
        className="self-start"
        size="sm"
        unavailable={!derivation.allowedActions.includes('request') && obstacle}
        onPress={() => setAsking(true)}
      >
        Ask for approval
      </Button>
      {isAsking && (
        <CommentDialog
          title="Ask for approval"
          description={`${owner} will be able to open “${asset.title}” and see its previews, but not download it.`}
          label="Message"
          reader={owner}
          confirmLabel="Send request"
          onConfirm={async (message) => {
            await request.mutateAsync({ data: { assetId: asset.id, message } });
            toast.success('Request sent');
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
