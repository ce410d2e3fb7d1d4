import type { Command } from 'commander';
import { COMMENT, examples, someOf, YES } from '../options';

const actions = (): Promise<typeof import('../actions/locations')> => import('../actions/locations');

const ANSWERS = [
  ['accept', 'accept a location, so that copies there count as authorized'],
  ['decline', 'decline a location'],
  ['withdraw', 'withdraw a location; the license stays as it is'],
] as const;

export function addLocationCommands(licenses: Command): void {
  const locations = licenses
    .command('locations')
    .description('declare and accept where a licensee publishes')
    .addHelpText('after', examples('licet licenses locations list $LICENSE'));

  locations
    .command('list')
    .description("list a license's locations")
    .argument('<licenseId>')
    .addOption(someOf('--status <status>', 'only this status', ['Proposed', 'Accepted', 'Declined', 'Withdrawn']))
    .addHelpText('after', examples('licet licenses locations list $LICENSE --status Proposed'))
    .action(async (id: string, _options, command: Command) => (await actions()).list(id, command.optsWithGlobals()));

  locations
    .command('declare')
    .description('declare a site, a channel or a page where you publish')
    .argument('<licenseId>')
    .argument('<url>', 'it covers every page below it')
    .option(...COMMENT)
    .addHelpText('after', examples('licet licenses locations declare $LICENSE example.com/press --comment "Press kit"'))
    .action(async (id: string, url: string, _options, command: Command) =>
      (await actions()).declare(id, url, command.optsWithGlobals()),
    );

  for (const [verb, description] of ANSWERS) {
    const answer = locations
      .command(verb)
      .description(description)
      .argument('<licenseId>')
      .argument('<locationId>')
      .option(...COMMENT)
      .addHelpText('after', examples(`licet licenses locations ${verb} $LICENSE $LOCATION`))
      .action(async (id: string, locationId: string, _options, command: Command) =>
        (await actions()).answer(verb, id, locationId, command.optsWithGlobals()),
      );
    if (verb === 'withdraw') answer.option(...YES);
  }
}
