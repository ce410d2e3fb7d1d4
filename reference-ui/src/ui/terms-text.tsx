import type { AssetTerms, TermsOfService } from '@licet/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { AssetTermsList } from './asset-terms';
import { QueryState } from './states';

interface TermsToAcceptProps {
  termsOfService: UseQueryResult<TermsOfService, unknown>;
  assetTerms: AssetTerms;
}

/** The current revision beside the asset's own terms, to be read before both are accepted. */
export function TermsToAccept({ termsOfService, assetTerms }: TermsToAcceptProps): ReactElement {
  return (
    <div className="grid gap-5 sm:grid-cols-2">
      <QueryState query={termsOfService} errorTitle="Error loading the terms" compact>
        {(loaded) => <TermsText terms={loaded} />}
      </QueryState>
      <AssetTermsList terms={assetTerms} />
    </div>
  );
}

function TermsText({ terms }: { terms: TermsOfService }): ReactElement {
  const { revision, content } = terms.revisions.current;
  return (
    <div className="relative min-h-64">
      <section
        tabIndex={0}
        aria-label={terms.name}
        className="absolute inset-0 space-y-3 overflow-y-auto rounded-control bg-sunken p-4"
      >
        <h3 className="font-sans text-sm font-semibold">
          {terms.name} <span className="font-normal text-muted">· revision {revision}</span>
        </h3>
        {content.text && <p className="wrap-anywhere whitespace-pre-line">{content.text}</p>}
        {content.link && (
          <a href={content.link} target="_blank" rel="noreferrer" className="link">
            Read the terms
          </a>
        )}
      </section>
    </div>
  );
}
