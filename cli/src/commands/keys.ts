import type { Command } from 'commander';
import { examples, oneOf, YES } from '../options';

const actions = (): Promise<typeof import('../actions/keys')> => import('../actions/keys');

export function addKeyCommands(program: Command): void {
  const keys = program
    .command('keys')
    .description("manage a project's trace keys")
    .addHelpText('after', examples('licet keys list --project $PROJECT'));

  keys
    .command('create')
    .description('generate a trace key; its secret is shown only once')
    .requiredOption('--project <projectId>', 'a project of yours')
    .addOption(oneOf('--environment <name>', 'only Launch reports bill', ['Build', 'Launch']).makeOptionMandatory())
    .option('--name <name>', 'a name for the key')
    .addHelpText('after', examples('licet keys create --project $PROJECT --environment Build'))
    .action(async (_options, command: Command) => (await actions()).create(command.optsWithGlobals()));

  keys
    .command('list')
    .description("list a project's trace keys")
    .requiredOption('--project <projectId>', 'a project of yours')
    .addHelpText('after', examples('licet keys list --project $PROJECT'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  keys
    .command('rotate')
    .argument('<keyId>')
    .description('give a key a new secret; the old one and its tokens stop at once')
    .option('--reason <text>', 'why; needed for a Launch key, whose licensors are told it')
    .option(...YES)
    .addHelpText('after', examples('licet keys rotate $KEY --reason "It was printed in a build log"'))
    .action(async (id: string, _options, command: Command) => (await actions()).rotate(id, command.optsWithGlobals()));

  keys
    .command('disable')
    .argument('<keyId>')
    .description('stop a key and its tokens, until it is enabled again')
    .addHelpText('after', examples('licet keys disable $KEY'))
    .action(async (id: string, _options, command: Command) => (await actions()).disable(id, command.optsWithGlobals()));

  keys
    .command('enable')
    .argument('<keyId>')
    .description("make a disabled key's secret work again")
    .addHelpText('after', examples('licet keys enable $KEY'))
    .action(async (id: string, _options, command: Command) => (await actions()).enable(id, command.optsWithGlobals()));
}
