import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, positiveInteger, repeatable } from '../options';

const actions = (): Promise<typeof import('../actions/deals')> => import('../actions/deals');

export function percent(text: string): number {
  if (!/^\d{1,3}(\.\d{1,2})?%?$/.test(text)) throw new InvalidArgumentError('Give a percentage, such as 17.5.');
  return Number.parseFloat(text);
}

function withScheduleOptions(command: Command): Command {
  return command
    .argument('<id>')
    .option('--share <percent>', "the licensor's share of revenue", percent)
    .option('--months <count>', 'the term, counted from contract approval', positiveInteger)
    .addOption(new Option('--exclusivity <kind>').choices(['Exclusive', 'Non-exclusive']))
    .option('--terms <file>', 'a JSON file with any fields of the schedule')
    .option('--comment <text>', 'shown to the other party');
}

/** The `licenses` commands by which the parties negotiate. */
export function addDealCommands(licenses: Command): void {
  withScheduleOptions(licenses.command('schedule').description('show or change the schedule before contract approval'))
    .option('--accept <revision>', "accept the licensor's changes, as they are in that revision", positiveInteger)
    .addHelpText('after', examples('licet licenses schedule k3Zp8QwN1xRb7TfA --share 17.5 --months 18'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).schedule(id, command.optsWithGlobals()),
    );

  withScheduleOptions(licenses.command('amend').description('propose an amendment, a renewal or a successor'))
    .option('--add <assetId>', 'add an asset, or move to its newest version (repeatable)', repeatable)
    .option('--remove <assetId>', 'take an asset off (repeatable)', repeatable)
    .option('--successor', 'propose a new license in place of this expired one')
    .addHelpText('after', examples('licet licenses amend k3Zp8QwN1xRb7TfA --months 24 --comment "One more year."'))
    .action(async (id: string, _options, command: Command) => (await actions()).amend(id, command.optsWithGlobals()));

  licenses
    .command('amendments')
    .description('list the proposals with what each changes, or answer one')
    .argument('<id>')
    .addOption(new Option('--accept <amendmentId>').conflicts(['decline', 'withdraw']))
    .addOption(new Option('--decline <amendmentId>').conflicts('withdraw'))
    .option('--withdraw <amendmentId>')
    .option('--comment <text>', 'shown to the other party')
    .addHelpText('after', examples('licet licenses amendments k3Zp8QwN1xRb7TfA --accept 7TfAk3Zp8QwN1xRb'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).amendments(id, command.optsWithGlobals()),
    );

  licenses
    .command('extend')
    .description('give the creator more time before contract approval')
    .argument('<id>')
    .argument('<days>', 'added to the time that is left', positiveInteger)
    .action(async (id: string, days: number, _options, command: Command) =>
      (await actions()).extend(id, days, command.optsWithGlobals()),
    );

  licenses
    .command('comment')
    .description('write to the other party')
    .argument('<id>')
    .argument('<text>')
    .action(async (id: string, text: string, _options, command: Command) =>
      (await actions()).comment(id, text, command.optsWithGlobals()),
    );
}
