import { Option, type Command } from 'commander';
import { examples, positiveInteger, repeatable } from '../options';
import { addAvailabilityCommand } from './holds';
import { addCertificateCommands } from './ledger';

const actions = (): Promise<typeof import('../actions/assets')> => import('../actions/assets');
const lifecycle = (): Promise<typeof import('../actions/asset-lifecycle')> => import('../actions/asset-lifecycle');

export function addAssetCommands(program: Command): void {
  const assets = program.command('assets').description('upload and publish your assets');

  assets
    .command('upload')
    .description('make an asset of each file; running it again sends only what is new')
    .argument('<paths...>', 'files and folders')
    .option('--use-case <name>', 'a use to allow; repeat it for several', repeatable)
    .option('--property <name>', 'the franchise or collection to put them in; it is made if it is new')
    .option('--public', 'show the assets in the marketplace')
    .option('--wait', 'wait until each asset is Published, and fail those that are Rejected')
    .option('--dry-run', 'say what would happen, and change nothing')
    .addHelpText(
      'after',
      examples(
        'licet assets upload ./artwork --use-case Games --use-case Apps --public --wait',
        'licet assets upload cover.png theme.wav --use-case Games --dry-run',
      ),
    )
    .action(async (paths: string[], _options, command: Command) =>
      (await import('../actions/upload')).upload(paths, command.optsWithGlobals()),
    );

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
