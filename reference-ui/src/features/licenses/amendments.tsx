import type { Amendment, AmendmentStatus, License } from '@licet/sdk';
import { useListAmendments, useListAmendmentsInfinite } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { Section } from '../../ui/card';
import { MoreButton } from '../../ui/more-button';
import { QueryState } from '../../ui/states';
import type { Tone } from '../../ui/tone';
import { AnswerAmendment } from './answer-amendment';
import { DealChanges } from './deal-changes';
import { otherParty } from './standing';

const tones: Record<AmendmentStatus, Tone> = {
  Proposed: 'info',
  Accepted: 'success',
  Declined: 'warning',
  Withdrawn: 'neutral',
  Lapsed: 'neutral',
};

/** The proposal that waits for an answer, which is always the newest. */
export function OpenAmendment({ license }: { license: License }): ReactElement | null {
  const { id, role, openAmendment: open } = license;
  const newest = useListAmendments(id, { count: 1 }, { query: { enabled: open !== undefined } });
  if (!open) return null;
  const other = otherParty(license).displayName;
  const what = open.kind === 'Successor' ? 'a successor license' : 'an amendment';

  return (
    <section aria-label="Open proposal" className="flex flex-col gap-3 rounded-control bg-accent-soft p-4">
      <p className="font-semibold">
        {open.party === role ? `You proposed ${what}, which waits for ${other}` : `${other} proposes ${what}`}
      </p>
      <QueryState query={newest} errorTitle="Error loading the proposal" compact>
        {({ results: [amendment] }) =>
          amendment?.id === open.id && (
            <>
              <Proposal amendment={amendment} />
              <AnswerAmendment key={amendment.id} license={license} amendment={amendment} />
            </>
          )
        }
      </QueryState>
    </section>
  );
}

/** Every proposal that has had its answer. */
export function PastAmendments({ license }: { license: License }): ReactElement | null {
  const list = useListAmendmentsInfinite(license.id, { count: 10 });
  const past = list.data?.pages.flatMap(({ results }) => results).filter(({ status }) => status !== 'Proposed') ?? [];
  if (past.length === 0 && !list.isError) return null;

  return (
    <Section title="Amendments">
      <QueryState query={list} errorTitle="Error loading the amendments" compact>
        {() => (
          <ul className="divide-y rounded-card border bg-surface">
            {past.map((amendment) => (
              <PastAmendment key={amendment.id} amendment={amendment} />
            ))}
          </ul>
        )}
      </QueryState>
      <MoreButton list={list} className="mt-4" size="sm">
        Show earlier amendments
      </MoreButton>
    </Section>
  );
}

function PastAmendment({ amendment }: { amendment: Amendment }): ReactElement {
  const { kind, status, decidedBy, decidedAt, decisionComment } = amendment;
  return (
    <li className="flex flex-col gap-3 p-4">
      <Badge tone={tones[status]}>
        {kind} {status}
      </Badge>
      <Proposal amendment={amendment} />
      {decidedBy && decidedAt && (
        <Remark by={`${status} by ${decidedBy.displayName}`} at={decidedAt} comment={decisionComment} />
      )}
    </li>
  );
}

function Proposal({
  amendment: { proposedBy, createdAt, comment, before, after },
}: {
  amendment: Amendment;
}): ReactElement {
  return (
    <>
      <Remark by={`Proposed by ${proposedBy.displayName}`} at={createdAt} comment={comment} />
      <DealChanges before={before} after={after} />
    </>
  );
}

function Remark({ by, at, comment }: { by: string; at: string; comment: string | undefined }): ReactElement {
  return (
    <div>
      <p className="text-xs text-muted">
        {by} · {formatDateTime(at)}
      </p>
      {comment && <p className="whitespace-pre-line">“{comment}”</p>}
    </div>
  );
}
