import { Option, type Command } from 'commander';
import { examples } from '../options';

const actions = (): Promise<typeof import('../actions/keys')> => import('../actions/keys');

export function addKeyCommands(program: Command): void {
  const keys = program.command('keys').description("manage a project's trace keys");

  keys
    .command('create')
    .description('generate a trace key; its secret is shown only once')
    .requiredOption('--project <id>', 'a project of yours')
    .addOption(
      new Option('--environment <name>', 'only Launch reports bill').choices(['Build', 'Launch']).makeOptionMandatory(),
    )
    .option('--name <name>', 'a name for the key')
    .addHelpText('after', examples('licet keys create --project k3Zp8QwN1xRb7TfA --environment Build'))
    .action(async (_options, command: Command) => (await actions()).create(command.optsWithGlobals()));

  keys
    .command('list')
    .description("list a project's trace keys")
    .requiredOption('--project <id>', 'a project of yours')
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));
}
