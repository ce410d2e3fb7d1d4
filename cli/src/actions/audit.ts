import type { AuditVerification } from '@licet/sdk';
import { connect } from '../connect';
import { exitCodes } from '../exit-codes';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, printable, table } from '../output';
import { saveFile, type SaveOptions } from '../save-file';

interface AuditOptions extends GlobalOptions, SaveOptions {
  limit?: number;
  csv?: string;
  verify?: boolean;
  knownHash?: string;
}

export async function audit(id: string | undefined, options: AuditOptions): Promise<void> {
  const { audit: trails } = await connect(options);
  const { csv, knownHash } = options;
  const ofAccount = id === undefined;
  if (csv) {
    const link = await (ofAccount ? trails.getCsvLinkForAccount() : trails.getCsvLinkForLicense(id));
    return saveFile(link, { ...options, output: csv });
  }
  if (options.verify) {
    const verdict = await (ofAccount
      ? trails.verifyForAccount({ knownHash })
      : trails.verifyForLicense(id, { knownHash }));
    if (!verdict.intact) process.exitCode = exitCodes.failed;
    print(options, verdict, () => describeVerdict(verdict));
    return;
  }

  const page = { count: PAGE_SIZE };
  const results = await take(ofAccount ? trails.listForAccount(page) : trails.listForLicense(id, page), options.limit);
  print(options, { results }, () =>
    table(results, 'No entries.', {
      number: (entry) => entry.number,
      time: (entry) => entry.createdAt,
      person: (entry) => entry.user?.displayName ?? 'The system',
      account: (entry) => entry.account?.displayName,
      action: (entry) => entry.action,
      details: (entry) => entry.details.join(' · '),
    }),
  );
}

function describeVerdict({ intact, entries, latestHash = 'none', fault }: AuditVerification): string {
  return printable(intact ? `Intact. Entries: ${entries}. Latest hash: ${latestHash}` : `Not intact. ${fault ?? ''}`);
}
