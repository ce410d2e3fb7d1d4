import {
  Party,
  type DisplayStatus,
  type InboxItem,
  type InboxKind,
  type License,
  type LicenseSortField,
  type LicenseStatus,
  type Phase,
  type ReviewState,
  type SortOrder,
} from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, table } from '../output';
import { saveFile } from '../save-file';

interface InboxOptions extends GlobalOptions {
  role?: Party;
  limit?: number;
}

interface ListOptions extends InboxOptions {
  search?: string;
  status?: LicenseStatus[];
  shownAs?: DisplayStatus[];
  phase?: Phase[];
  review?: ReviewState;
  asset?: string;
  sort: LicenseSortField;
  order?: SortOrder;
  csv?: string;
  force?: boolean;
}

const sortKeys: Record<LicenseSortField, (license: License) => string> = {
  createdAt: (license) => license.createdAt,
  title: (license) => license.name,
  description: (license) => license.description,
  licensor: (license) => license.licensor.displayName,
  licensee: (license) => license.licensee.displayName,
};

export async function list(options: ListOptions): Promise<void> {
  const { role, search, status, phase, review: reviewState, asset: assetId, sort: sortField, limit } = options;
  const sortOrder = options.order ?? (sortField === 'createdAt' ? 'desc' : 'asc');
  const licet = await connect(options);
  const filter = {
    search,
    status,
    displayStatus: options.shownAs,
    phase,
    reviewState,
    assetId,
    sortField,
    sortOrder,
  };
  if (options.csv) {
    if (!role) throw new CliError('Add --role: a CSV holds your licenses as one party.', 'usage');
    return saveFile(await licet.licenses.getCsvLink(role, filter), { ...options, output: options.csv });
  }
  const roles = role ? [role] : Object.values(Party);
  const byRole = await Promise.all(
    roles.map((party) => take(licet.licenses.list(party, { ...filter, count: PAGE_SIZE }), limit)),
  );

  const licenses = byRole.flat();
  // The server orders each role's list. Only two lists need merging.
  if (byRole.filter((found) => found.length > 0).length > 1) {
    const [key, sign] = [sortKeys[sortField], sortOrder === 'asc' ? 1 : -1];
    licenses.sort((one, other) => sign * key(one).localeCompare(key(other), 'en', { sensitivity: 'base' }));
  }
  const results = licenses.slice(0, limit);
  print(options, { results }, () =>
    table(results, 'No licenses.', {
      id: (license) => license.id,
      status: (license) => license.status,
      phase: (license) => license.phase,
      review: (license) => license.reviewState,
      project: (license) => license.name,
      licensed: ({ role, licensor, licensee }) =>
        role === 'Licensor' ? `to ${licensee.displayName}` : `from ${licensor.displayName}`,
    }),
  );
}

const subjects: Record<InboxKind, (license: License) => string> = {
  Submission: ({ phase }) => `${phase} review`,
  PendingAssets: ({ assets }) => `Pending assets: ${assets.filter(({ status }) => status === 'Pending').length}`,
  Derivative: () => 'A derivative to approve',
  Location: () => 'A location to accept',
  Proposal: ({ openAmendment }) => `${openAmendment?.kind ?? 'Amendment'} proposal`,
  ScheduleChange: () => "Licensor's changes",
  Denial: ({ phase }) => `${phase} denied`,
  NextStep: ({ phase }) => `${phase} to submit`,
};

export async function inbox(options: InboxOptions): Promise<void> {
  const licet = await connect(options);
  const results = await take(licet.licenses.listInbox({ role: options.role, count: PAGE_SIZE }), options.limit);
  print(options, { results }, () =>
    table(results, 'Nothing waits for you.', {
      waited: describeWait,
      what: ({ kind, license }) => subjects[kind](license),
      license: ({ license }) => license.id,
      project: ({ license }) => license.name,
      from: ({ license }) => (license.role === 'Licensor' ? license.licensee : license.licensor).displayName,
    }),
  );
}

function describeWait({ waitingSeconds }: InboxItem): string {
  const minutes = Math.floor(waitingSeconds / 60);
  if (minutes < 60) return `${minutes}m`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / (24 * 60))}d`;
}
