import { Option, type Command } from 'commander';
import { calendarDay, calendarMonth, examples, FORCE, LIMIT, roleOption, YES } from '../options';

const actions = (): Promise<typeof import('../actions/royalties')> => import('../actions/royalties');

export function addRoyaltyCommands(licenses: Command): void {
  addStatementCommands(
    licenses
      .command('statements')
      .description('read, save and confirm royalty statements')
      .addHelpText('after', examples('licet licenses statements list $LICENSE')),
  );
  addPaymentCommands(
    licenses
      .command('payments')
      .description('list, record and reverse payments')
      .addHelpText('after', examples('licet licenses payments list $LICENSE')),
  );

  licenses
    .command('balance')
    .description("show a license's balances, open months and progress toward renewal")
    .argument('<licenseId>')
    .addHelpText('after', examples('licet licenses balance $LICENSE'))
    .action(async (id: string, _options, command: Command) => (await actions()).balance(id, command.optsWithGlobals()));
}

function addStatementCommands(statements: Command): void {
  statements
    .command('list')
    .description("list a license's statements, newest first")
    .argument('<licenseId>')
    .option('--month <month>', 'only this month, as 2027-03', calendarMonth)
    .option(...LIMIT)
    .addHelpText('after', examples('licet licenses statements list $LICENSE --limit 12'))
    .action(async (id: string, _options, command: Command) => (await actions()).list(id, command.optsWithGlobals()));

  statements
    .command('get')
    .description('show a statement with its lines, or save it')
    .argument('<statementId>')
    .addOption(new Option('--pdf <file>', 'save it as a PDF').conflicts('csv'))
    .option('--csv <file>', 'save it as CSV')
    .option(...FORCE)
    .addHelpText('after', examples('licet licenses statements get $STATEMENT --pdf statement.pdf'))
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  statements
    .command('confirm')
    .description('confirm as licensee that a month is fully reported, which issues its statements')
    .argument('<licenseId>')
    .argument('<month>', 'as 2027-03', calendarMonth)
    .option(...YES)
    .addHelpText('after', examples('licet licenses statements confirm $LICENSE $MONTH'))
    .action(async (id: string, month: string, _options, command: Command) =>
      (await actions()).confirmMonth(id, month, command.optsWithGlobals()),
    );

  statements
    .command('month')
    .description('close a month: show what is unreported, due and paid on all your licenses')
    .argument('[month]', 'as 2027-03; last month by default', calendarMonth)
    .addOption(roleOption())
    .option('--csv <file>', 'save it as CSV')
    .option(...FORCE)
    .addHelpText(
      'after',
      examples('licet licenses statements month', 'licet licenses statements month $MONTH --csv close.csv'),
    )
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
    .addHelpText('after', examples('licet licenses payments list $LICENSE'))
    .action(async (id: string, _options, command: Command) => (await paying()).list(id, command.optsWithGlobals()));

  payments
    .command('record')
    .description('record a payment that you have received as licensor')
    .argument('<licenseId>')
    .argument('<amount>', 'in major units, as 1250.50')
    .argument('<currency>', 'an ISO 4217 code')
    .option('--date <date>', 'when it arrived, as 2027-04-20; today in UTC by default', calendarDay)
    .option('--reference <text>', 'shown to the licensee')
    .addHelpText('after', examples('licet licenses payments record $LICENSE 1250.50 USD --reference INV-204'))
    .action(async (id: string, amount: string, currency: string, _options, command: Command) =>
      (await paying()).record(id, amount, currency, command.optsWithGlobals()),
    );

  payments
    .command('reverse')
    .description('reverse a payment that was recorded by mistake')
    .argument('<licenseId>')
    .argument('<paymentId>')
    .requiredOption('--reason <text>', 'shown to the licensee')
    .option(...YES)
    .addHelpText('after', examples('licet licenses payments reverse $LICENSE $PAYMENT --reason "Recorded twice."'))
    .action(async (id: string, paymentId: string, _options, command: Command) =>
      (await paying()).reverse(id, paymentId, command.optsWithGlobals()),
    );
}
