import { Option, type Command } from 'commander';
import { examples, positiveInteger } from '../options';
import { addDealCommands } from './deals';
import { addDocumentCommands } from './documents';
import { addCertificateCommands } from './ledger';
import { addRequestCommands } from './requests';
import { addRoyaltyCommands } from './royalties';

const actions = (): Promise<typeof import('../actions/licenses')> => import('../actions/licenses');
const lists = (): Promise<typeof import('../actions/license-lists')> => import('../actions/license-lists');

const statuses = ['Tentative', 'Active', 'Revoked', 'Expired', 'Cancelled'];
const phases = ['Prototype', 'Contract', 'Development', 'Production'];
const sorts = ['createdAt', 'title', 'description', 'licensor', 'licensee'];

const roleOption = (): Option =>
  new Option('--role <role>', 'only those where you are this party').choices(['Licensor', 'Licensee']);

export function addLicenseCommands(program: Command): void {
  const licenses = program.command('licenses').description('request, follow, negotiate, review and revoke licenses');

  licenses
    .command('list')
    .description('list your licenses')
    .addOption(roleOption())
    .option('--search <words>', "words of the project, an asset's title or the other party's name")
    .addOption(new Option('--status <statuses...>', 'only these statuses').choices(statuses))
    .addOption(
      new Option('--shown-as <statuses...>', 'only these display statuses').choices([
        'Requested',
        'Denied',
        ...statuses,
      ]),
    )
    .addOption(new Option('--phase <phases...>', 'only these phases').choices(phases))
    .addOption(new Option('--review <state>', 'only this review state').choices(['Open', 'Submitted', 'Denied']))
    .option('--asset <assetId>', 'only those that hold this asset')
    .addOption(new Option('--sort <field>', 'the order').choices(sorts).default('createdAt'))
    .addOption(new Option('--order <order>', 'by default newest first, and A to Z').choices(['asc', 'desc']))
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .addOption(new Option('--csv <file>', "save one role's list as CSV").conflicts('limit'))
    .option('--force', 'replace a file that exists')
    .addHelpText('after', examples('licet licenses list --role Licensor --status Tentative Active --sort title'))
    .action(async (_options, command: Command) => (await lists()).list(command.optsWithGlobals()));

  licenses
    .command('inbox')
    .description('list what waits for you, oldest first')
    .addOption(roleOption())
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .action(async (_options, command: Command) => (await lists()).inbox(command.optsWithGlobals()));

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

  addRequestCommands(licenses);
  addDealCommands(licenses);
  addDocumentCommands(licenses);
  addCertificateCommands(licenses, 'license');
  addRoyaltyCommands(licenses);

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
