import { InvalidArgumentError, Option, type Command } from 'commander';
import { dayOrTime, examples, FORCE, LIMIT, oneOf, repeatable, YES } from '../options';

const actions = (): Promise<typeof import('../actions/trace-events')> => import('../actions/trace-events');

const FIELDS = ['date', 'amount', 'currency', 'id', 'type', 'asset', 'platform', 'territory'];

const environment = (): Option =>
  oneOf('--environment <name>', 'only Launch events bill', ['Build', 'Launch']).default('Launch');
const eventType = (): Option => oneOf('--type <type>', 'only these', ['usage', 'revenue']);

function column(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, field = '', heading = ''] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (!FIELDS.includes(field)) throw new InvalidArgumentError(`Give FIELD=HEADING, for one of: ${FIELDS.join(', ')}.`);
  return { ...earlier, [field]: heading };
}

export function addTraceEventCommands(trace: Command): void {
  trace
    .command('report')
    .argument('[file]', 'standard input by default')
    .description('send JSON or NDJSON events, from a file or stdin, with LICET_CLIENT_ID and LICET_CLIENT_SECRET')
    .addHelpText('after', examples('licet trace report events.json', 'licet trace report < events.json'))
    .action(async (file: string | undefined, _options, command: Command) =>
      (await import('../actions/report-events')).report(file, command.optsWithGlobals()),
    );

  trace
    .command('import')
    .argument('<file>')
    .description('import revenue from a CSV, TSV or XLSX file; rows that are already counted are left alone')
    .requiredOption('--project <projectId>', 'a project of yours')
    .addOption(environment())
    .option('--dry-run', 'show what was read, and import nothing')
    .option('--column <field=heading>', 'which column holds a field; repeatable; no heading reads none', column)
    .addOption(oneOf('--date-order <order>', 'for dates such as 03/04/2027', ['dmy', 'mdy', 'ymd']))
    .addOption(oneOf('--decimal-mark <mark>', 'for amounts such as 1,234', ['point', 'comma']))
    .option('--currency <code>', 'for rows that name none')
    .option('--platform <name>', 'for rows that name none')
    .option('--sheet <name>', 'which sheet of a workbook')
    .option('--skip-rejected', 'import the good rows of a file that has bad ones')
    .addHelpText(
      'after',
      examples(
        'licet trace import march.csv --project $PROJECT --dry-run',
        'licet trace import march.csv --project $PROJECT --column amount=Net',
      ),
    )
    .action(async (file: string, _options, command: Command) =>
      (await import('../actions/import-revenue')).importRevenue(file, command.optsWithGlobals()),
    );

  trace
    .command('imports')
    .description("list a project's imports, newest first")
    .requiredOption('--project <projectId>', 'a project of yours')
    .option(...LIMIT)
    .addHelpText('after', examples('licet trace imports --project $PROJECT'))
    .action(async (_options, command: Command) =>
      (await import('../actions/import-revenue')).listImports(command.optsWithGlobals()),
    );

  trace
    .command('events')
    .description('list reported events, latest first')
    .option('--project <projectId>', 'of this project')
    .option('--license <licenseId>', "that name this license's assets or bill under it")
    .addOption(environment())
    .addOption(eventType())
    .option('--id <eventId>', 'the one with this id')
    .option('--asset <assetId>', 'that name this asset')
    .option('--currency <code>', 'in this currency')
    .option('--platform <name>', 'on this platform, as it was reported')
    .option('--territory <code>', 'in this country')
    .option('--from <date>', 'from this day (UTC) or time on', dayOrTime)
    .option('--to <date>', 'up to and including this day (UTC) or time', dayOrTime)
    .option('--import <importId>', 'that this import added')
    .option('--voided', 'only voided events')
    .option('--no-voided', 'only events that count')
    .option(...LIMIT)
    .addOption(new Option('--csv <file>', 'save them all as CSV').conflicts('limit'))
    .option(...FORCE)
    .addHelpText('after', examples('licet trace events --project $PROJECT --from 2027-03-01 --limit 20'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  trace
    .command('void')
    .description('void events by id, import or time range, for good')
    .requiredOption('--project <projectId>', 'a project of yours')
    .addOption(environment())
    .option('--id <eventId>', 'this event; repeatable', repeatable)
    .option('--import <importId>', 'all that this import added')
    .option('--from <date>', 'with --to: from this day (UTC) or time on', dayOrTime)
    .option('--to <date>', 'up to and including this day (UTC) or time', dayOrTime)
    .addOption(eventType())
    .option('--reason <text>', 'shown to the licensors who can see the events')
    .option('--dry-run', 'show what would be voided')
    .option(...YES)
    .addHelpText('after', examples('licet trace void --project $PROJECT --id order-1841 --reason "Test order"'))
    .action(async (_options, command: Command) => (await actions()).voidTraceEvents(command.optsWithGlobals()));
}
