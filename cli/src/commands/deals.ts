import type { Command } from 'commander';
import { COMMENT, examples, exclusivityOption, percent, positiveInteger, repeatable, YES } from '../options';

const actions = (): Promise<typeof import('../actions/deals')> => import('../actions/deals');

function withScheduleOptions(command: Command): Command {
  return command
    .option('--share <percent>', "the licensor's share of revenue", percent)
    .option('--months <count>', 'the term, counted from contract approval', positiveInteger)
    .addOption(exclusivityOption())
    .option('--terms <file>', 'a JSON file with any fields of the schedule')
    .option(...COMMENT);
}

/** The `licenses` commands by which the parties negotiate. */
export function addDealCommands(licenses: Command): void {
  withScheduleOptions(licenses.command('schedule').description('show or change the schedule before contract approval'))
    .argument('<licenseId>')
    .option('--accept <revision>', "accept the licensor's changes, as they are in that revision", positiveInteger)
    .addHelpText('after', examples('licet licenses schedule $LICENSE --share 17.5 --months 18'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).schedule(id, command.optsWithGlobals()),
    );

  addAmendmentCommands(
    licenses
      .command('amendments')
      .description('propose and answer changes after contract approval')
      .addHelpText('after', examples('licet licenses amendments list $LICENSE')),
  );

  licenses
    .command('extend')
    .description('give the licensee more time before contract approval')
    .argument('<licenseId>')
    .argument('<days>', 'added to the time that is left', positiveInteger)
    .addHelpText('after', examples('licet licenses extend $LICENSE 30'))
    .action(async (id: string, days: number, _options, command: Command) =>
      (await actions()).extend(id, days, command.optsWithGlobals()),
    );

  licenses
    .command('comment')
    .description('write to the other party')
    .argument('<licenseId>')
    .argument('<text>')
    .addHelpText('after', examples('licet licenses comment $LICENSE "The new build is on its way."'))
    .action(async (id: string, text: string, _options, command: Command) =>
      (await actions()).comment(id, text, command.optsWithGlobals()),
    );
}

function addAmendmentCommands(amendments: Command): void {
  amendments
    .command('list')
    .description("list a license's proposals, with what each changes")
    .argument('<licenseId>')
    .addHelpText('after', examples('licet licenses amendments list $LICENSE'))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).listAmendments(id, command.optsWithGlobals()),
    );

  withScheduleOptions(amendments.command('propose').description('propose an amendment, a renewal or a successor'))
    .argument('<licenseId>')
    .option('--add-asset <assetId>', 'add an asset, or move to its newest version; repeatable', repeatable)
    .option('--remove-asset <assetId>', 'take an asset off; repeatable', repeatable)
    .option('--successor', 'propose a new license in place of this expired one')
    .addHelpText('after', examples('licet licenses amendments propose $LICENSE --months 24'))
    .action(async (id: string, _options, command: Command) => (await actions()).propose(id, command.optsWithGlobals()));

  for (const [answer, description] of [
    ['accept', "accept the other party's proposal, which changes the deal"],
    ['decline', "decline the other party's proposal"],
    ['withdraw', 'withdraw your proposal'],
  ] as const) {
    amendments
      .command(answer)
      .description(description)
      .argument('<licenseId>')
      .argument('<amendmentId>')
      .option(...COMMENT)
      .option(...YES)
      .addHelpText('after', examples(`licet licenses amendments ${answer} $LICENSE $AMENDMENT`))
      .action(async (id: string, amendmentId: string, _options, command: Command) =>
        (await actions()).answerProposal(answer, id, amendmentId, command.optsWithGlobals()),
      );
  }
}
