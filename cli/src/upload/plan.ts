import { isDeepStrictEqual } from 'node:util';
import type { AssetType } from '@licet/sdk';
import { suitsType } from '../../../common/asset-rules';
import { fold } from '../../../common/fold';
import { plainText } from '../manifest/cells';
import { useCaseNamed } from '../use-cases';
import type { Details, KnownAsset } from './entry';
import { titleFor, typeFor } from './inspect-file';
import type { Match } from './match';
import { type FileChanges, planFiles, type PlanOptions } from './plan-files';
import { FileProblem } from './problems';

export interface Plan extends FileChanges {
  /** Only those that differ from the asset's. */
  details: Details;
}

/** What it takes to make the asset as its entry says. Throws a `FileProblem`. */
export function plan({ entry, asset }: Match, options: PlanOptions): Plan {
  const { configuration } = options;
  const type = asset?.details.type ?? typeOfNew({ entry }, options);
  const files = planFiles(entry, asset, type, options);

  const details = { ...entry.details };
  if (details.useCases) {
    const listed = [...(asset?.details.useCases ?? []), ...configuration.useCases];
    const named = [...new Set(details.useCases.map((name) => useCaseNamed(name, listed) ?? name))];
    // The server drops those that do not suit the type, so they are no difference.
    details.useCases = named.filter((name) => suitsType(name, type));
    if (details.useCases.length === 0)
      throw new FileProblem(`Only an Image can allow ${named.join(' or ')}.`, 'useCases');
  }
  // Only a row that is known by its asset id can afford to lose the external one.
  if (details.externalId === null && entry.assetId !== asset?.id) delete details.externalId;

  if (asset) return { ...files, details: differences(details, asset) };
  return { ...files, details: { title: titleFor(entry.sources[0]?.path ?? ''), ...details, type } };
}

export function changesNothing({ details, send, remove }: Plan): boolean {
  return Object.keys(details).length + send.length + remove.length === 0;
}

function typeOfNew({ entry }: Match, { configuration }: PlanOptions): AssetType {
  const unreadable = entry.sources.length === 1 && entry.sources[0]?.problem;
  if (unreadable) throw new FileProblem(unreadable);
  const type =
    entry.details.type ??
    typeFor(
      entry.sources.map(({ path }) => path),
      configuration,
    );
  if (configuration.flags.asset_types.includes(type)) return type;
  throw new FileProblem(`${type} assets cannot be published here: the operator has switched that type off.`);
}

function differences(wanted: Details, { details }: KnownAsset): Details {
  const current = new Map<string, unknown>(Object.entries(details));
  const differing = Object.entries(wanted).filter(
    ([field, value]) =>
      value !== current.get(field) &&
      !isDeepStrictEqual(comparable(field, value), comparable(field, current.get(field))),
  );
  return Object.fromEntries(differing);
}

/** Leaves out what a spreadsheet cannot keep, and what the server takes no notice of. */
function comparable(field: string, value: unknown): unknown {
  if (typeof value === 'string') return field === 'property' ? fold(plainText(value)) : plainText(value);
  if (!Array.isArray(value)) return value;
  const items = value.map((item) => comparable('', item));
  return field === 'useCases' ? items.toSorted() : items;
}
