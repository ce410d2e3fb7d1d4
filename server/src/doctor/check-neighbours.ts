// The checks of the programs and services that Licet calls.
import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { formatEther } from 'ethers';
import { pino } from 'pino';
import { ZipFile } from 'yazl';
import { isDevelopmentChain } from '../../../common/ledger/development-chains';
import { findAnvil } from '../adapters/chain/anvil-binary';
import { openChain } from '../adapters/chain/chain';
import { findFfmpeg } from '../adapters/ffmpeg';
import { verifySmtp } from '../adapters/mail';
import { clamdScanner } from '../adapters/scanner/clamd';
import type { Scanner } from '../adapters/scanner/scanner';
import { type Config, scannerAddress, withScannerFound } from '../config';
import { ACCOUNTS } from '../demo/catalog/accounts';
import { anchorsPaidBy } from '../features/ledger/chain-status';
import { SECOND } from '../platform/clock';
import type { Queryable } from '../platform/database/connection';
import { readOption } from '../platform/options';
import { fault, ok, type Verdict, warning } from './finding';

const FEW_ANCHORS = 100;

export async function checkRedis({ REDIS_URL }: Config): Promise<Verdict> {
  if (!REDIS_URL) return ok('There is none, so each process counts its own rate limits.');
  const redis = await (await import('../adapters/redis/redis')).openRedis(REDIS_URL, pino({ enabled: false }));
  try {
    await redis.check();
    return ok(`${redis.description} answers.`);
  } finally {
    await redis.close();
  }
}

export async function checkScanner(config: Config, db: Queryable | undefined): Promise<Verdict> {
  const address = scannerAddress(await withScannerFound(config));
  if (address) {
    const scanner = clamdScanner(address);
    if (!(await scanner.isUp())) throw new Error(`${scanner.description} does not answer, so new files wait.`);
    if (!(await passesEncrypted(scanner))) return ok(`${scanner.description} answers.`);
    return warning(
      `${scanner.description} calls an encrypted archive clean, though it cannot look inside.`,
      'Put AlertEncrypted yes and AlertExceedsMax yes into clamd.conf, and restart it.',
    );
  }
  const isDemo = await db?.('users').where({ email: ACCOUNTS.studio.email }).first('id');
  const remedy = 'Run clamd, and set CLAMD_ADDRESS to its socket or its host:port.';
  return config.LICET_ALLOW_UNSCANNED || isDemo
    ? warning('There is none, so files are labelled "not scanned".', remedy)
    : fault('There is none, so only the demo will start.', `${remedy} Or set LICET_ALLOW_UNSCANNED=true.`);
}

/** A clamd with its stock settings does. */
async function passesEncrypted(scanner: Scanner): Promise<boolean> {
  const zip = new ZipFile();
  zip.addBuffer(randomBytes(32), 'test.bin', { compress: false });
  zip.end();
  const bytes = await buffer(zip.outputStream);
  // The flag that says "encrypted", in the entry and in the index.
  for (const at of [6, bytes.lastIndexOf('PK\x01\x02') + 8]) bytes.writeUInt8(bytes.readUInt8(at) | 1, at);
  return (await scanner.scan(Readable.from([bytes]), bytes.length)).outcome === 'clean';
}

export async function checkChain(config: Config, db: Queryable | undefined): Promise<Verdict> {
  const remedy = 'Set CHAIN_RPC_URL to a public EVM chain and CHAIN_PRIVATE_KEY to a funded account.';
  if (!config.CHAIN_RPC_URL) {
    return findAnvil()
      ? warning('Records are anchored on a local chain, which proves nothing to outsiders.', remedy)
      : fault('There is no local chain for this platform, so records stay pending.', remedy);
  }

  const chain = await openChain({ rpcUrl: config.CHAIN_RPC_URL, privateKey: config.CHAIN_PRIVATE_KEY });
  try {
    // Only the local chain signs with the deployment's own key.
    const owner = chain.owner(new Uint8Array());
    const [{ chainId }, balance, { going }] = await Promise.all([owner.nextNonce(), owner.balance(), owner.market()]);
    const anchors = anchorsPaidBy(balance, going);
    const finding = `Chain ${chainId} at ${chain.description}. Its balance of ${formatEther(balance)} pays for about ${anchors} transactions.`;
    if (anchors < FEW_ANCHORS) return (anchors === 0 ? fault : warning)(finding, `Send funds to ${owner.address}.`);

    const problem = db && (await readOption(db, 'chainProblem'));
    if (problem?.endedAt === null && problem.code === 'fee-cap') {
      return fault(problem.message, 'Raise CHAIN_MAX_FEE_GWEI and restart, or wait for lower fees.');
    }
    return isDevelopmentChain(chainId) ? warning(`${finding} It is a development chain.`, remedy) : ok(finding);
  } finally {
    await chain.close();
  }
}

export async function checkMail({ SMTP_URL }: Config): Promise<Verdict> {
  if (!SMTP_URL) {
    return warning('Mail is written to the data folder, and its links are printed.', 'Set SMTP_URL and SMTP_FROM.');
  }
  await verifySmtp(SMTP_URL);
  return ok(`SMTP at ${new URL(SMTP_URL).host} lets us in. No mail was sent.`);
}

export async function checkFfmpeg({ FFMPEG_PATH }: Config): Promise<Verdict> {
  const ffmpeg = await findFfmpeg(FFMPEG_PATH, 5 * SECOND);
  if (!ffmpeg) {
    return warning('There is none, so audio and video get no previews or matches.', 'Install it, or set FFMPEG_PATH.');
  }
  const encoders = (await ffmpeg.run([], ['-encoders'])).bytes.toString();
  const lacking = ['libx264', 'aac'].filter((name) => !encoders.includes(` ${name} `));
  if (lacking.length === 0) return ok(`${ffmpeg.description} runs.`);
  return fault(`${ffmpeg.description} cannot encode with ${lacking.join(' or ')}.`, 'Install a build that can.');
}

/** Only warnings: the doctor may run before the first start, or where the public address cannot be reached. */
export async function checkPublicUrl({ LICET_PUBLIC_URL: url }: Config): Promise<Verdict> {
  const remedy = 'Serve Licet over HTTPS, and set LICET_PUBLIC_URL to that address.';
  if (!url) return warning('It is not set, so links in mail are built on HOST and PORT.', remedy);

  const request = { redirect: 'manual', signal: AbortSignal.timeout(5 * SECOND) } as const;
  const status = await fetch(`${url}/api/health`, request).then(
    (answer) => answer.status,
    () => undefined,
  );
  if (status !== 200) {
    return warning(
      `${url}/api/health ${status ? `answers ${status}` : 'cannot be reached from here'}.`,
      'If Licet is running, check the name, its certificate and the proxy.',
    );
  }
  return url.startsWith('https:') ? ok(`${url} is ready.`) : warning(`${url} is ready, but not encrypted.`, remedy);
}
