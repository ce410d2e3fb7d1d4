import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples, FORCE, repeatable } from '../options';

const MOST_AT_A_TIME = 16;

function concurrencyOption(): Option {
  return new Option('--concurrency <count>', 'how many files move at a time').default(4).argParser((text) => {
    if (/^[1-9]\d?$/.test(text) && Number(text) <= MOST_AT_A_TIME) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_AT_A_TIME}.`);
  });
}

export function addBulkCommands(assets: Command): void {
  assets
    .command('upload')
    .description('make an asset of each file or manifest row; running it again sends only what changed')
    .argument('[paths...]', 'files, folders and patterns')
    .option('--manifest <file>', 'a CSV, XLSX or JSON file with a row for each asset, in place of paths')
    .option('--sheet <name>', "the manifest's sheet, if its workbook has several")
    .option('--preset <name>', 'give them the terms of this preset, but for those that a row sets')
    .option('--use-case <name>', 'the uses to allow; repeatable', repeatable)
    .option('--property <name>', 'the franchise or collection to put them in; it is made if it is new')
    .option('--public', 'show the assets in the marketplace')
    .option('--wait', 'wait until each asset is Published, and fail those that are Rejected')
    .option('--retry-rejected', 'send files again that were Rejected before')
    .option('--dry-run', 'say what would happen, and change nothing')
    .addOption(concurrencyOption())
    .addHelpText(
      'after',
      `
A manifest's columns are file, title, description, tags, use cases, property,
visibility, external id and the other terms. "licet assets export" writes one
with all of them. Its files are relative to it.
${examples(
  'licet assets upload ./artwork --use-case Games --use-case Apps --public --wait',
  "licet assets upload 'artwork/**/*.png' --use-case Games --dry-run",
  'licet assets upload --manifest catalogue.xlsx',
)}`,
    )
    .action(async (paths: string[], _options, command: Command) =>
      (await import('../actions/upload')).upload(paths, command.optsWithGlobals()),
    );

  assets
    .command('export')
    .description('write your assets to a manifest, to keep or to edit and upload')
    .argument('[file]', 'ends in .csv, .xlsx or .json; assets.csv by default')
    .option('-o, --output <file>', 'the same as [file]')
    .option('--property <name>', 'only the assets of this property')
    .option('--with-files', 'download the files too, into files/ beside it')
    .option(...FORCE)
    .addOption(concurrencyOption())
    .addHelpText(
      'after',
      examples('licet assets export catalogue.xlsx', 'licet assets export backup/assets.json --with-files'),
    )
    .action(async (file: string | undefined, _options, command: Command) =>
      (await import('../actions/export')).exportAssets(file, command.optsWithGlobals()),
    );
}
