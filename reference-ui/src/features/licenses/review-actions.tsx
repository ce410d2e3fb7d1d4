import { LicetError, type License, type ReviewOutcome, type Phase } from '@licet/sdk';
import { useReviewLicense } from '@licet/sdk/react';
import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { phaseLabels } from '../../ui/license-status';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { CommentDialog } from './comment-dialog';
import { offered } from './offered-action';
import { scheduleGist } from './schedule-facts';
import { approvalEffects, submissionOf } from './standing';

/** Taken when the dialog opens, so that a refresh behind it cannot change what is being judged. */
interface Decision {
  outcome: ReviewOutcome;
  phase: Phase;
  revision: number;
  gist: string;
}

export function ReviewActions({ license }: { license: License }): ReactElement {
  const [decision, setDecision] = useState<Decision>();
  const [conflict, setConflict] = useState<{ reason: string; comment: string | undefined; outcome: ReviewOutcome }>();
  const review = useReviewLicense();
  const { phase, revision, reviewState, terms } = license;
  const seen = { phase, revision, gist: scheduleGist(terms) };
  const approve = offered(license, 'approve');
  const deny = offered(license, 'deny');

  async function send({ gist: _gist, ...decided }: Decision, comment: string | undefined): Promise<void> {
    try {
      const next = await review.mutateAsync({ id: license.id, data: { ...decided, comment } });
      setConflict(undefined);
      const title = `${decided.phase} ${decided.outcome}`;
      if (decided.outcome === 'Denied') toast.info(title);
      else
        toast.success(title, {
          message: `Great! Moving forward to the ${next.phase === 'Production' ? next.phase : phaseLabels[next.phase]} phase`,
          duration: decided.phase === 'Prototype' ? 6000 : 3000,
        });
    } catch (error) {
      if (!(error instanceof LicetError && error.status === 409)) throw error;
      setConflict({ reason: error.message, comment, outcome: decided.outcome });
    }
  }

  return (
    <>
      {conflict && (
        <Notice tone="danger" title="Your review was not recorded">
          {conflict.reason} This page now shows the latest state.
        </Notice>
      )}
      {phase !== 'Production' && approve && deny && (
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          <Button
            {...approve}
            icon={Check}
            variant={reviewState === 'Submitted' ? 'primary' : 'secondary'}
            onPress={() => setDecision({ outcome: 'Approved', ...seen })}
          >
            Approve {phaseLabels[phase]}
          </Button>
          <Button {...deny} onPress={() => setDecision({ outcome: 'Denied', ...seen })}>
            Deny {phaseLabels[phase]}
          </Button>
        </div>
      )}
      {decision && (
        <CommentDialog
          {...dialogTexts(decision)}
          label="Comment"
          reader={license.licensee.displayName}
          initialComment={conflict?.outcome === decision.outcome ? conflict.comment : undefined}
          onConfirm={(comment) => send(decision, comment)}
          onClose={() => setDecision(undefined)}
        >
          {decision.phase === 'Contract' && decision.outcome === 'Approved' && (
            <p className="rounded-control bg-sunken px-4 py-3 font-medium">{decision.gist}</p>
          )}
        </CommentDialog>
      )}
    </>
  );
}

function dialogTexts({ outcome, phase }: Decision): {
  title: string;
  description: string | undefined;
  confirmLabel: string;
  required?: string;
} {
  return outcome === 'Approved'
    ? { title: `Approve the ${submissionOf(phase)}?`, description: approvalEffects[phase], confirmLabel: 'Approve' }
    : {
        title: `Deny the ${submissionOf(phase)}?`,
        description: 'The license stays in this phase, and the creator can revise and submit again.',
        confirmLabel: 'Deny',
        required: 'Say what needs to change',
      };
}
