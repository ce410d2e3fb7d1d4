import { Option, type Command } from 'commander';
import { COMMENT, examples, FORCE, LIMIT, oneOf, PHASES, positiveInteger, roleOption, someOf, YES } from '../options';
import { addContractCommands } from './contracts';
import { addDealCommands } from './deals';
import { addDocumentCommands } from './documents';
import { addCertificateCommands } from './certificates';
import { addLocationCommands } from './locations';
import { addRequestCommands } from './requests';
import { addRoyaltyCommands } from './royalties';

const actions = (): Promise<typeof import('../actions/licenses')> => import('../actions/licenses');
const lists = (): Promise<typeof import('../actions/license-lists')> => import('../actions/license-lists');

const statuses = ['Tentative', 'Active', 'Revoked', 'Expired', 'Cancelled'];
const sorts = ['createdAt', 'title', 'description', 'licensor', 'licensee'];

export function addLicenseCommands(program: Command): void {
  const licenses = program
    .command('licenses')
    .description('request, review and revoke licenses, and settle their royalties')
    .addHelpText('after', examples('licet licenses inbox', 'licet licenses get $LICENSE'));

  licenses
    .command('list')
    .description('list your licenses, newest first')
    .addOption(roleOption())
    .option('--search <words>', "words of the project, an asset's title or the other party's name")
    .addOption(someOf('--status <status>', 'only this status', statuses))
    .addOption(
      someOf('--shown-as <status>', 'as --status, with Requested and Denied told apart from Tentative', [
        'Requested',
        'Denied',
        ...statuses,
      ]),
    )
    .addOption(someOf('--phase <phase>', 'only this phase', PHASES))
    .addOption(oneOf('--review <state>', 'only this review state', ['Open', 'Submitted', 'Denied']))
    .option('--asset <assetId>', 'only those that hold this asset')
    .addOption(oneOf('--sort <field>', "what to sort by; title is the project's name", sorts).default('createdAt'))
    .addOption(oneOf('--order <order>', 'by default newest first, and A to Z', ['asc', 'desc']))
    .option(...LIMIT)
    .addOption(new Option('--csv <file>', "save one role's list as CSV").conflicts('limit'))
    .option(...FORCE)
    .addHelpText('after', examples('licet licenses list --role Licensor --status Active --sort title'))
    .action(async (_options, command: Command) => (await lists()).list(command.optsWithGlobals()));

  licenses
    .command('inbox')
    .description('list what waits for you, oldest first')
    .addOption(roleOption())
    .option(...LIMIT)
    .addHelpText('after', examples('licet licenses inbox --role Licensor'))
    .action(async (_options, command: Command) => (await lists()).inbox(command.optsWithGlobals()));

  licenses
    .command('get')
    .description('show a license with its assets, submissions and reviews')
    .argument('<licenseId>')
    .addHelpText('after', examples('licet licenses get $LICENSE'))
    .action(async (id: string, _options, command: Command) => (await actions()).get(id, command.optsWithGlobals()));

  licenses.commandsGroup('From request to launch:');
  addRequestCommands(licenses);
  addContractCommands(licenses);

  licenses
    .command('review')
    .description('approve or deny a phase, or a Pending asset')
    .argument('<licenseId>')
    .addOption(new Option('--approve', 'move the license to its next phase, for good').conflicts('deny'))
    .option('--deny', 'ask the licensee for a new submission')
    .addOption(
      oneOf(
        '--phase <phase>',
        "the phase that you decide, where Development is the web app's Build; a script must name it or the revision",
        PHASES.slice(0, -1),
      ),
    )
    .option('--revision <number>', 'fail if it has changed since this revision', positiveInteger)
    .addOption(new Option('--asset <assetId>', 'decide on this Pending asset instead').conflicts(['phase', 'revision']))
    .option(...COMMENT)
    .option(...YES)
    .addHelpText(
      'after',
      examples(
        'licet licenses review $LICENSE --phase Prototype --deny --comment "No credit."',
        'licet licenses review $LICENSE --phase Prototype --approve',
      ),
    )
    .action(async (id: string, _options, command: Command) =>
      (await import('../actions/review')).review(id, command.optsWithGlobals()),
    );

  licenses.commandsGroup('Between the parties:');
  addDealCommands(licenses);
  addLocationCommands(licenses);
  licenses.commandsGroup('Files and proof:');
  addDocumentCommands(licenses);
  addCertificateCommands(licenses, 'license');
  licenses.commandsGroup('Royalties:');
  addRoyaltyCommands(licenses);

  licenses.commandsGroup('Ending a license:');
  licenses
    .command('revoke')
    .description('end a license for good; downloads and entitlements stop at once')
    .argument('<licenseId>')
    .option('--asset <assetId>', 'revoke only this asset')
    .option('--reason <text>', 'shown to the licensee')
    .option(...YES)
    .addHelpText('after', examples('licet licenses revoke $LICENSE --reason "Used outside the territory."'))
    .action(async (id: string, _options, command: Command) => (await actions()).revoke(id, command.optsWithGlobals()));

  licenses
    .command('cancel')
    .description('give up a license that you hold, for good')
    .argument('<licenseId>')
    .option('--reason <text>', 'shown to the licensor')
    .option(...YES)
    .addHelpText('after', examples('licet licenses cancel $LICENSE --reason "The game is shelved."'))
    .action(async (id: string, _options, command: Command) => (await actions()).cancel(id, command.optsWithGlobals()));
}
