import type { AssetInput, AssetTermsInput, Exclusivity, Licet, Visibility } from '@licet/sdk';
import { labelKey } from '../../../common/asset-rules';
import { connect } from '../connect';
import { countries, wholePlatforms } from '../coverage';
import { CliError } from '../exit-codes';
import { findNamed } from '../find-named';
import type { GlobalOptions } from '../options';
import { print } from '../output';
import { termsOfPreset } from '../presets';
import { propertyFinder } from '../properties';
import { readJsonObject } from '../read-input';
import { NO_TERMS_OF_SERVICE } from '../upload/entry';
import { describeAsset } from './assets';

interface UpdateOptions extends GlobalOptions {
  title?: string;
  description?: string;
  externalId?: string;
  tag?: string[];
  addTag?: string[];
  removeTag?: string[];
  property?: string;
  parent?: string;
  visibility?: Visibility;
  watermark?: boolean;
  preset?: string;
  useCase?: string[];
  share?: number;
  exclusivity?: Exclusivity;
  platform?: string[];
  territory?: string[];
  exceptTerritory?: string[];
  credit?: string;
  evaluationApproval?: boolean;
  termsOfService?: string;
  terms?: string;
  clear?: string[];
  revision?: number;
}

export async function update(id: string, options: UpdateOptions): Promise<void> {
  const licet = await connect(options);
  // `assets.set` would take a mistyped id for a new asset.
  const current = await licet.assets.get(id);
  const fromFile: AssetTermsInput = options.terms ? await readJsonObject(options.terms) : {};
  const terms = {
    ...(await termsOfPreset(licet, options.preset)),
    ...fromFile,
    ...defined(await termsIn(licet, options)),
  };
  const { addTag, removeTag } = options;
  const labels = orCleared(options, 'tags', options.tag, []);
  const property = orCleared(options, 'property', options.property, null);
  const known = typeof property === 'string' ? (await licet.properties.list()).results : undefined;
  const changes = defined<AssetInput>({
    title: options.title,
    description: orCleared(options, 'description', options.description, ''),
    externalId: orCleared(options, 'external-id', options.externalId, null),
    labels: addTag || removeTag ? editTags(labels ?? current.labels, addTag, removeTag) : labels,
    parentAssetId: orCleared(options, 'parent', options.parent, null),
    visibility: options.visibility,
    watermark: options.watermark,
    terms: Object.keys(terms).length > 0 ? terms : undefined,
    propertyId: typeof property === 'string' ? await propertyFinder(licet)(property) : property,
  });
  if (Object.keys(changes).length === 0) {
    throw new CliError('Say what to change. "licet assets update --help" lists the options.', 'usage');
  }
  // Tags are edited here from what was read, which must not undo someone else's edit.
  const revision = options.revision ?? (addTag || removeTag ? current.revision : undefined);
  const asset = await licet.assets.set({ ...changes, id, revision }).catch(async (error: unknown) => {
    // A refused change leaves no new, empty property behind.
    const { propertyId } = changes;
    if (propertyId && known?.every((each) => each.id !== propertyId))
      await licet.properties.delete(propertyId).catch(() => undefined);
    throw error;
  });
  print(options, asset, () => describeAsset(asset));
}

async function termsIn(licet: Licet, options: UpdateOptions): Promise<AssetTermsInput> {
  const { platform, territory, exceptTerritory, termsOfService } = options;
  const territories = territory
    ? countries('Includes', territory)
    : exceptTerritory && countries('Excludes', exceptTerritory);
  const tosId =
    termsOfService === undefined
      ? undefined
      : findNamed((await licet.terms.list()).results, termsOfService, 'terms of service').id;
  return {
    useCases: options.useCase,
    revenue: options.share,
    exclusivity: options.exclusivity,
    platforms: orCleared(options, 'platforms', platform && wholePlatforms(platform), []),
    territories: orCleared(options, 'territories', territories, []),
    credit: orCleared(options, 'credit', options.credit, ''),
    evaluationNeedsApproval: options.evaluationApproval,
    tosId: orCleared(options, 'terms-of-service', tosId, NO_TERMS_OF_SERVICE),
  };
}

function orCleared<Value>(
  { clear }: UpdateOptions,
  field: string,
  given: Value | undefined,
  empty: Value,
): Value | undefined {
  if (!clear?.includes(field)) return given;
  if (given !== undefined) throw new CliError(`Either set the ${field} or use --clear ${field}, not both.`, 'usage');
  return empty;
}

function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  const given: Partial<Fields> = {};
  for (const name in fields) if (fields[name] !== undefined) given[name] = fields[name];
  return given;
}

function editTags(tags: string[], added: string[] = [], removed: string[] = []): string[] {
  const all = [...tags, ...added];
  const [keys, unwanted] = [all.map(labelKey), removed.map(labelKey)];
  return all.filter((tag, at) => keys.indexOf(labelKey(tag)) === at && !unwanted.includes(labelKey(tag)));
}
