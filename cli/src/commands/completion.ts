import { Argument, type Command } from 'commander';
import { examples } from '../options';

export function addCompletionCommands(program: Command): void {
  program
    .command('completion')
    .description('print the script that completes commands and flags in your shell')
    .addArgument(new Argument('<shell>', 'your shell').choices(['bash', 'zsh', 'fish']))
    .addHelpText('after', examples('licet completion bash', 'licet completion fish > licet.fish'))
    .action(async (shell: 'bash' | 'zsh' | 'fish', _options, command: Command) =>
      (await import('../actions/completion')).printScript(shell, command.optsWithGlobals()),
    );

  // The scripts call this at each Tab, so they never fall behind the installed version.
  program
    .command('__complete', { hidden: true })
    .argument('[words...]')
    .action(async (words: string[]) => {
      const { complete } = await import('../complete');
      for (const { word, description } of complete(program, words)) process.stdout.write(`${word}\t${description}\n`);
    });
}
