import type { Command } from 'commander';
import { examples, hex } from '../options';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check a certificate, without signing in, and fail unless it holds')
    .argument('<certificate>', 'a JSON or PDF file, or - for standard input')
    .option('--rpc <url>', 'ask this chain node instead of the server; LICET_RPC_URL can stand in for it')
    .option('--registry <address>', 'with --rpc: the registry that you trust', hex(40))
    .option('--signer <address>', 'with --rpc: the signer that you trust', hex(40))
    .addHelpText(
      'after',
      examples(
        'licet verify received.pdf --url $URL',
        'licet verify received.pdf --rpc $RPC --registry $REGISTRY --signer $SIGNER',
      ),
    )
    .action(async (file: string, _options, command: Command) =>
      (await import('../actions/verify')).verify(file, command.optsWithGlobals()),
    );
}
