import { Option, type Command } from 'commander';
import { examples, positiveInteger } from '../options';
import { addBulkCommands } from './bulk';
import { addAvailabilityCommand } from './holds';
import { addCertificateCommands } from './ledger';

const actions = (): Promise<typeof import('../actions/assets')> => import('../actions/assets');
const lifecycle = (): Promise<typeof import('../actions/asset-lifecycle')> => import('../actions/asset-lifecycle');

export function addAssetCommands(program: Command): void {
  const assets = program.command('assets').description('upload and publish your assets');

  addBulkCommands(assets);

  assets
    .command('list')
    .description('list the assets that you own, newest first')
    .option('--search <words>', 'words of the title, description or tags')
    .addOption(new Option('--status <status>', 'only this status').choices(['Pending', 'Published', 'Rejected']))
    .addOption(new Option('--visibility <visibility>', 'only this visibility').choices(['Private', 'Public']))
    .option('--archived', 'the archived ones, which are otherwise left out')
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .addHelpText('after', examples('licet assets list --status Rejected'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  assets
    .command('get')
    .description('show an asset with its terms and files')
    .argument('<id>')
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  assets
    .command('publish')
    .description('make an asset Public, once its files have passed their checks')
    .argument('<id>')
    .action(async (id: string, _options, command: Command) => (await actions()).publish(id, command.optsWithGlobals()));

  assets
    .command('versions')
    .description("list an asset's versions, and how many live licenses hold each")
    .argument('<id>')
    .action(async (id: string, _options, command: Command) =>
      (await lifecycle()).versions(id, command.optsWithGlobals()),
    );

  assets
    .command('archive')
    .description('take an asset off the market; its licensees keep their rights')
    .argument('<id>')
    .action(async (id: string, _options, command: Command) =>
      (await lifecycle()).archive(id, command.optsWithGlobals()),
    );

  assets
    .command('restore')
    .description('bring an archived asset back')
    .argument('<id>')
    .action(async (id: string, _options, command: Command) =>
      (await lifecycle()).restore(id, command.optsWithGlobals()),
    );

  addAvailabilityCommand(assets);
  addCertificateCommands(assets, 'asset');
}
