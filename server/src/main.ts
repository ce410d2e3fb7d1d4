import { Command } from 'commander';
import { version } from './platform/package-info';

// Each command is imported when it runs, which keeps --help instant.
const program = new Command('licet-server')
  .description('Runs Licet. Its settings come from the environment; see docs/settings.md.')
  .version(version);

program
  .command('start')
  .description('serve the API and the UI, and run jobs')
  .option('--demo', 'load the demo accounts, assets and projects')
  .action(async (options: { demo?: boolean }) => (await import('./commands/start')).start(options.demo ?? false));

program
  .command('worker')
  .description('run jobs only')
  .action(async () => (await import('./commands/worker')).work());

program
  .command('migrate')
  .description('bring the database up to date, as start also does')
  .action(async () => (await import('./commands/migrate')).migrateDatabase());

program
  .command('create-operator')
  .description("make a user with the operator's role, or give it to an existing one")
  .argument('<email>', 'the address that they sign in with')
  .option('--password-stdin', 'read the password from standard input instead of asking for it')
  .action(async (email: string, options: { passwordStdin?: boolean }) =>
    (await import('./commands/create-operator')).createOperator(email, options.passwordStdin ?? false),
  );

try {
  await program.parseAsync();
} catch (error) {
  const showStack = process.env.LICET_LOG_LEVEL === 'debug' || !(error instanceof Error);
  console.error(showStack ? error : error.message);
  process.exitCode = 1;
}
