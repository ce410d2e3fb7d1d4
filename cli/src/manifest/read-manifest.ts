import path from 'node:path';
import type { Licet } from '@licet/sdk';
import { CliError } from '../exit-codes';
import { reasonForFile } from '../failures';
import { take } from '../lists';
import { remark } from '../output';
import type { Details, Entry } from '../upload/entry';
import { patiently } from '../upload/patiently';
import { type Field, manifestName, type Problem } from '../upload/problems';
import { isEmpty } from './cells';
import { headingOf } from './columns';
import { fileLocator } from './locate';
import { readHeadings } from './read-headings';
import { readRecords } from './read-records';
import { readRow } from './read-row';

/** A pipe is in no folder, so the files that it names are relative to the current one. */
const PIPE = /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/\d+)$/;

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
  const records = await readRecords(file, sheet).catch((error: unknown) => {
    throw new CliError(`${manifestName(file)}: ${reasonForFile(error)}`, 'usage');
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
  if (ignored.length > 0) remark(`These columns are not read: ${ignored.join(', ')}.`);

  const termsOfService = spelled.has('tosId') ? await patiently(() => take(licet.terms.list())) : [];
  const context = { locate: fileLocator(PIPE.test(file) ? '.' : path.dirname(file)), termsOfService, defaults };
  for (const { number, headings, cells } of records.rows) {
    const read = headings.flatMap((heading, at): [Field, unknown][] => {
      const field = fieldOf.get(heading);
      return field ? [[field, cells[at]]] : [];
    });
    // A note in a column that is not read.
    if (read.every(([, cell]) => isEmpty(cell))) {
      manifest.skipped++;
      continue;
    }
    const { entry, problems } = readRow(number, read, context);
    manifest.entries.push(entry);
    manifest.problems.push(...problems);
  }
  return manifest;
}
