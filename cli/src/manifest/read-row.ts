import { AssetType, Exclusivity, type TermsOfService, Visibility } from '@licet/sdk';
import { isLabelTooLong, labelKey, MAX_LABEL_LENGTH, MAX_LABELS } from '../../../common/asset-rules';
import { fold } from '../../../common/fold';
import { CliError } from '../exit-codes';
import { findNamed } from '../find-named';
import { type Details, type Entry, type LocalFile, NO_TERMS_OF_SERVICE } from '../upload/entry';
import type { Field, Problem } from '../upload/problems';
import { shared } from '../upload/shared-values';
import { CellError, isEmpty, readChoice, readList, readPercent, readText, readYesOrNo } from './cells';
import { readPlatforms, readTerritories } from './coverage';
import { assetIdInPath } from './exported-files';

const MAX_FILES = 100;

export interface RowContext {
  locate: (written: string) => LocalFile;
  termsOfService: Pick<TermsOfService, 'id' | 'name'>[];
  /** From the command line. They fill the cells that are empty or missing. */
  defaults: Details;
}

const READERS: { [Name in keyof Required<Details>]: (cell: unknown, context: RowContext) => Details[Name] } = {
  externalId: readExternalId,
  type: (cell) => readChoice(cell, Object.values(AssetType)),
  title: (cell) => readText(cell, 200, 3),
  description: (cell) => readText(cell, 300),
  labels: readTags,
  visibility: (cell) => readChoice(cell, Object.values(Visibility)),
  property: (cell) => readText(cell, 100),
  watermark: readYesOrNo,
  archived: readYesOrNo,
  useCases: (cell) => (readList(cell).length > 0 ? shared(readList(cell)) : undefined),
  platforms: (cell) => shared(readPlatforms(cell)),
  territories: (cell) => shared(readTerritories(cell)),
  revenue: readPercent,
  exclusivity: (cell) => readChoice(cell, Object.values(Exclusivity)),
  credit: (cell) => readText(cell, 300),
  evaluationNeedsApproval: readYesOrNo,
  tosId: readTermsOfService,
};

/** What an empty cell means, for the fields that an asset can do without. The others then stay as they are. */
const CLEARED: Details = {
  externalId: null,
  description: '',
  labels: [],
  property: null,
  credit: '',
  tosId: NO_TERMS_OF_SERVICE,
};

export function readRow(
  row: number,
  cells: [Field, unknown][],
  context: RowContext,
): { entry: Entry; problems: Problem[] } {
  const entry: Entry = { row, sources: [], details: { ...context.defaults } };
  const problems: Problem[] = [];
  for (const [field, cell] of cells) {
    try {
      if (field === 'file') entry.sources = readFiles(cell, context);
      else if (field === 'preview') entry.preview = readPreview(cell, context);
      else if (field === 'assetId') entry.assetId = isEmpty(cell) ? undefined : readText(cell, 64);
      else readDetail(entry.details, field, cell, context);
    } catch (error) {
      if (!(error instanceof CellError || error instanceof CliError)) throw error;
      problems.push({ row, field, message: error.message });
    }
  }
  // An export whose column of asset ids was deleted, and whose files are not at hand.
  const [first] = entry.sources;
  if (first?.problem && !entry.details.externalId) entry.assetId ??= assetIdInPath(first.path);
  return { entry, problems };
}

function readDetail<Name extends keyof Details>(
  details: Partial<Pick<Details, Name>>,
  field: Name,
  cell: unknown,
  context: RowContext,
): void {
  const value = isEmpty(cell) ? (context.defaults[field] ?? CLEARED[field]) : READERS[field](cell, context);
  if (value !== undefined) details[field] = value;
}

function readFiles(cell: unknown, { locate }: RowContext): LocalFile[] {
  if (isEmpty(cell)) return [];
  // A name may itself hold a separator or a quote.
  const whole = typeof cell === 'string' ? locate(cell.trim()) : undefined;
  if (whole && !whole.problem) return [whole];
  const files = [...new Set(readList(cell, ['|']).map(locate))];
  if (files.length > MAX_FILES) throw new CellError(`An asset holds up to ${MAX_FILES} files.`);
  return files;
}

function readPreview(cell: unknown, context: RowContext): LocalFile | null {
  const [file = null, ...more] = readFiles(cell, context);
  if (more.length > 0) throw new CellError('An asset has one preview image at most.');
  return file;
}

function readExternalId(cell: unknown): string {
  const id = readText(cell, 200);
  if (/\p{Cc}/u.test(id)) throw new CellError('An external id is one line, without tabs.');
  // Taken as it is, it would make a second asset.
  if (typeof cell === 'number' ? Math.abs(cell) >= 1e15 : /^\d[.,]\d+E\+\d\d$/.test(id)) {
    throw new CellError(`${id} is a long number that has lost digits. Make the cell text, and enter the id again.`);
  }
  return id;
}

function readTags(cell: unknown): string[] {
  const tags = readList(cell);
  if (tags.length > MAX_LABELS) throw new CellError(`This has ${tags.length} tags, and the most is ${MAX_LABELS}.`);
  const long = tags.find((tag) => isLabelTooLong(tag) || [...tag].length > 100);
  if (long) throw new CellError(`The tag "${long}" is longer than ${MAX_LABEL_LENGTH} characters.`);
  const keys = tags.map(labelKey);
  const repeated = tags.find((tag, at) => keys.indexOf(labelKey(tag)) < at);
  if (repeated) throw new CellError(`The tag "${repeated}" is a duplicate.`);
  return shared(tags);
}

function readTermsOfService(cell: unknown, { termsOfService }: RowContext): string {
  const text = readText(cell);
  const isOwn = termsOfService.some(({ name }) => fold(name) === fold(text));
  if (!isOwn && fold(text) === NO_TERMS_OF_SERVICE) return NO_TERMS_OF_SERVICE;
  return findNamed(termsOfService, text, 'terms of service').id;
}
