import type { Command } from 'commander';
import { COMMENT, examples, FORCE, OUTPUT, YES } from '../options';

const actions = (): Promise<typeof import('../actions/contracts')> => import('../actions/contracts');

export function addContractCommands(licenses: Command): void {
  const contracts = licenses
    .command('contracts')
    .description("upload, list, download and withdraw a license's contracts")
    .addHelpText('after', examples('licet licenses contracts list $LICENSE'));

  contracts
    .command('upload')
    .description('file a PDF as the contract; the newest is the one that is reviewed')
    .argument('<licenseId>')
    .argument('<file>', 'a PDF of up to 50 MB')
    .option('--name <name>', "the contract's name; the file's by default")
    .option('--document-id <id>', 'your own reference')
    .option(...COMMENT)
    .addHelpText('after', examples('licet licenses contracts upload $LICENSE contract.pdf --document-id LQ-7'))
    .action(async (id: string, file: string, _options, command: Command) =>
      (await actions()).upload(id, file, command.optsWithGlobals()),
    );

  contracts
    .command('list')
    .description("list a license's contracts, newest first")
    .argument('<licenseId>')
    .addHelpText('after', examples('licet licenses contracts list $LICENSE'))
    .action(async (id: string, _options, command: Command) => (await actions()).list(id, command.optsWithGlobals()));

  contracts
    .command('download')
    .description('save a contract')
    .argument('<licenseId>')
    .argument('[contractId]', 'by default the approved one, or else the newest')
    .option(...OUTPUT)
    .option(...FORCE)
    .addHelpText('after', examples('licet licenses contracts download $LICENSE -o signed.pdf'))
    .action(async (id: string, contractId: string | undefined, _options, command: Command) =>
      (await actions()).download(id, contractId, command.optsWithGlobals()),
    );

  contracts
    .command('withdraw')
    .description('withdraw a contract that you filed, before it is approved')
    .argument('<licenseId>')
    .argument('<contractId>')
    .option(...YES)
    .addHelpText('after', examples('licet licenses contracts withdraw $LICENSE $CONTRACT'))
    .action(async (id: string, contractId: string, _options, command: Command) =>
      (await actions()).withdraw(id, contractId, command.optsWithGlobals()),
    );
}
