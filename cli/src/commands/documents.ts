import { Option, type Command } from 'commander';
import { examples, FORCE, LIMIT, OUTPUT, repeatable } from '../options';

const actions = (): Promise<typeof import('../actions/documents')> => import('../actions/documents');

export function addDocumentCommands(licenses: Command): void {
  licenses
    .command('download')
    .description("save a license's files as a ZIP, with the credits and the terms")
    .argument('<id>')
    .option('--asset <assetId>', 'only this asset; repeatable', repeatable)
    .option('--whole-project', "the assets of the project's other licenses too")
    .option(...OUTPUT)
    .option(...FORCE)
    .addHelpText('after', examples('licet licenses download $LICENSE --whole-project -o art.zip'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).download(id, command.optsWithGlobals()),
    );

  licenses
    .command('schedule-a')
    .description('save the Schedule A as a PDF, or file it as the contract')
    .argument('<id>')
    .addOption(new Option('--as-contract', 'file it as the contract').conflicts(['output', 'force']))
    .option(...OUTPUT)
    .option(...FORCE)
    .addHelpText(
      'after',
      examples(
        'licet licenses schedule-a $LICENSE -o schedule-a.pdf',
        'licet licenses schedule-a $LICENSE --as-contract',
      ),
    )
    .action(async (id: string, _options, command: Command) =>
      (await actions()).scheduleA(id, command.optsWithGlobals()),
    );

  licenses
    .command('odrl')
    .description('print a license as an ODRL 2.2 agreement')
    .argument('<id>')
    .addHelpText('after', examples('licet licenses odrl $LICENSE'))
    .action(async (id: string, _options, command: Command) => (await actions()).odrl(id, command.optsWithGlobals()));
}

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description("show, export or check a license's audit trail, or your account's")
    .argument('[licenseId]')
    .option(...LIMIT)
    .addOption(new Option('--csv <file>', 'save all of it as CSV').conflicts(['limit', 'verify']))
    .option(...FORCE)
    .addOption(new Option('--verify', 'check it, and fail unless it is intact').conflicts('limit'))
    .addOption(new Option('--known-hash <hash>', 'check that it still holds this hash').implies({ verify: true }))
    .addHelpText('after', examples('licet audit $LICENSE --verify', 'licet audit --csv audit.csv'))
    .action(async (id: string | undefined, _options, command: Command) =>
      (await actions()).audit(id, command.optsWithGlobals()),
    );
}
