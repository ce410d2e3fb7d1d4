import { Option, type Command } from 'commander';
import { examples, repeatable } from '../options';

const actions = (): Promise<typeof import('../actions/holds')> => import('../actions/holds');

function withReachOptions(command: Command): Command {
  return command
    .option('--use-case <name>', 'all by default (repeatable)', repeatable)
    .option('--platform <name>', 'all by default (repeatable)', repeatable)
    .option('--territory <code>', 'an ISO 3166 code; worldwide by default (repeatable)', repeatable)
    .option('--from <date>', 'the first day, as 2027-03-01')
    .option('--to <date>', 'the last day');
}

function withHoldOptions(command: Command): Command {
  return withReachOptions(command).addOption(
    new Option('--exclusivity <kind>').choices(['Exclusive', 'Non-exclusive']),
  );
}

export function addAvailabilityCommand(assets: Command): void {
  withReachOptions(assets.command('availability').description('show where and when an asset can still be granted'))
    .argument('<id>')
    .addHelpText('after', examples('licet assets availability k3Zp8QwN1xRb7TfA --use-case Games --territory JP'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).availability(id, command.optsWithGlobals()),
    );
}

export function addHoldCommands(program: Command): void {
  const holds = program.command('holds').description('record deals made elsewhere, which count as grants');

  holds
    .command('list')
    .description("list an asset's holds")
    .argument('<assetId>')
    .action(async (assetId: string, _options, command: Command) =>
      (await actions()).list(assetId, command.optsWithGlobals()),
    );

  withHoldOptions(
    holds.command('create').description('record a hold: exclusive, from today and with no end by default'),
  )
    .argument('<assetId>')
    .argument('<name>', 'what the deal is; only you see it')
    .addHelpText('after', examples('licet holds create k3Zp8QwN1xRb7TfA "Board game" --use-case Games --to 2028-06-30'))
    .action(async (assetId: string, name: string, _options, command: Command) =>
      (await actions()).create(assetId, name, command.optsWithGlobals()),
    );

  withHoldOptions(holds.command('edit').description('change a hold; what you leave out stays'))
    .argument('<assetId>')
    .argument('<holdId>')
    .option('--name <text>')
    .action(async (assetId: string, holdId: string, _options, command: Command) =>
      (await actions()).edit(assetId, holdId, command.optsWithGlobals()),
    );

  holds
    .command('release')
    .description('release a hold')
    .argument('<assetId>')
    .argument('<holdId>')
    .action(async (assetId: string, holdId: string, _options, command: Command) =>
      (await actions()).release(assetId, holdId, command.optsWithGlobals()),
    );
}
