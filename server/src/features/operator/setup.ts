import { ChainError } from '../../../../common/ledger/rpc';
import type { Schema } from '../../platform/api';
import { present } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import type { Letter } from '../../platform/letters';
import { readOption, writeOption } from '../../platform/options';
import { limitRate } from '../../platform/rate-limits';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { registryOwner } from '../ledger/registry';
import { renderLetter } from '../mail/send-letter';
import { DEPLOYMENT, recordAction } from './record-action';

type Finding = Pick<Schema<'SetupCheck'>, 'finding' | 'remedy'>;

const testLetter: Letter = {
  subject: 'A test mail from Licet',
  paragraphs: ['Mail from your Licet server reaches you. Check that this link leads to it.'],
  action: { label: 'Open the operator console', path: '/operator' },
};

async function checkMail({ db, mail }: Services): Promise<Finding> {
  if (!mail.delivers) {
    return {
      finding: 'Mail is written to the data folder, so invites and password resets reach nobody.',
      remedy: 'Set SMTP_URL and SMTP_FROM, restart, and send a test mail.',
    };
  }
  if ((await readOption(db, 'testedMailer')) === mail.description)
    return { finding: `${mail.description}. It passed its last test.` };
  return {
    finding: `${mail.description}. It has not passed a test.`,
    remedy: 'Send a test mail. If it fails, correct SMTP_URL and restart.',
  };
}

async function checkScanner({ scanner }: Services): Promise<Finding> {
  if (!scanner) {
    return {
      finding: 'Uploads are not scanned for malware, and each file is labelled "not scanned".',
      remedy: 'Run clamd, set CLAMD_ADDRESS to its socket or its host:port, and restart.',
    };
  }
  if (await scanner.isUp()) return { finding: `Uploads are scanned by ${scanner.description}.` };
  return {
    finding: `New files are waiting, because ${scanner.description} does not answer.`,
    remedy: 'Start clamd, or correct CLAMD_ADDRESS and restart. The files are then checked by themselves.',
  };
}

async function checkChain(services: Services): Promise<Finding> {
  const remedy = 'Set CHAIN_RPC_URL to an EVM node and CHAIN_PRIVATE_KEY to a funded account, and restart.';
  try {
    await registryOwner(services).nextNonce();
  } catch (error) {
    if (!(error instanceof ChainError)) throw error;
    return { finding: `Ledger records stay pending. ${error.message}`, remedy };
  }
  const problem = await readOption(services.db, 'chainProblem');
  if (problem?.endedAt === null && problem.code !== 'endpoint') {
    return { finding: `Ledger records stay pending. ${problem.message}`, remedy: 'See Chain, in this console.' };
  }
  return services.chain.isLocal
    ? { finding: 'Records are anchored on a local chain, which proves nothing to outsiders.', remedy }
    : { finding: `Records are anchored through ${services.chain.description}.` };
}

function checkPublicUrl({ settings: { publicUrl } }: Services): Finding {
  const finding = `Links in mail lead to ${publicUrl}.`;
  if (publicUrl.startsWith('https:')) return { finding };
  return { finding, remedy: 'Serve Licet over HTTPS, set LICET_PUBLIC_URL to that address, and restart.' };
}

async function checkFlags({ db }: Services): Promise<Finding> {
  if (await readOption(db, 'flags')) return { finding: 'An operator has reviewed them.' };
  return {
    finding: 'They have their defaults, which hide Create Project and Add to Project.',
    remedy: 'Change them, or confirm them as they are.',
  };
}

export const getSetup: Handler<'getSetup'> = async (request) => {
  const findings: [Schema<'SetupCheck'>['topic'], Finding][] = [
    ['mail', await checkMail(request)],
    ['scanner', await checkScanner(request)],
    ['chain', await checkChain(request)],
    ['public-url', checkPublicUrl(request)],
    ['flags', await checkFlags(request)],
  ];
  return {
    checks: findings.map(([topic, finding]) => ({ topic, ok: !finding.remedy, ...finding })),
    finished: (await readOption(request.db, 'setupFinished')) ?? false,
  };
};

export const finishSetup: Handler<'finishSetup'> = (request) =>
  transact(request, async (change) => {
    await writeOption(change.db, 'setupFinished', true);
    await recordAction(change, 'deployment.setup_finished', DEPLOYMENT, {});
  });

export const sendTestMail: Handler<'sendTestMail'> = async (request) => {
  const { db, actor, mail } = request;
  await limitRate(request, [['testMail', actor.userId]]);
  const { email } = present(await db('users').where({ id: actor.userId }).first(), 'user');
  const test = await tryMail(request, email);
  return transact(request, async (change) => {
    await writeOption(change.db, 'testedMailer', test.outcome === 'sent' ? mail.description : null);
    await recordAction(change, 'deployment.mail_tested', DEPLOYMENT, { outcome: test.outcome });
    return test;
  });
};

async function tryMail({ mail, settings }: Services, email: string): Promise<Schema<'MailTest'>> {
  try {
    await mail.send(renderLetter(email, testLetter, settings.publicUrl));
  } catch (error) {
    return { outcome: 'failed', message: error instanceof Error ? error.message : String(error) };
  }
  return mail.delivers
    ? { outcome: 'sent', message: `The mail server accepted a mail to ${email}. Check that it arrives.` }
    : { outcome: 'written', message: `The mail to ${email} was written to the data folder, and not sent.` };
}
