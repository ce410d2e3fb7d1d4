import { Option, type Command } from 'commander';
import { examples, FORCE, OUTPUT, repeatable } from '../options';

const actions = (): Promise<typeof import('../actions/documents')> => import('../actions/documents');

export function addDocumentCommands(licenses: Command): void {
  licenses
    .command('download')
    .description("save a license's files as a ZIP, with the credits and the terms")
    .argument('<licenseId>')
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
    .argument('<licenseId>')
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
    .argument('<licenseId>')
    .addHelpText('after', examples('licet licenses odrl $LICENSE'))
    .action(async (id: string, _options, command: Command) => (await actions()).odrl(id, command.optsWithGlobals()));
}
