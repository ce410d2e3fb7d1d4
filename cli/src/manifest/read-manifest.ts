import { statSync } from 'node:fs';
import path from 'node:path';
import type { Licet } from '@licet/sdk';
import { CliError } from '../exit-codes';
import { reasonForFile } from '../failures';
import { take } from '../lists';
import { remark } from '../output';
import { inputName, MB, readInput } from '../read-input';
import type { Details, Entry } from '../upload/entry';
import { patiently } from '../patiently';
import { type Field, type Problem } from '../upload/problems';
import { isEmpty } from './cells';
import { headingOf } from './columns';
import { fileLocator } from './locate';
import { readHeadings } from './read-headings';
import { readRecords } from './read-records';
import { readRow } from './read-row';

const LIMIT = { maxBytes: 200 * MB, advice: 'Split it up.' };
/** A pipe is in no folder, so the files that it names are relative to the current one. */
const PIPE = /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/\d+)$/;

const NO_IDS =
  'If one holds your own ids, name it "external id". Without that, a file that changes makes a second asset.';
const DATE_AS_ID = 'The spreadsheet has made a date of this id. Make the column text, and enter the id again.';

export interface Manifest {
  entries: Entry[];
  problems: Problem[];
  skipped: number;
  /** A field's column, as the manifest spells it. */
  headingOf: (field: string) => string;
}

/** Reads every row, so that all of the faults can be named at once. */
export async function readManifest(
  licet: Licet,
  file: string,
  { sheet, defaults }: { sheet?: string; defaults: Details },
): Promise<Manifest> {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CliError(`${file} is a folder. To upload what is in it, leave out --manifest.`, 'usage');
  }
  const records = await readRecords(await readInput(file, LIMIT), file, sheet).catch((error: unknown) => {
    throw new CliError(`${inputName(file)}: ${reasonForFile(error)}`, 'usage');
  });
  const { fieldOf, ignored, problems: ofHeadings } = readHeadings(records.headings, { mayRepeat: records.isJson });
  const spelled = new Map<string, string>([...fieldOf].map(([heading, field]) => [field, heading]));
  const manifest: Manifest = {
    entries: [],
    problems: [...ofHeadings, ...records.problems],
    skipped: 0,
    headingOf: (field) => spelled.get(field) ?? headingOf(field),
  };
  if (records.headings.length > 0 && !['file', 'externalId', 'assetId'].some((field) => spelled.has(field))) {
    const message = `It needs a column named "file". It has: ${records.headings.join(', ')}.`;
    return { ...manifest, problems: [...ofHeadings, { message }] };
  }
  records.notes.forEach(remark);
  if (ignored.length > 0) {
    remark(`These columns are not read: ${ignored.join(', ')}.`);
    if (!spelled.has('externalId') && !spelled.has('assetId')) remark(NO_IDS);
  }

  const termsOfService = spelled.has('tosId') ? await patiently(() => take(licet.terms.list())) : [];
  const context = { locate: fileLocator(PIPE.test(file) ? '.' : path.dirname(file)), termsOfService, defaults };
  for (const { number, headings, cells, dateColumns = [] } of records.rows) {
    const read = headings.flatMap((heading, at): [Field, unknown][] => {
      const field = fieldOf.get(heading);
      return field ? [[field, cells[at]]] : [];
    });
    // A note in a column that is not read.
    if (read.every(([, cell]) => isEmpty(cell))) {
      manifest.skipped++;
      continue;
    }
    // What was typed, such as 3-1, is lost.
    if (dateColumns.some((at) => fieldOf.get(headings[at] ?? '') === 'externalId')) {
      manifest.problems.push({ row: number, field: 'externalId', message: DATE_AS_ID });
    }
    const { entry, problems } = readRow(number, read, context);
    manifest.entries.push(entry);
    manifest.problems.push(...problems);
  }
  return manifest;
}
