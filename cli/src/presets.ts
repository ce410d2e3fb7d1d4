import type { AssetTerms, Licet } from '@licet/sdk';
import { findNamed } from './find-named';
import { NO_TERMS_OF_SERVICE } from './upload/entry';

/** A preset stands for all of the terms, so one without terms of service takes an asset's away. */
export async function termsOfPreset(licet: Licet, name: string | undefined): Promise<Partial<AssetTerms>> {
  if (name === undefined) return {};
  const { terms } = findNamed((await licet.terms.listPresets()).results, name, 'preset');
  return { ...terms, tosId: terms.tosId ?? NO_TERMS_OF_SERVICE };
}
