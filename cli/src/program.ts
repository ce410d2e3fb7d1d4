import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json';
import { addAssetCommands } from './commands/assets';
import { addCompletionCommands } from './commands/completion';
import { addDerivativeCommands } from './commands/derivatives';
import { addAuditCommand } from './commands/documents';
import { addHoldCommands } from './commands/holds';
import { addKeyCommands } from './commands/keys';
import { addVerifyCommand } from './commands/ledger';
import { addLicenseCommands } from './commands/licenses';
import { addMatchCommand } from './commands/match';
import { addOfferCommands } from './commands/offers';
import { addProjectCommands } from './commands/projects';
import { addSessionCommands } from './commands/session';
import { addTraceCommands } from './commands/trace';
import { refuseEmptyValues } from './empty-values';
import { CliError, exitCodes } from './exit-codes';
import { examples } from './options';

const CLOSING_HELP = `
LICET_TOKEN, if set, is used instead of the saved login.

Exit codes:
  0    done
  1    the server refused, a check or some files failed, or you answered no
  2    wrong usage, or a confirmation is missing
  3    not signed in, or the token was refused
  4    no Licet server answers at the address
  130  stopped with Ctrl-C`;

/** The command tree. Each command loads its action only when it runs, which keeps --help quick. */
export function createProgram(): Command {
  const program = new Command('licet')
    .description('Publish assets and manage licenses on a Licet server.')
    .version(manifest.version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .addOption(new Option('--url <origin>', 'the server').env('LICET_URL'))
    .addOption(new Option('--profile <name>', 'the saved login to use').env('LICET_PROFILE').default('default'))
    .option('--json', 'print JSON, for scripts')
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    // `run` reports these as it does any other failure.
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .hook('preAction', (_program, command) => refuseEmptyValues(command))
    .addHelpText('after', examples('licet assets list', 'licet licenses inbox --json'))
    .addHelpText('after', CLOSING_HELP);

  addSessionCommands(program);
  addAssetCommands(program);
  addMatchCommand(program);
  addProjectCommands(program);
  addLicenseCommands(program);
  addOfferCommands(program);
  addHoldCommands(program);
  addDerivativeCommands(program);
  addKeyCommands(program);
  addTraceCommands(program);
  addAuditCommand(program);
  addVerifyCommand(program);
  addCompletionCommands(program);
  return program;
}

/** Runs one command line, and leaves its outcome in `process.exitCode`. */
export async function run(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === exitCodes.ok) return;
    const { reportFailure } = await import('./failures');
    // A malformed command line may fail before its --json is read.
    reportFailure(error instanceof CommanderError ? asUsageError(error) : error, { json: args.includes('--json') });
  }
}

function asUsageError({ code, message }: CommanderError): CliError {
  return new CliError(code === 'commander.help' ? 'Name one of the commands above.' : message, 'usage');
}
