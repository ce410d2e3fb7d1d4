import { Option, type Command } from 'commander';
import { examples, positiveInteger } from '../options';
import { addDealCommands } from './deals';

const actions = (): Promise<typeof import('../actions/licenses')> => import('../actions/licenses');

const statuses = ['Tentative', 'Active', 'Revoked', 'Expired', 'Cancelled'];

export function addLicenseCommands(program: Command): void {
  const licenses = program.command('licenses').description('follow, negotiate, review and revoke licenses');

  licenses
    .command('list')
    .description('list your licenses, newest first')
    .addOption(new Option('--role <role>', 'only those where you are this party').choices(['Licensor', 'Licensee']))
    .addOption(new Option('--status <status>', 'only this status').choices(statuses))
    .option('--waiting', 'only those that wait for the licensor')
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .addHelpText('after', examples('licet licenses list --role Licensor --waiting'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  licenses
    .command('get')
    .description('show a license with its assets, submissions and reviews')
    .argument('<id>')
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  licenses
    .command('review')
    .description('approve or deny the current phase')
    .argument('<id>')
    .addOption(new Option('--approve', 'move the license to its next phase').conflicts('deny'))
    .option('--deny', 'ask the creator for a new submission')
    .option('--comment <text>', 'shown to the creator')
    .addOption(
      new Option('--phase <phase>', 'fail unless it is in this phase').choices([
        'Prototype',
        'Contract',
        'Development',
      ]),
    )
    .option('--revision <number>', 'fail if it has changed since this revision', positiveInteger)
    .addHelpText(
      'after',
      examples(
        'licet licenses review k3Zp8QwN1xRb7TfA --approve --revision 4',
        'licet licenses review k3Zp8QwN1xRb7TfA --deny --comment "The credit is missing."',
      ),
    )
    .action(async (id: string, _options, command: Command) => (await actions()).review(id, command.optsWithGlobals()));

  addDealCommands(licenses);

  licenses
    .command('revoke')
    .description('end a license for good; downloads and entitlements stop at once')
    .argument('<id>')
    .option('--asset <assetId>', 'revoke only this asset')
    .option('--reason <text>', 'shown to the creator')
    .option('-y, --yes', 'do not ask')
    .addHelpText('after', examples('licet licenses revoke k3Zp8QwN1xRb7TfA --reason "Used outside the territory."'))
    .action(async (id: string, _options, command: Command) => (await actions()).revoke(id, command.optsWithGlobals()));
}
