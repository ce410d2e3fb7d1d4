#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json';
import { addAssetCommands } from './commands/assets';
import { addDerivativeCommands } from './commands/derivatives';
import { addHoldCommands } from './commands/holds';
import { addAuditCommand } from './commands/documents';
import { addKeyCommands } from './commands/keys';
import { addVerifyCommand } from './commands/ledger';
import { addLicenseCommands } from './commands/licenses';
import { addOfferCommands } from './commands/offers';
import { addSessionCommands } from './commands/session';
import { addTraceCommands } from './commands/trace';
import { exitCodes } from './exit-codes';
import type { GlobalOptions } from './options';

const program = new Command('licet')
  .description('Publish assets and manage licenses on a Licet server.')
  .version(manifest.version)
  .addOption(new Option('--url <origin>', 'the server').env('LICET_URL'))
  .addOption(new Option('--profile <name>', 'the saved login to use').env('LICET_PROFILE').default('default'))
  .option('--json', 'print JSON, for scripts')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()
  .addHelpText(
    'after',
    `
LICET_TOKEN, if set, is used instead of the saved login.

Exit codes:
  0  done
  1  the server refused, or some files failed
  2  wrong usage
  3  not signed in, or the token was refused
  4  the server cannot be reached`,
  );

// Each command loads its action only when it runs, which keeps --help quick.
addSessionCommands(program);
addAssetCommands(program);
addLicenseCommands(program);
addOfferCommands(program);
addHoldCommands(program);
addDerivativeCommands(program);
addKeyCommands(program);
addTraceCommands(program);
addAuditCommand(program);
addVerifyCommand(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitCodes.ok : exitCodes.usage;
  } else {
    const { reportFailure } = await import('./failures');
    reportFailure(error, program.opts<GlobalOptions>());
  }
}
