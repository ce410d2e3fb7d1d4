import { Option, type Command } from 'commander';
import { examples } from '../options';

const actions = (): Promise<typeof import('../actions/requests')> => import('../actions/requests');

export function addRequestCommands(licenses: Command): void {
  licenses
    .command('request')
    .description('request a license for one asset, in a new project')
    .argument('<assetId>')
    .requiredOption('--use-case <name>', 'one that the asset allows')
    .requiredOption('--description <text>', 'what you are making; shown to the owner')
    .option('--name <name>', "the project's name")
    .option('--accept-terms', 'agree to the terms; without it, they are only shown')
    .addHelpText(
      'after',
      examples('licet licenses request k3Zp8QwN1xRb7TfA --use-case Games --description "A puzzle game" --accept-terms'),
    )
    .action(async (id: string, _options, command: Command) => (await actions()).request(id, command.optsWithGlobals()));

  licenses
    .command('submit')
    .description('submit the prototype or the build for review')
    .argument('<id>')
    .addOption(new Option('--prototype <url>', 'a link to the prototype').conflicts('build'))
    .option('--build <url>', 'a link to the finished build')
    .option('--notes <text>', 'shown to the owner')
    .action(async (id: string, _options, command: Command) => (await actions()).submit(id, command.optsWithGlobals()));
}
