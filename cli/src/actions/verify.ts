import type { CertificateCheck } from '@licet/sdk';
import { connectAsVisitor } from '../connect';
import { CliError, exitCodes } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { columns, print, printable } from '../output';
import { MB, readInput } from '../read-input';

const SERVER_LIMIT = { maxBytes: 3e6, advice: 'A server takes no more. Check it with --rpc.' };
const OWN_LIMIT = { maxBytes: 100 * MB, advice: 'No certificate is that large.' };

interface VerifyOptions extends GlobalOptions {
  rpc?: string;
  registry?: string;
  signer?: string;
}

export async function verify(path: string, options: VerifyOptions): Promise<void> {
  const asksChain = [options.rpc, options.registry, options.signer].some((option) => option !== undefined);
  const check = await (asksChain ? askChain(path, options) : askServer(path, options));
  if (!check.holds) process.exitCode = exitCodes.failed;
  print(options, { ...check, statusChecked: check.holds && !asksChain }, () => describe(check, asksChain));
}

async function askServer(path: string, options: VerifyOptions): Promise<CertificateCheck> {
  const licet = await connectAsVisitor(options);
  const file = await readInput(path, SERVER_LIMIT);
  return licet.ledger.verifyCertificate({ file: file.toString('base64') });
}

async function askChain(path: string, options: VerifyOptions): Promise<CertificateCheck> {
  // A node's address often holds its API key, which should not have to be an argument.
  const { rpc = process.env.LICET_RPC_URL, registry, signer } = options;
  if (!rpc || !registry || !signer) {
    const advice = 'Take them from a source that you trust, never from the certificate.';
    throw new CliError(`Give --rpc, --registry and --signer together. ${advice}`, 'usage');
  }
  if (!/^https?:\/\//i.test(rpc) || !URL.canParse(rpc)) throw new CliError('--rpc must be an http(s) URL.', 'usage');
  const file = await readInput(path, OWN_LIMIT);

  // These bring ethers, which nothing else in the CLI should wait for.
  const { checkCertificate } = await import('../../../common/ledger/check-certificate');
  const { chainWitness } = await import('../../../common/ledger/chain-witness');
  const { ChainError } = await import('../../../common/ledger/rpc');
  try {
    return await checkCertificate(file, chainWitness({ rpcUrl: rpc, registry, signer }));
  } catch (error) {
    if (!(error instanceof ChainError)) throw error;
    throw new CliError(`The certificate could not be checked. ${error.message}`, 'unreachable');
  }
}

function describe(check: CertificateCheck, asksChain: boolean): string {
  const { holds, fault, format, hash, anchoredAt, facts = [], notes = [] } = check;
  if (!holds) return printable(`The certificate does not hold. ${fault?.message ?? ''}`);
  const findings = [
    'The certificate holds.',
    ...(format === 'pdf' ? ['Every byte of this PDF is as it was issued, its pages included.'] : []),
    ...(asksChain ? ['Current status was not checked: the chain proves only the record and its time.'] : status(check)),
    ...notes,
  ];
  const rows = [['Trace ID', hash], ['Anchored', anchoredAt], ...facts.map(({ label, value }) => [label, value])];
  return `${findings.map(printable).join('\n')}\n\n${columns(rows)}`;
}

function status({ inForce, superseded }: CertificateCheck): string[] {
  const standing = superseded ? 'A later record supersedes this one.' : 'This is the newest record.';
  if (inForce === undefined) return [standing];
  return [inForce ? 'The license is in force.' : 'The license is no longer in force.', standing];
}
