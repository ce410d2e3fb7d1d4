import { Argument, Option, type Command } from 'commander';
import { examples } from '../options';

const actions = (): Promise<typeof import('../actions/session')> => import('../actions/session');

export function addSessionCommands(program: Command): void {
  program
    .command('login')
    .description('sign in, and save the login for later commands')
    .option('--email <address>', 'your address')
    .option('--password-stdin', 'read the password from standard input instead of asking')
    .addOption(
      new Option('--code <code>', 'for two-step sign-in: a code from your app, or a recovery code').env(
        'LICET_LOGIN_CODE',
      ),
    )
    .addHelpText(
      'after',
      examples('licet login --url $URL', 'licet login --url $URL --email $EMAIL --password-stdin < password.txt'),
    )
    .action(async (_options, command: Command) => (await actions()).login(command.optsWithGlobals()));

  program
    .command('logout')
    .description('end the saved login')
    .addHelpText('after', examples('licet logout'))
    .action(async (_options, command: Command) => (await actions()).logout(command.optsWithGlobals()));

  program
    .command('switch')
    .description('make the saved login act as your organization, or as yourself')
    .addArgument(
      new Argument('<account>', 'whose assets and licenses to work on').choices(['organization', 'personal']),
    )
    .addHelpText('after', examples('licet switch organization'))
    .action(async (account: 'organization' | 'personal', _options, command: Command) =>
      (await actions()).switchAccount(account, command.optsWithGlobals()),
    );

  program
    .command('whoami')
    .description('show who is signed in, and the account that they act as')
    .addHelpText('after', examples('licet whoami'))
    .action(async (_options, command: Command) => (await actions()).whoami(command.optsWithGlobals()));
}
