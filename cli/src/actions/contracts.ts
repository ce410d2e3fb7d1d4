import type { Contract } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { print, printable, showProgress, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';
import { MB, readUpload } from '../read-input';
import { saveFile, type SaveOptions } from '../save-file';

const LIMIT = { maxBytes: 50 * MB };

interface UploadOptions extends GlobalOptions {
  name?: string;
  documentId?: string;
  comment?: string;
}

export async function upload(licenseId: string, file: string, options: UploadOptions): Promise<void> {
  const pdf = await readUpload(file, LIMIT, 'contract.pdf');
  const { name = pdf.name, documentId, comment: notes } = options;
  const licet = await connect(options);
  const { path } = await licet.files.upload(pdf, {
    onProgress: ({ sentBytes, totalBytes }) => showProgress(`Sending: ${Math.floor((100 * sentBytes) / totalBytes)}%`),
  });
  showProgress('');
  const contract = await licet.licenses.addContract(licenseId, { name, path, documentId, notes });
  print(options, contract, () => printable(`Filed "${contract.name}" as contract ${contract.id}.`));
}

export async function list(licenseId: string, options: GlobalOptions): Promise<void> {
  const { contracts: results } = await (await connect(options)).licenses.get(licenseId);
  print(options, { results }, () =>
    table(results, 'No contracts.', {
      id: (contract) => contract.id,
      filed: (contract) => contract.createdAt,
      by: (contract) => contract.party,
      status: statusOf,
      name: (contract) => contract.name,
    }),
  );
}

function statusOf({ approved, deletedAt, scheduleA }: Contract): string {
  if (approved) return 'Approved';
  if (deletedAt) return 'Withdrawn';
  return scheduleA === 'Outdated' ? scheduleA : 'Filed';
}

export async function download(
  licenseId: string,
  contractId: string | undefined,
  options: GlobalOptions & SaveOptions,
): Promise<void> {
  const { licenses } = await connect(options);
  const standing = async (): Promise<Contract> => {
    const { contracts } = await licenses.get(licenseId);
    const contract = contracts.find(({ approved }) => approved) ?? contracts.find(({ deletedAt }) => !deletedAt);
    if (!contract) throw new CliError('This license has no contract yet.');
    return contract;
  };
  await saveFile(await licenses.getContractLink(licenseId, contractId ?? (await standing()).id), options);
}

export async function withdraw(
  licenseId: string,
  contractId: string,
  options: GlobalOptions & ConfirmOptions,
): Promise<void> {
  const { licenses } = await connect(options);
  await confirm(options, `Withdraw the contract ${contractId}?`);
  print(options, await licenses.removeContract(licenseId, contractId), () => 'Withdrawn.');
}
