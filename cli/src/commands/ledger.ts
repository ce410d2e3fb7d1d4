import { InvalidArgumentError, type Command } from 'commander';
import { examples, FORCE, LIMIT, OUTPUT } from '../options';

const actions = (): Promise<typeof import('../actions/certificates')> => import('../actions/certificates');

function hex(digits: number): (text: string) => string {
  return (text) => {
    if (new RegExp(`^0x[0-9a-f]{${digits}}$`, 'i').test(text)) return text.toLowerCase();
    throw new InvalidArgumentError(`Give 0x and ${digits} hexadecimal digits.`);
  };
}

export function addCertificateCommands(parent: Command, subject: 'license' | 'asset'): void {
  const exampleId = `$${subject.toUpperCase()}`;
  parent
    .command('records')
    .description(`list the ${subject}'s ledger records, newest first`)
    .argument('<id>')
    .option(...LIMIT)
    .addHelpText('after', examples(`licet ${subject}s records ${exampleId}`))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).records(subject, id, command.optsWithGlobals()),
    );

  parent
    .command('certificate')
    .description(`print the certificate of the ${subject}'s newest record, or save it as a file`)
    .argument('<id>')
    .option('--record <traceId>', 'of this earlier record', hex(64))
    .option('--pdf', 'save it as a PDF, as does an --output that ends in .pdf')
    .option(...OUTPUT)
    .option(...FORCE)
    .addHelpText('after', examples(`licet ${subject}s certificate ${exampleId} -o certificate.pdf`))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).certificate(subject, id, command.optsWithGlobals()),
    );
}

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
