import type { Command } from 'commander';
import { calendarDay, examples, exclusivityOption, repeatable, YES } from '../options';

const actions = (): Promise<typeof import('../actions/holds')> => import('../actions/holds');

function withReachOptions(command: Command): Command {
  return command
    .option('--use-case <name>', 'a use case, or all by default; repeatable', repeatable)
    .option('--platform <name>', 'a platform, or all by default; repeatable', repeatable)
    .option('--territory <code>', 'an ISO 3166 code, or worldwide by default; repeatable', repeatable)
    .option('--from <date>', 'the first day, as 2027-03-01', calendarDay)
    .option('--to <date>', 'the last day', calendarDay);
}

function withHoldOptions(command: Command): Command {
  return withReachOptions(command).addOption(exclusivityOption());
}

export function addAvailabilityCommand(assets: Command): void {
  withReachOptions(assets.command('availability').description('show where and when an asset can still be granted'))
    .argument('<assetId>')
    .addHelpText('after', examples('licet assets availability $ASSET --use-case Games --territory JP'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).availability(id, command.optsWithGlobals()),
    );
}

export function addHoldCommands(program: Command): void {
  const holds = program
    .command('holds')
    .description('record deals made elsewhere, which count as grants')
    .addHelpText('after', examples('licet holds list $ASSET'));

  holds
    .command('list')
    .description("list an asset's holds")
    .argument('<assetId>')
    .addHelpText('after', examples('licet holds list $ASSET'))
    .action(async (assetId: string, _options, command: Command) =>
      (await actions()).list(assetId, command.optsWithGlobals()),
    );

  withHoldOptions(
    holds.command('create').description('record a hold: exclusive, from today and with no end by default'),
  )
    .argument('<assetId>')
    .argument('<name>', 'what the deal is; only you see it')
    .addHelpText('after', examples('licet holds create $ASSET "Board game" --use-case Games --territory JP'))
    .action(async (assetId: string, name: string, _options, command: Command) =>
      (await actions()).create(assetId, name, command.optsWithGlobals()),
    );

  withHoldOptions(holds.command('update').description('change a hold; what you leave out stays'))
    .argument('<assetId>')
    .argument('<holdId>')
    .option('--name <name>', 'what the deal is')
    .addHelpText('after', examples('licet holds update $ASSET $HOLD --territory JP --territory KR'))
    .action(async (assetId: string, holdId: string, _options, command: Command) =>
      (await actions()).update(assetId, holdId, command.optsWithGlobals()),
    );

  holds
    .command('release')
    .description('release a hold')
    .argument('<assetId>')
    .argument('<holdId>')
    .option(...YES)
    .addHelpText('after', examples('licet holds release $ASSET $HOLD'))
    .action(async (assetId: string, holdId: string, _options, command: Command) =>
      (await actions()).release(assetId, holdId, command.optsWithGlobals()),
    );
}
