import { Option, type Command } from 'commander';
import { examples, positiveInteger } from '../options';

const actions = (): Promise<typeof import('../actions/documents')> => import('../actions/documents');

const OUTPUT = ['-o, --output <file>', 'where to save it'] as const;
const FORCE = ['--force', 'replace a file that exists'] as const;

export function addDocumentCommands(licenses: Command): void {
  licenses
    .command('download')
    .description("save a license's files as a ZIP, with the credits and the terms")
    .argument('<id>')
    .option('--asset <assetIds...>', 'only these assets')
    .option('--whole-project', "the assets of the project's other licenses too")
    .option(...OUTPUT)
    .option(...FORCE)
    .addHelpText('after', examples('licet licenses download k3Zp8QwN1xRb7TfA --whole-project -o art.zip'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).download(id, command.optsWithGlobals()),
    );

  licenses
    .command('schedule-a')
    .description('save the Schedule A as a PDF, or file it as the contract')
    .argument('<id>')
    .addOption(new Option('--file', 'file it as the contract').conflicts(['output', 'force']))
    .option(...OUTPUT)
    .option(...FORCE)
    .action(async (id: string, _options, command: Command) =>
      (await actions()).scheduleA(id, command.optsWithGlobals()),
    );

  licenses
    .command('odrl')
    .description('print a license as an ODRL 2.2 agreement')
    .argument('<id>')
    .action(async (id: string, _options, command: Command) => (await actions()).odrl(id, command.optsWithGlobals()));
}

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description("show, export or check a license's audit trail, or your account's")
    .argument('[licenseId]')
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .addOption(new Option('--csv <file>', 'save all of it as CSV').conflicts(['limit', 'verify']))
    .option(...FORCE)
    .addOption(new Option('--verify', 'check it, and fail unless it is intact').conflicts('limit'))
    .addOption(new Option('--known-hash <hash>', 'check that it still holds this hash').implies({ verify: true }))
    .addHelpText('after', examples('licet audit k3Zp8QwN1xRb7TfA --verify', 'licet audit --csv audit.csv'))
    .action(async (id: string | undefined, _options, command: Command) =>
      (await actions()).audit(id, command.optsWithGlobals()),
    );
}
