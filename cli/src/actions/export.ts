import { existsSync, statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Licet, SearchOwnedAssetsParams } from '@licet/sdk';
import { connect } from '../connect';
import { CliError, exitCodes } from '../exit-codes';
import { reasonFor } from '../failures';
import { findNamed } from '../find-named';
import { PAGE_SIZE, take } from '../lists';
import { downloadFiles } from '../manifest/download-files';
import { FORMATS, writeManifest } from '../manifest/write-manifest';
import type { GlobalOptions } from '../options';
import { print, printable, showProgress } from '../output';
import { type KnownAsset, toKnown } from '../upload/entry';
import { patiently } from '../patiently';
import { keepHeapSmall } from '../upload/small-heap';

interface ExportOptions extends GlobalOptions {
  output?: string;
  property?: string;
  withFiles?: boolean;
  force?: boolean;
  concurrency: number;
}

export async function exportAssets(named: string | undefined, options: ExportOptions): Promise<void> {
  if (named !== undefined && options.output !== undefined) {
    throw new CliError('Name the file once: with --output or without it.', 'usage');
  }
  const file = named ?? options.output ?? 'assets.csv';
  const format = FORMATS.find((each) => file.toLowerCase().endsWith(`.${each}`));
  if (!format) throw new CliError(`Name a file that ends in .csv, .xlsx or .json, not "${file}".`, 'usage');
  if (existsSync(file) && (!options.force || !statSync(file).isFile())) {
    throw new CliError(`${file} exists. Add --force to replace it.`, 'usage');
  }

  keepHeapSmall();
  const licet = await connect(options);
  const all = await listCatalogue(licet, { property: await propertyId(licet, options.property) });
  // Their files are deleted after a day, and an import could only fail on them.
  const assets = all.filter(({ status }) => status !== 'Rejected');
  const content = await writeManifest(format, assets, await patiently(() => take(licet.terms.list())));
  const failed = options.withFiles ? await downloadFiles(licet, assets, path.dirname(file), options) : [];
  // Last, so that an interrupted export goes on with the same command.
  await save(file, content);

  const rejected = all.length - assets.length;
  print(options, { file, assets: assets.length, rejected, failed }, () =>
    [
      ...failed.map(({ file, reason }) => `failed  ${file}: ${reason}`),
      `Saved ${assets.length} ${assets.length === 1 ? 'asset' : 'assets'} in ${file}.${rejected > 0 ? ` Left out ${rejected} Rejected.` : ''}`,
    ]
      .map(printable)
      .join('\n'),
  );
  if (failed.length > 0) process.exitCode = exitCodes.failed;
}

async function propertyId(licet: Licet, name: string | undefined): Promise<string | undefined> {
  if (name === undefined) return undefined;
  return findNamed((await licet.properties.list()).results, name, 'property').id;
}

/** Oldest first, and then the archived ones. */
async function listCatalogue(licet: Licet, filter: SearchOwnedAssetsParams): Promise<KnownAsset[]> {
  const assets = new Map<string, KnownAsset>();
  for (const archived of [false, true]) {
    let lastId: string | undefined;
    do {
      const query = { ...filter, archived, sortOrder: 'asc', count: PAGE_SIZE, lastId } as const;
      const page = await patiently(() => licet.assets.searchOwned(query));
      for (const asset of page.results) assets.set(asset.id, toKnown(asset));
      lastId = page.next ?? undefined;
      showProgress(`Listed ${assets.size.toLocaleString('en-US')} assets`);
    } while (lastId);
  }
  showProgress('');
  return [...assets.values()];
}

/** In one step, so that a manifest is never half written. */
async function save(file: string, content: Buffer): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(draft, content);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new CliError(`${file} was not saved. ${reasonFor(error)}`);
  }
}
