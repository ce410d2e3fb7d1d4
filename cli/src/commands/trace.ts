import type { Command } from 'commander';
import { examples } from '../options';
import { addTraceEventCommands } from './trace-events';

export function addTraceCommands(program: Command): void {
  const trace = program
    .command('trace')
    .description('check entitlements, and report, import and list usage and revenue')
    .addHelpText('after', examples('licet trace events --project $PROJECT'));

  trace
    .command('entitlements')
    .argument('[assetIds...]', 'only these assets')
    .description('show what the trace key in LICET_CLIENT_ID and LICET_CLIENT_SECRET may use now')
    .addHelpText('after', examples('licet trace entitlements', 'licet trace entitlements $ASSET --json'))
    .action(async (assetIds: string[], _options, command: Command) =>
      (await import('../actions/entitlements')).entitlements(assetIds, command.optsWithGlobals()),
    );

  addTraceEventCommands(trace);
}
