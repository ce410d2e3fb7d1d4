import type { Licet, OwnRecord } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, printJson, table } from '../output';
import { saveFile, type SaveOptions } from '../save-file';

type Subject = 'license' | 'asset';

interface CertificateOptions extends GlobalOptions, SaveOptions {
  record?: string;
  pdf?: string;
}

function listRecords(licet: Licet, subject: Subject, id: string, limit?: number): Promise<OwnRecord[]> {
  return take((subject === 'license' ? licet.licenses : licet.assets).listRecords(id, { count: PAGE_SIZE }), limit);
}

export async function records(
  subject: Subject,
  id: string,
  options: GlobalOptions & { limit?: number },
): Promise<void> {
  const results = await listRecords(await connect(options), subject, id, options.limit);
  print(options, { results }, () =>
    table(results, 'No records yet.', {
      time: (record) => record.occurredAt,
      kind: (record) => record.kind,
      [subject === 'license' ? 'revision' : 'version']: (record) => record.revision ?? record.version,
      status: (record) => record.status,
      'trace id': (record) => record.hash,
    }),
  );
}

export async function certificate(subject: Subject, id: string, options: CertificateOptions): Promise<void> {
  const licet = await connect(options);
  const hash = await chooseRecord(licet, subject, id, options.record);
  const output = options.pdf ?? options.output;
  const format = options.pdf || /\.pdf$/i.test(output ?? '') ? 'pdf' : 'json';
  if (output) await saveFile(await licet.ledger.getCertificateLink(hash, { format }), { ...options, output });
  else printJson(await licet.ledger.getCertificate(hash));
}

async function chooseRecord(licet: Licet, subject: Subject, id: string, wanted?: string): Promise<string> {
  // This call also refuses while a change that was just made has no record yet.
  if (subject === 'license' && !wanted) return (await licet.licenses.getCertificate(id)).hash;
  const all = await listRecords(licet, subject, id, wanted ? undefined : 1);
  const record = all.find(({ hash }) => !wanted || hash === wanted);
  if (record) return record.hash;
  throw new CliError(
    wanted
      ? `This ${subject} has no such record. "licet ${subject}s records ${id}" lists them.`
      : 'This asset has no record yet. It gets one when it is published.',
  );
}
