import { Option, type Command } from 'commander';
import { examples, FORCE, LIMIT, oneOf, positiveInteger, repeatable } from '../options';
import { addUpdateCommand } from './asset-update';
import { addBulkCommands } from './bulk';
import { addAvailabilityCommand } from './holds';
import { addCertificateCommands } from './certificates';

const actions = (): Promise<typeof import('../actions/assets')> => import('../actions/assets');
const lifecycle = (): Promise<typeof import('../actions/asset-lifecycle')> => import('../actions/asset-lifecycle');

export function addAssetCommands(program: Command): void {
  const assets = program
    .command('assets')
    .description('upload, change, publish, find and download assets')
    .addHelpText('after', examples('licet assets list', 'licet assets get $ASSET'));

  addBulkCommands(assets);

  assets
    .command('list')
    .description('list the assets that you own, newest first')
    .option('--search <words>', 'words of the title, description or tags')
    .addOption(oneOf('--status <status>', 'only this status', ['Pending', 'Published', 'Rejected']))
    .addOption(oneOf('--visibility <visibility>', 'only this visibility', ['Private', 'Public']))
    .option('--external-id <id>', 'only the one with this id of your own')
    .option('--archived', 'the archived ones, which are otherwise left out')
    .option(...LIMIT)
    .addHelpText('after', examples('licet assets list --status Rejected'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  assets
    .command('search')
    .description('search the marketplace, newest first')
    .argument('[words...]', 'words of the title, description or tags')
    .option('--use-case <name>', 'only those that allow this use; repeatable', repeatable)
    .option('--limit <count>', 'stop after this many', positiveInteger, 50)
    .addHelpText('after', examples('licet assets search harbour --use-case Games'))
    .action(async (words: string[], _options, command: Command) =>
      (await actions()).search(words, command.optsWithGlobals()),
    );

  assets
    .command('get')
    .description('show an asset with its terms and files')
    .argument('<assetId>')
    .addHelpText('after', examples('licet assets get $ASSET'))
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  addUpdateCommand(assets);

  assets
    .command('publish')
    .description('make an asset Public, once its files have passed their checks')
    .argument('<assetId>')
    .addHelpText('after', examples('licet assets publish $ASSET'))
    .action(async (id: string, _options, command: Command) => (await actions()).publish(id, command.optsWithGlobals()));

  assets
    .command('download')
    .description('save the original files of an asset that you own or have licensed')
    .argument('<assetId>')
    .option('--folder <folder>', 'where to save them; it is made if it is new', '.')
    .option('--license <licenseId>', 'the version on this license; by default, on your newest that allows it')
    .addOption(
      new Option('--asset-version <number>', 'an earlier version of your own asset')
        .argParser(positiveInteger)
        .conflicts('license'),
    )
    .option(...FORCE)
    .addHelpText('after', examples('licet assets download $ASSET --folder originals'))
    .action(async (id: string, _options, command: Command) =>
      (await import('../actions/asset-download')).download(id, command.optsWithGlobals()),
    );

  assets
    .command('versions')
    .description("list an asset's versions, and how many live licenses hold each")
    .argument('<assetId>')
    .addHelpText('after', examples('licet assets versions $ASSET'))
    .action(async (id: string, _options, command: Command) =>
      (await lifecycle()).versions(id, command.optsWithGlobals()),
    );

  assets
    .command('archive')
    .description('take an asset off the market; its licensees keep their rights')
    .argument('<assetId>')
    .addHelpText('after', examples('licet assets archive $ASSET'))
    .action(async (id: string, _options, command: Command) =>
      (await lifecycle()).archive(id, command.optsWithGlobals()),
    );

  assets
    .command('restore')
    .description('bring an archived asset back')
    .argument('<assetId>')
    .addHelpText('after', examples('licet assets restore $ASSET'))
    .action(async (id: string, _options, command: Command) =>
      (await lifecycle()).restore(id, command.optsWithGlobals()),
    );

  addAvailabilityCommand(assets);
  addCertificateCommands(assets, 'asset');
}
