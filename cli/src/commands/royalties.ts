import { Option, type Command } from 'commander';
import { examples, positiveInteger } from '../options';

const actions = (): Promise<typeof import('../actions/royalties')> => import('../actions/royalties');

const FORCE = ['--force', 'replace a file that exists'] as const;

export function addRoyaltyCommands(licenses: Command): void {
  addStatementCommands(licenses.command('statements').description('read, save and confirm royalty statements'));
  addPaymentCommands(licenses.command('payments').description('list, record and reverse payments'));

  licenses
    .command('balance')
    .description("show a license's balances, open months and progress toward renewal")
    .argument('<id>')
    .action(async (id: string, _options, command: Command) => (await actions()).balance(id, command.optsWithGlobals()));
}

function addStatementCommands(statements: Command): void {
  statements
    .command('list')
    .description("list a license's statements, newest first")
    .argument('<licenseId>')
    .option('--month <month>', 'only this month, as 2027-03')
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .action(async (id: string, _options, command: Command) => (await actions()).list(id, command.optsWithGlobals()));

  statements
    .command('get')
    .description('show a statement with its lines, or save it')
    .argument('<statementId>')
    .addOption(new Option('--pdf <file>', 'save it as a PDF').conflicts('csv'))
    .option('--csv <file>', 'save it as CSV')
    .option(...FORCE)
    .addHelpText('after', examples('licet licenses statements get k3Zp8QwN1xRb7TfA-2027-03-USD --pdf march.pdf'))
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  statements
    .command('confirm')
    .description('confirm that a month is fully reported, which issues its statements')
    .argument('<licenseId>')
    .argument('<month>', 'as 2027-03')
    .action(async (id: string, month: string, _options, command: Command) =>
      (await actions()).confirm(id, month, command.optsWithGlobals()),
    );

  statements
    .command('month')
    .description('show what is not reported, owed and paid across all your licenses')
    .argument('[month]', 'as 2027-03; last month by default')
    .addOption(new Option('--role <role>', 'only those where you are this party').choices(['Licensor', 'Licensee']))
    .option('--csv <file>', 'save it as CSV')
    .option(...FORCE)
    .addHelpText('after', examples('licet licenses statements month 2027-03 --csv march.csv'))
    .action(async (month: string | undefined, _options, command: Command) =>
      (await actions()).closeMonth(month, command.optsWithGlobals()),
    );
}

function addPaymentCommands(payments: Command): void {
  const paying = (): Promise<typeof import('../actions/payments')> => import('../actions/payments');

  payments
    .command('list')
    .description("list a license's payments, newest first")
    .argument('<licenseId>')
    .action(async (id: string, _options, command: Command) => (await paying()).list(id, command.optsWithGlobals()));

  payments
    .command('record')
    .description('record a payment that you have received as licensor')
    .argument('<licenseId>')
    .argument('<amount>', 'in major units, as 1250.50')
    .argument('<currency>', 'an ISO 4217 code')
    .option('--date <date>', 'when it arrived, as 2027-04-20; today in UTC by default')
    .option('--reference <text>', 'shown to the licensee')
    .addHelpText('after', examples('licet licenses payments record k3Zp8QwN1xRb7TfA 1250.50 USD --reference INV-204'))
    .action(async (id: string, amount: string, currency: string, _options, command: Command) =>
      (await paying()).record(id, amount, currency, command.optsWithGlobals()),
    );

  payments
    .command('reverse')
    .description('reverse a payment that was recorded by mistake')
    .argument('<licenseId>')
    .argument('<paymentId>')
    .requiredOption('--reason <text>', 'shown to the licensee')
    .action(async (id: string, paymentId: string, _options, command: Command) =>
      (await paying()).reverse(id, paymentId, command.optsWithGlobals()),
    );
}
