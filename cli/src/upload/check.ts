import { isDeepStrictEqual } from 'node:util';
import type { AssetType, ServerConfiguration } from '@licet/sdk';
import { suitsType } from '../../../common/asset-rules';
import { notAUseCase, useCaseNamed } from '../use-cases';
import type { Entry } from './entry';
import { typeFor, typesTaking } from './inspect-file';
import type { Match } from './match';
import type { Problem } from './problems';

export const NEEDS_USE_CASES = 'A new asset needs the uses that you allow.';

/** What a broken formula leaves in a cell. */
const SHEET_ERROR = /^#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/;
const TEXT_FIELDS = ['title', 'description', 'labels', 'property', 'externalId', 'credit'] as const;

const REPEATS = {
  assetId: (row: number) => `Row ${row} is the same asset.`,
  externalId: (row: number) => `Row ${row} has this external id too, or is the asset that has it.`,
  file: (row: number) =>
    `Row ${row} has the same content, so the two are one asset. Remove one, or give each an external id.`,
};

/** The faults of a row that show only beside its asset, or beside the other rows. */
export function checkMatch({ entry, asset, repeats, meantId }: Match, configuration: ServerConfiguration): Problem[] {
  const { row, details, sources } = entry;
  const problems: Problem[] = [];
  const add = (field: Problem['field'], message: string): void => void problems.push({ row, field, message });

  for (const field of TEXT_FIELDS) {
    const error = [details[field]].flat().find((text) => text && SHEET_ERROR.test(text));
    if (error && ![asset?.details[field]].flat().includes(error)) add(field, `${error} is a spreadsheet's error.`);
  }
  const first = repeats?.match.entry;
  if (repeats && first?.row !== undefined && !saysTheSame(first, entry))
    add(repeats.by, REPEATS[repeats.by](first.row));
  if (meantId !== undefined) {
    const advice = 'Make the cell text and enter it again, or change the id with "licet assets update".';
    add('externalId', `The asset has the id "${meantId}", not "${details.externalId ?? ''}". ${advice}`);
  }
  if (!asset && sources.length === 0) {
    const hasId = entry.assetId ?? details.externalId;
    add('file', `${hasId ? 'No asset of yours has this id' : 'The row has no id'}, so it needs a file.`);
  }
  if (asset && details.type && details.type !== asset.details.type) {
    add('type', `The asset's type is ${asset.details.type}, and cannot be changed.`);
  }

  // An asset keeps a use case that the operator has since taken off the list.
  const listed = [...(asset?.details.useCases ?? []), ...configuration.useCases];
  const unknown = details.useCases?.find((name) => !useCaseNamed(name, listed));
  const type = asset?.details.type ?? newType(entry, configuration);
  if (unknown !== undefined) add('useCases', notAUseCase(unknown, configuration));
  else if (!details.useCases && !asset && !repeats && type) add('useCases', NEEDS_USE_CASES);
  else if (
    row !== undefined &&
    type &&
    details.useCases?.every((name) => !suitsType(useCaseNamed(name, listed) ?? name, type))
  ) {
    add('useCases', `Only an Image can allow ${details.useCases.join(' or ')}. Add another use case.`);
  }
  return problems;
}

/** None for a file that will fail anyway. */
function newType({ details, sources }: Entry, configuration: ServerConfiguration): AssetType | undefined {
  const paths = sources.map(({ path }) => path);
  if (paths.length === 0 || sources.some((file) => file.problem) || typesTaking(paths, configuration).length === 0)
    return;
  return details.type ?? typeFor(paths, configuration);
}

/** A row that was pasted twice, or that names a copy of the file, contradicts nothing. */
function saysTheSame(...entries: [Entry, Entry]): boolean {
  const [one, other] = entries.map(({ details, sources, preview }) => ({
    details,
    files: [...sources, preview].map((file) => file && (file.sha256 ?? file.path)),
  }));
  return isDeepStrictEqual(one, other);
}
