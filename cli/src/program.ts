import { Command, CommanderError, Help, Option } from 'commander';
import manifest from '../../package.json';
import { addAssetCommands } from './commands/assets';
import { addAuditCommand } from './commands/audit';
import { addCompletionCommands } from './commands/completion';
import { addDerivativeCommands } from './commands/derivatives';
import { addHoldCommands } from './commands/holds';
import { addKeyCommands } from './commands/keys';
import { addLicenseCommands } from './commands/licenses';
import { addMatchCommand } from './commands/match';
import { addOfferCommands } from './commands/offers';
import { addProjectCommands } from './commands/projects';
import { addSessionCommands } from './commands/session';
import { addTraceCommands } from './commands/trace';
import { addVerifyCommand } from './commands/verify';
import { refuseEmptyValues } from './empty-values';
import { CliError, exitCodes } from './exit-codes';
import { examples } from './options';

const CLOSING_HELP = `
LICET_TOKEN, if set, is used instead of the saved login.

Exit codes:
  0    done
  1    the server refused, a check or some files failed, or you answered no
  2    the command line or a file that it names is wrong, or --yes is missing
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
    .helpCommand('help [command]', 'show the help of a command')
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name(), optionDescription })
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

function optionDescription(option: Option): string {
  return new Help().optionDescription(option) + (option.mandatory ? ' (required)' : '');
}

/** Commander's message, as a sentence like all others. */
function asUsageError({ code, message }: CommanderError): CliError {
  if (code === 'commander.help') return new CliError('Name one of the commands above.', 'usage');
  const sentence = message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  return new CliError(sentence.replace(/\n\((.*)\)$/, '. $1').replace(/(?<![.?])$/, '.'), 'usage');
}
