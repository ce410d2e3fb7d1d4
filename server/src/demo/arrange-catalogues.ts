import { handlers } from '../handlers';
import { assetIdOf } from './catalog/listing';
import { PROPERTIES } from './catalog/properties';
import { STUDIO_ASSETS } from './catalog/studio-assets';
import { STUDIO_TERMS } from './catalog/terms';
import { actAs } from './open-accounts';
import type { Stage } from './requests';
import type { Moment } from './timeline';

const RULES = [
  'You may use this artwork to evaluate it and to build a prototype of the project named in the license. Any release needs a signed contract with Northlight Studio.',
  'You may crop and resize it. Do not redraw it, change its colors or remove our credit.',
];
const ADDED_RULE = 'Do not use it to train or prompt an AI model.';

/** Few, old and in no story, so that nearly every asset can be licensed with the default terms. */
const UNDER_OWN_TERMS = [STUDIO_ASSETS.crystalCavern, STUDIO_ASSETS.longPlay];

async function writeTerms(stage: Stage): Promise<void> {
  const request = await actAs(stage, 'studio');
  const name = 'Northlight Artwork Rules';
  const { id } = await handlers.createTermsOfService({
    ...request,
    body: { name, content: { text: RULES.join('\n\n') } },
  });
  const text = [...RULES, ADDED_RULE].join('\n\n');
  await handlers.reviseTermsOfService({ ...request, path: { id }, body: { name, content: { text } } });
  for (const listing of UNDER_OWN_TERMS) {
    await handlers.setAsset({ ...request, body: { id: assetIdOf(listing), terms: { tosId: id } } });
  }
  await handlers.createTermsPreset({ ...request, body: { name: 'Key art', terms: STUDIO_TERMS.keyArt } });
  await handlers.createTermsPreset({ ...request, body: { name: 'Characters', terms: STUDIO_TERMS.character } });
}

async function groupAssets(stage: Stage): Promise<void> {
  for (const { owner, assets, ...body } of PROPERTIES) {
    const request = await actAs(stage, owner);
    const { id: propertyId } = await handlers.createProperty({ ...request, body });
    for (const listing of assets) await handlers.setAsset({ ...request, body: { id: assetIdOf(listing), propertyId } });
  }
}

export const arrangeCatalogues: Moment[] = [
  { daysAgo: 40, play: writeTerms },
  { daysAgo: 1, play: groupAssets },
];
