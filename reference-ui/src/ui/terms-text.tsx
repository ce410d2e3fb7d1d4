import type { TermsOfService } from '@licet/sdk';
import type { ReactElement } from 'react';

/** The current revision, to be read before it is accepted. */
export function TermsText({ terms }: { terms: TermsOfService }): ReactElement {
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
