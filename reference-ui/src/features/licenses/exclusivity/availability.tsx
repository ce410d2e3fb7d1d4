import type { Asset, AvailabilityStatus, ListAssetAvailabilityParams, UseCaseAvailability } from '@licet/sdk';
import { useListAssetAvailability, useLicet } from '@licet/sdk/react';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { toRow, withUsualPlatforms } from '../../../lib/coverage';
import { whilePaging } from '../../../lib/use-pager';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/card';
import { QueryState } from '../../../ui/states';
import type { Tone } from '../../../ui/tone';
import { AvailabilityQuestion } from './availability-question';
import { describePeriod } from './period';
import { describeReach } from './reach';

const statuses: Record<AvailabilityStatus, [label: string, tone: Tone]> = {
  Available: ['Available', 'success'],
  NonExclusiveOnly: ['Non-exclusive only', 'info'],
  Reserved: ['Reserved', 'warning'],
  NotOffered: ['Not offered', 'neutral'],
};

export function Availability({ asset }: { asset: Asset }): ReactElement {
  const licet = useLicet();
  const [question, setQuestion] = useState<ListAssetAvailabilityParams>();
  const overall = useListAssetAvailability(asset.id, {});
  const answer = useListAssetAvailability(asset.id, question ?? {}, whilePaging);
  const reserved = overall.data?.results.flatMap(({ reservations }) => reservations) ?? [];
  const rows = [asset.terms, ...reserved.map(({ scope }) => scope)].flatMap(({ platforms }) => platforms.map(toRow));
  const platforms = [...new Set(withUsualPlatforms(rows).map(({ name }) => name))];

  async function ask(asked: ListAssetAvailabilityParams): Promise<void> {
    // Asked once here, so that a refusal lands on its field and the last answer stays on screen.
    await licet.assets.listAvailability(asset.id, asked);
    setQuestion(asked);
  }

  return (
    <Section
      title="Availability"
      description="What can still be granted, where and when."
      actions={
        <Button
          size="sm"
          icon={SlidersHorizontal}
          aria-expanded={question !== undefined}
          onPress={() => setQuestion(question ? undefined : {})}
        >
          {question ? 'Show everything' : 'Narrow down'}
        </Button>
      }
    >
      {question && <AvailabilityQuestion platforms={platforms} onAsk={ask} />}
      <QueryState query={answer} errorTitle="Error loading the availability" compact>
        {({ results }) => (
          <ul aria-live="polite" className="divide-y rounded-card border bg-surface">
            {joinAlike(results).map((result) => (
              <AvailabilityRow
                key={result.useCase}
                result={result}
                isExclusive={asset.terms.exclusivity === 'Exclusive'}
              />
            ))}
          </ul>
        )}
      </QueryState>
    </Section>
  );
}

/** Use cases with the same answer share a row, so an asset that nobody holds takes one line. */
function joinAlike(results: UseCaseAvailability[]): UseCaseAvailability[] {
  const rows = new Map<string, UseCaseAvailability>();
  for (const result of results) {
    const key = JSON.stringify([result.status, result.reservations]);
    const alike = rows.get(key);
    rows.set(key, alike ? { ...alike, useCase: `${alike.useCase}, ${result.useCase}` } : result);
  }
  return [...rows.values()];
}

function AvailabilityRow({ result, isExclusive }: { result: UseCaseAvailability; isExclusive: boolean }): ReactElement {
  const { useCase, status, reservations } = result;
  const [label, tone] = statuses[status];
  return (
    <li className="px-4 py-3">
      <div className="flex items-start justify-between gap-3">
        <span className="min-w-0 py-0.5 font-semibold">For {useCase}</span>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {reservations.map((reservation, index) => (
        <p key={index} className="mt-1 text-muted">
          <span className="text-ink">{describePeriod(reservation)}</span> · {describeReach(reservation.scope)}
        </p>
      ))}
      {isExclusive && status === 'NonExclusiveOnly' && (
        <p className="mt-1 text-muted">Its terms are exclusive, so the schedule would have to say otherwise.</p>
      )}
    </li>
  );
}
