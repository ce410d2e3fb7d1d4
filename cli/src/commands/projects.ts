import { Option, type Command } from 'commander';
import { ACCEPT_TERMS, COMMENT, examples, LIMIT, PHASES, repeatable, roleOption, someOf, YES } from '../options';

const actions = (): Promise<typeof import('../actions/projects')> => import('../actions/projects');
const links = (): Promise<typeof import('../actions/project-links')> => import('../actions/project-links');

export function addProjectCommands(program: Command): void {
  const projects = program
    .command('projects')
    .description('create projects, and link assets, prototypes and builds to them')
    .addHelpText('after', examples('licet projects list', 'licet projects get $PROJECT'));

  projects
    .command('list')
    .description('list the projects that you create or license to, newest first')
    .addOption(roleOption())
    .option('--search <words>', 'any of these words in the name or description')
    .option('--use-case <name>', 'only this use case; repeatable', repeatable)
    .addOption(someOf('--phase <phase>', 'only this phase', PHASES))
    .addOption(someOf('--status <status>', 'this status instead of Active', ['Active', 'Hidden', 'Archived']))
    .option(...LIMIT)
    .addHelpText('after', examples('licet projects list --role Licensee --phase Production'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  projects
    .command('get')
    .description('show a project with its licenses, assets and links')
    .argument('<projectId>')
    .addHelpText('after', examples('licet projects get $PROJECT'))
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  projects
    .command('create')
    .description('create a project for one use case')
    .argument('<name>')
    .requiredOption('--use-case <name>', 'what the assets are for, such as Games')
    .option('--description <text>', 'what you are making; shown to licensors')
    .addHelpText('after', examples('licet projects create "Lantern Quest" --use-case Games'))
    .action(async (name: string, _options, command: Command) =>
      (await actions()).create(name, command.optsWithGlobals()),
    );

  projects
    .command('link')
    .description("add assets, which opens a license with each one's owner, or submit a prototype or a build")
    .argument('<projectId>')
    .addOption(
      new Option('--asset <assetId>', 'an asset to license; repeatable')
        .argParser(repeatable)
        .conflicts(['prototype', 'build', 'name', 'comment']),
    )
    .option(...ACCEPT_TERMS)
    .addOption(new Option('--prototype <url>', 'a link to the prototype').conflicts('build'))
    .option('--build <url>', 'a link to the finished build')
    .option('--name <name>', "the link's name")
    .option(...COMMENT)
    .addHelpText(
      'after',
      examples(
        'licet projects link $PROJECT --asset $ASSET --accept-terms',
        'licet projects link $PROJECT --prototype https://example.com/demo',
      ),
    )
    .action(async (id: string, _options, command: Command) => (await links()).link(id, command.optsWithGlobals()));

  projects
    .command('unlink')
    .description('take an asset or a link off a project')
    .argument('<projectId>')
    .addOption(new Option('--asset <assetId>', 'the asset').conflicts('link'))
    .option('--link <linkId>', 'the prototype or build link')
    .option(...YES)
    .addHelpText('after', examples('licet projects unlink $PROJECT --asset $ASSET'))
    .action(async (id: string, _options, command: Command) => (await links()).unlink(id, command.optsWithGlobals()));
}
