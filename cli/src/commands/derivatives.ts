import type { Command } from 'commander';
import { positiveInteger } from '../options';

const actions = (): Promise<typeof import('../actions/derivatives')> => import('../actions/derivatives');

export function addDerivativeCommands(program: Command): void {
  const derivatives = program
    .command('derivatives')
    .description("get or give approval for work that derives from another owner's");

  derivatives
    .command('list')
    .description('list the requests that you made and received')
    .option('--waiting', 'only those that wait for your answer')
    .option('--limit <count>', 'stop after this many', positiveInteger)
    .action(async (_options, command: Command) => (await actions()).list(command.optsWithGlobals()));

  derivatives
    .command('request')
    .description("ask the parent's owner to approve your asset")
    .argument('<assetId>')
    .option('--comment <text>', 'shown to the other party')
    .action(async (assetId: string, _options, command: Command) =>
      (await actions()).request(assetId, command.optsWithGlobals()),
    );

  for (const [answer, description] of [
    ['approve', 'let a derivative be Public'],
    ['deny', 'deny a request'],
    ['withdraw', 'withdraw your request, or your approval'],
  ] as const) {
    derivatives
      .command(answer)
      .description(description)
      .argument('<id>', 'of the request')
      .option('--comment <text>', 'shown to the other party')
      .action(async (id: string, _options, command: Command) =>
        (await actions()).decide(answer, id, command.optsWithGlobals()),
      );
  }
}
