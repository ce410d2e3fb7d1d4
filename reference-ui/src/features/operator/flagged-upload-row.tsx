import type { FlaggedAsset, FlaggedUpload } from '@licet/sdk';
import { useDismissFlaggedUpload, useReopenFlaggedUpload } from '@licet/sdk/react';
import { Ban } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { describeLikeness, MatchScore } from '../../ui/match-score';
import { MatchSides } from '../../ui/match-sides';
import { reportFailure, toast } from '../../ui/toast';
import { SuspendDialog } from './suspend-dialog';
import { ReinstateButton } from './suspensions';

export function FlaggedUploadRow({ flag }: { flag: FlaggedUpload }): ReactElement {
  const { upload, original } = flag;
  return (
    <article aria-label={upload.title}>
      <div className="mb-4 flex flex-wrap items-center gap-x-3 gap-y-2">
        <MatchScore score={flag.matchScore} />
        <span className="text-muted">{describeLikeness(flag)}</span>
        {flag.isDeclaredDerivative && <Badge tone="info">Declared as a derivative</Badge>}
        <div className="ml-auto">
          <DismissButton {...flag} />
        </div>
      </div>
      <MatchSides
        copy={{ label: 'Later upload', file: upload.file, caption: <Caption {...upload} /> }}
        original={{ label: 'Earlier upload', file: original.file, caption: <Caption {...original} /> }}
        durationSeconds={flag.durationSeconds}
      />
    </article>
  );
}

/** Either side can be suspended, since a copy may have been uploaded before the true owner's file. */
function Caption({ id, title, owner, visibility, isListed, isSuspended, uploadedAt }: FlaggedAsset): ReactElement {
  const [isSuspending, setSuspending] = useState(false);
  return (
    <>
      <p className="font-medium">
        {/* The page of any other asset is closed to the operator. */}
        {isListed ? (
          <Link to={`/assets/${id}`} className="link">
            {title}
          </Link>
        ) : (
          title
        )}
      </p>
      <p className="text-muted max-sm:text-xs">
        {owner.displayName} · {isSuspended ? 'Suspended' : visibility}
      </p>
      <p className="mb-3 text-muted max-sm:text-xs">{formatDateTime(uploadedAt)}</p>
      {isSuspended ? (
        <ReinstateButton id={id} title={title} />
      ) : (
        <Button size="sm" icon={Ban} aria-label={`Suspend ${title}`} onPress={() => setSuspending(true)}>
          Suspend
        </Button>
      )}
      {isSuspending && <SuspendDialog asset={{ id, title }} onClose={() => setSuspending(false)} />}
    </>
  );
}

function DismissButton({ id, status, upload }: FlaggedUpload): ReactElement {
  const telling = (done: string, failed: string): Parameters<typeof useDismissFlaggedUpload>[0] => ({
    mutation: { onSuccess: () => toast.success(done, { message: upload.title }), onError: reportFailure(failed) },
  });
  const dismiss = useDismissFlaggedUpload(telling('Flag dismissed', 'The flag was not dismissed'));
  const reopen = useReopenFlaggedUpload(telling('Flag reopened', 'The flag was not reopened'));
  const [label, action] = status === 'Dismissed' ? ['Reopen', reopen] : ['Dismiss', dismiss];
  return (
    <Button size="sm" isPending={action.isPending} onPress={() => action.mutate({ id })}>
      {label}
    </Button>
  );
}
