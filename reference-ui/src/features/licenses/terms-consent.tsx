import { LicetError, type License, type TermsOfService } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useQueries } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { hasAccepted } from '../../lib/accepted-terms';
import { Checkbox } from '../../ui/checkbox';
import { ErrorState } from '../../ui/states';
import { AcceptedTerms } from './accepted-terms';

/** Terms of service, named directly or by an asset that carries them. */
type Source = { termsId: string } | { assetId: string };

interface TermsConsent {
  control: ReactElement | null;
  /** Records the acceptances, and answers with how many revisions that added to the license. */
  give: () => Promise<number>;
}

/** A licensee accepts an asset's terms of service before an amendment can bring that asset in. */
export function useTermsConsent(license: License, sources: readonly Source[]): TermsConsent {
  const licet = useLicet();
  const needed = license.role === 'Licensee' ? sources : [];
  const queries = useQueries({
    queries: [...new Map(needed.map((source) => [JSON.stringify(source), source])).values()].map((source) => ({
      queryKey: ['/tos', source],
      queryFn: (): Promise<TermsOfService> =>
        'termsId' in source ? licet.terms.get(source.termsId) : licet.terms.getForAsset(source.assetId),
    })),
  });
  const current = new Map(queries.flatMap(({ data }) => (data ? [[data.id, data.revisions.current.revision]] : [])));
  const isLoaded = queries.every(({ data }) => data);
  const failed = queries.find(({ isError, data }) => isError && !data);
  // The tick holds for the terms and the revisions that were on screen.
  const shown = JSON.stringify([...current]);
  const [ticked, setTicked] = useState<string>();
  const isAccepted = isLoaded && ticked === shown;

  async function give(): Promise<number> {
    if (needed.length > 0 && !isAccepted) throw new Error('Accept the terms of the assets that are added first.');
    let recorded = 0;
    for (const [id, revision] of current) {
      if (hasAccepted(license, id, revision)) continue;
      try {
        await licet.licenses.acceptTerms(license.id, id, { revision });
        recorded++;
      } catch (error) {
        if (!(error instanceof LicetError && error.code === 'already-exists')) throw error;
      }
    }
    return recorded;
  }

  const control = failed ? (
    <ErrorState compact title="Error loading the terms" error={failed.error} onRetry={() => void failed.refetch()} />
  ) : (
    <div>
      <Checkbox isSelected={isAccepted} isDisabled={!isLoaded} onChange={(isOn) => setTicked(isOn ? shown : undefined)}>
        I accept these terms and conditions
      </Checkbox>
      <div className="pl-7">
        {[...current].map(([id, revision]) => (
          <AcceptedTerms key={id} id={id} revision={revision} isOffered />
        ))}
      </div>
    </div>
  );
  return { control: needed.length > 0 ? control : null, give };
}
