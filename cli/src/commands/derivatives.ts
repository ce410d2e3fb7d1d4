import { Option, type Command } from 'commander';
import { COMMENT, examples, LIMIT, YES } from '../options';

const actions = (): Promise<typeof import('../actions/derivatives')> => import('../actions/derivatives');

export function addDerivativeCommands(program: Command): void {
  const derivatives = program
    .command('derivatives')
    .description("get or give approval for work that derives from another owner's")
    .addHelpText('after', examples('licet derivatives list'));

  derivatives
    .command('list')
    .description('list the requests that you made and received')
    .option('--waiting', 'only those that wait for your answer')
    .option(...LIMIT)
    .addHelpText('after', examples('licet derivatives list --waiting'))
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  derivatives
    .command('request')
    .description("ask the parent's owner to approve your asset")
    .argument('<assetId>')
    .option(...COMMENT)
    .addHelpText('after', examples('licet derivatives request $ASSET --comment "A winter version."'))
    .action(async (assetId: string, _options, command: Command) =>
      (await actions()).request(assetId, command.optsWithGlobals()),
    );

  derivatives
    .command('review')
    .description('let a derivative be Public, or deny that; its owner may ask again')
    .argument('<requestId>')
    .addOption(new Option('--approve', 'approve it').conflicts('deny'))
    .option('--deny', 'deny it')
    .option(...COMMENT)
    .addHelpText('after', examples('licet derivatives review $REQUEST --approve'))
    .action(async (id: string, _options, command: Command) => (await actions()).review(id, command.optsWithGlobals()));

  derivatives
    .command('withdraw')
    .description('withdraw your request, or your approval')
    .argument('<requestId>')
    .option(...COMMENT)
    .option(...YES)
    .addHelpText('after', examples('licet derivatives withdraw $REQUEST'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).withdraw(id, command.optsWithGlobals()),
    );
}
