import { Option, type Command } from 'commander';
import { examples, FORCE, hex, LIMIT } from '../options';

const actions = (): Promise<typeof import('../actions/certificates')> => import('../actions/certificates');

export function addCertificateCommands(parent: Command, subject: 'license' | 'asset'): void {
  const exampleId = `$${subject.toUpperCase()}`;
  parent
    .command('records')
    .description(`list the ${subject}'s ledger records, newest first`)
    .argument(`<${subject}Id>`)
    .option(...LIMIT)
    .addHelpText('after', examples(`licet ${subject}s records ${exampleId}`))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).records(subject, id, command.optsWithGlobals()),
    );

  parent
    .command('certificate')
    .description(`print the certificate of the ${subject}'s newest record, or save it as a file`)
    .argument(`<${subject}Id>`)
    .option('--record <traceId>', 'of this earlier record', hex(64))
    .addOption(new Option('--pdf <file>', 'save it as a PDF').conflicts('output'))
    .option('-o, --output <file>', 'save it as JSON, or as a PDF if the name ends in .pdf')
    .option(...FORCE)
    .addHelpText('after', examples(`licet ${subject}s certificate ${exampleId} --pdf certificate.pdf`))
    .action(async (id: string, _options, command: Command) =>
      (await actions()).certificate(subject, id, command.optsWithGlobals()),
    );
}
