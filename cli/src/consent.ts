import type { Asset, TermsOfService } from '@licet/sdk';
import { describeCoverage } from './coverage';
import { CliError } from './exit-codes';
import { details, printable } from './output';

export interface AssetOnTerms {
  asset: Asset;
  terms: TermsOfService;
}

/** Without --accept-terms, shows the terms and stops. --yes never stands in for it. */
export function requireConsent({ acceptTerms }: { acceptTerms?: boolean }, wanted: AssetOnTerms[]): void {
  if (acceptTerms) return;
  process.stderr.write(`${wanted.map(describe).join('\n\n')}\n\n`);
  throw new CliError('Nothing was requested. To agree to these terms, add --accept-terms.', 'usage');
}

function describe({ asset: { title, owner, terms }, terms: { name, revisions } }: AssetOnTerms): string {
  const { revision, content } = revisions.current;
  const summary = details({
    Asset: `${title}, by ${owner.displayName}`,
    'Use cases': terms.useCases.join(', '),
    Terms: `${terms.revenue}%, ${terms.exclusivity}`,
    Platforms: describeCoverage(terms.platforms),
    Territories: describeCoverage(terms.territories),
    Credit: terms.credit,
    'Terms of service': `${name}, revision ${revision}`,
  });
  return [summary, '', ...(content.text ?? content.link ?? '').split('\n').map(printable)].join('\n');
}
