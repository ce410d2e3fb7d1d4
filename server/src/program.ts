import { Command } from 'commander';
import { version } from './platform/package-info';

// Each command is imported when it runs, which keeps --help instant.
export const program = new Command('licet-server')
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

program
  .command('backup')
  .description('copy the database, files and keys into a new folder, also while serving')
  .argument('<target>', 'a folder that is empty or does not exist')
  .option('--include-secret-key', 'also store a secret key that LICET_SECRET_KEY gives')
  .action(async (target: string, options: { includeSecretKey?: boolean }) =>
    (await import('./commands/backup')).backUp(target, options),
  );

program
  .command('restore')
  .description('fill an empty database and file store, of any kind, from a backup')
  .argument('<source>', 'the folder of a backup')
  .option('--check', 'only check that the backup is whole')
  .action(async (source: string, options: { check?: boolean }) =>
    (await import('./commands/backup')).restore(source, options),
  );

program
  .command('doctor')
  .description('check each part, changing nothing, and say how to mend it')
  .option('--json', 'print the checks as JSON')
  .action(async (options: { json?: boolean }) => (await import('./commands/doctor')).doctor(options.json ?? false));
