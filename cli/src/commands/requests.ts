import { Option, type Command } from 'commander';
import { ACCEPT_TERMS, COMMENT, examples } from '../options';

const actions = (): Promise<typeof import('../actions/requests')> => import('../actions/requests');

export function addRequestCommands(licenses: Command): void {
  licenses
    .command('request')
    .description('request a license for one asset, in a new project')
    .argument('<assetId>')
    .requiredOption('--use-case <name>', 'one that the asset allows')
    .requiredOption('--description <text>', 'what you are making; shown to the owner')
    .option('--name <name>', "the project's name")
    .option(...ACCEPT_TERMS)
    .addHelpText(
      'after',
      examples('licet licenses request $ASSET --use-case Games --description "A puzzle game" --accept-terms'),
    )
    .action(async (id: string, _options, command: Command) => (await actions()).request(id, command.optsWithGlobals()));

  licenses
    .command('submit')
    .description('submit the prototype or the build for review, in place of the last link')
    .argument('<licenseId>')
    .addOption(new Option('--prototype <url>', 'a link to the prototype').conflicts('build'))
    .option('--build <url>', 'a link to the finished build')
    .option(...COMMENT)
    .addHelpText('after', examples('licet licenses submit $LICENSE --prototype https://example.com/demo'))
    .action(async (id: string, _options, command: Command) => (await actions()).submit(id, command.optsWithGlobals()));
}
