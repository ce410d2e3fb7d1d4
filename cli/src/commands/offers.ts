import type { Command } from 'commander';
import { COMMENT, examples, exclusivityOption, LIMIT, percent, positiveInteger, roleOption, YES } from '../options';

const actions = (): Promise<typeof import('../actions/offers')> => import('../actions/offers');

export function addOfferCommands(program: Command): void {
  const offers = program
    .command('offers')
    .description('open assets to one account, Private ones too')
    .addHelpText('after', examples('licet offers list'));

  offers
    .command('create')
    .description('offer assets to an account, or by a single-use link')
    .argument('<assetIds...>')
    .option('--recipient <account>', 'a username or an account id; without it, a link is printed once')
    .option(...COMMENT)
    .option('--days <count>', 'until it expires; never by default', positiveInteger)
    .option('--share <percent>', 'propose this share of revenue', percent)
    .option('--months <count>', 'propose this term', positiveInteger)
    .addOption(exclusivityOption())
    .option('--terms <file>', 'a JSON file with any fields of the schedule')
    .addHelpText('after', examples('licet offers create $ASSET --recipient $RECIPIENT --share 10'))
    .action(async (assetIds: string[], _options, command: Command) =>
      (await actions()).create(assetIds, command.optsWithGlobals()),
    );

  offers
    .command('list')
    .description('list the offers that you sent and received')
    .addOption(roleOption())
    .option(...LIMIT)
    .addHelpText('after', examples('licet offers list --role Licensor'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  offers
    .command('get')
    .description('show an offer')
    .argument('<offerId>')
    .addHelpText('after', examples('licet offers get $OFFER'))
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  offers
    .command('claim')
    .description("become the recipient of an offer's link, which is asked for or piped in")
    .addHelpText('after', examples('licet offers claim < link.txt'))
    .action(async (_options, command: Command) => (await actions()).claim(command.optsWithGlobals()));

  for (const [ending, description] of [
    ['decline', 'decline an offer that you received'],
    ['withdraw', 'withdraw an offer, and the access that it gave'],
  ] as const) {
    offers
      .command(ending)
      .description(description)
      .argument('<offerId>')
      .option(...COMMENT)
      .option(...YES)
      .addHelpText('after', examples(`licet offers ${ending} $OFFER`))
      .action(async (id: string, _options, command: Command) =>
        (await actions()).end(ending, id, command.optsWithGlobals()),
      );
  }
}
