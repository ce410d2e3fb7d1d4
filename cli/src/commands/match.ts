import type { Command } from 'commander';
import { examples } from '../options';

export function addMatchCommand(program: Command): void {
  program
    .command('match')
    .description('find the assets that pictures, sound or video were copied from')
    .argument('<inputs...>', 'files, and the URLs of media or of pages that show some')
    .addHelpText(
      'after',
      `
An input that cannot be searched does not stop the rest, and makes the exit
code 1. One that matches nothing is no failure.
${examples('licet match screenshot.png', 'licet match screenshot.png $PAGE_URL --json')}`,
    )
    .action(async (inputs: string[], _options, command: Command) =>
      (await import('../actions/match')).match(inputs, command.optsWithGlobals()),
    );
}
