import type { MediaType, TermsOfService } from '@licet/sdk';
import { fold } from '../../../common/fold';
import { writeCsvSheet, writeXlsxSheet } from '../../../common/spreadsheets/write-table';
import type { Cell } from '../../../common/spreadsheets/table';
import { toJson } from '../output';
import type { KnownAsset } from '../upload/entry';
import type { Field } from '../upload/problems';
import { plainText, writeList } from './cells';
import { FIELDS, headingOf, READ_ONLY_HEADINGS } from './columns';
import { writeCoverage } from './coverage';
import { exportedFiles } from './exported-files';

export const FORMATS = ['csv', 'xlsx', 'json'] as const;

type Terms = Pick<TermsOfService, 'id' | 'name'>[];

export async function writeManifest(
  format: (typeof FORMATS)[number],
  assets: KnownAsset[],
  terms: Terms,
): Promise<Buffer> {
  const headings = [...FIELDS.map(headingOf), ...READ_ONLY_HEADINGS];
  if (format === 'json') {
    const keys = headings.map((heading) => heading.replace(/ (.)/g, (_, letter: string) => letter.toUpperCase()));
    const objects = assets.map((asset) => {
      const values = jsonRow(asset, terms);
      return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
    });
    return Buffer.from(`${toJson(objects)}\n`);
  }
  const rows = assets.map((asset) => sheetRow(asset, terms));
  return format === 'csv' ? writeCsvSheet(headings, rows) : writeXlsxSheet('Assets', headings, rows);
}

function jsonRow(asset: KnownAsset, terms: Terms): unknown[] {
  const oneOrMany = (items: string[]): string | string[] | null => (items.length > 1 ? items : (items[0] ?? null));
  const values: Record<Field, unknown> = {
    ...asset.details,
    file: oneOrMany(pathsOf(asset, 'Source')),
    preview: oneOrMany(pathsOf(asset, 'Preview')),
    tosId: termsName(asset, terms) ?? null,
    assetId: asset.id,
  };
  return [...FIELDS.map((field) => values[field]), asset.status, oneOrMany(hashesOf(asset))];
}

function sheetRow(asset: KnownAsset, terms: Terms): Cell[] {
  const { details } = asset;
  const values: Record<Field, string | number | boolean | null> = {
    ...details,
    // These names are portable, and so hold neither this mark nor a quote.
    file: pathsOf(asset, 'Source').join(' | '),
    preview: pathsOf(asset, 'Preview').join(' | '),
    labels: writeList(details.labels),
    useCases: writeList(details.useCases),
    platforms: writeCoverage(details.platforms),
    territories: writeCoverage(details.territories),
    tosId: termsName(asset, terms) ?? null,
    assetId: asset.id,
  };
  const toCell = (value: (typeof values)[Field]): Cell => {
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    return typeof value === 'number' ? value : plainText(value ?? '');
  };
  return [...FIELDS.map((field) => toCell(values[field])), asset.status, hashesOf(asset).join(' | ')];
}

function pathsOf(asset: KnownAsset, type: MediaType): string[] {
  return exportedFiles(asset).flatMap(({ media, path }) => (media.type === type ? path : []));
}

function hashesOf(asset: KnownAsset): string[] {
  return exportedFiles(asset).flatMap(({ media }) => (media.type === 'Source' ? media.sha256 : []));
}

/** By name, unless that would not find them again. */
function termsName({ details }: KnownAsset, terms: Terms): string | undefined {
  const own = terms.find(({ id }) => id === details.tosId);
  const namesakes = terms.filter(({ name }) => own && fold(name) === fold(plainText(own.name)));
  return namesakes.length === 1 ? own?.name : own?.id;
}
