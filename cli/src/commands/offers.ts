import { Option, type Command } from 'commander';
import { examples, positiveInteger } from '../options';
import { percent } from './deals';

const actions = (): Promise<typeof import('../actions/offers')> => import('../actions/offers');

export function addOfferCommands(program: Command): void {
  const offers = program.command('offers').description('open assets to one account, Private ones too');

  offers
    .command('create')
    .description('offer assets to an account, or by a single-use link')
    .argument('<assetIds...>')
    .option('--to <username>', 'the recipient; without it, a link is printed once')
    .option('--message <text>')
    .option('--days <count>', 'until it expires; never by default', positiveInteger)
    .option('--share <percent>', 'propose this share of revenue', percent)
    .option('--months <count>', 'propose this term', positiveInteger)
    .addOption(new Option('--exclusivity <kind>').choices(['Exclusive', 'Non-exclusive']))
    .option('--terms <file>', 'a JSON file with any fields of the schedule')
    .addHelpText('after', examples('licet offers create k3Zp8QwN1xRb7TfA --to kitefield --days 30 --share 10'))
    .action(async (assetIds: string[], _options, command: Command) =>
      (await actions()).create(assetIds, command.optsWithGlobals()),
    );

  offers
    .command('list')
    .description('list the offers that you sent and received')
    .addOption(new Option('--sent').conflicts('received'))
    .option('--received')
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  offers
    .command('show')
    .description('show an offer')
    .argument('<id>')
    .action(async (id: string, _options, command: Command) => (await actions()).show(id, command.optsWithGlobals()));

  offers
    .command('claim')
    .description("become the recipient of an offer's link")
    .argument('<link>')
    .action(async (link: string, _options, command: Command) =>
      (await actions()).claim(link, command.optsWithGlobals()),
    );

  for (const [ending, description] of [
    ['decline', 'decline an offer that you received'],
    ['withdraw', 'withdraw an offer, and the access that it gave'],
  ] as const) {
    offers
      .command(ending)
      .description(description)
      .argument('<id>')
      .option('--comment <text>', 'shown to the other party')
      .action(async (id: string, _options, command: Command) =>
        (await actions()).end(ending, id, command.optsWithGlobals()),
      );
  }
}
