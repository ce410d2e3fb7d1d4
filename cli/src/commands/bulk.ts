import type { Command } from 'commander';
import { examples, repeatable } from '../options';

export function addBulkCommands(assets: Command): void {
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
}
