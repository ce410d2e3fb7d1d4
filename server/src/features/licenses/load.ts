import { licensesVisibleTo } from '../../access/visibility';
import { byId, groupBy, present, unique } from '../../platform/collections';
import { projectsById } from '../../platform/database/by-id';
import type { Queryable } from '../../platform/database/connection';
import { prepareLookups } from '../../platform/database/lookup';
import type {
  AmendmentRow,
  ContractRow,
  LicenseAssetRow,
  LicenseRow,
  ProjectLinkRow,
  ProjectRow,
  ReviewRow,
} from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import type { Deal } from './deal';

export async function findLicense({ db, actor }: Context, id: string): Promise<LicenseRow> {
  return found(await db('licenses').where({ id }).where(licensesVisibleTo(actor.accountId)).first(), 'license');
}

export async function findDeal(context: Context, id: string): Promise<Deal> {
  return loadDeal(context.db, await findLicense(context, id));
}

/** Locks are taken in one order: a project, then its licenses, then their assets. */
export async function lockDeal({ db, actor }: Change<Context>, id: string): Promise<Deal> {
  const license = await db('licenses').where({ id }).where(licensesVisibleTo(actor.accountId)).forUpdate().first();
  return loadDeal(db, found(license, 'license'));
}

export async function loadDeal(db: Queryable, license: LicenseRow): Promise<Deal> {
  return present((await loadDeals(db, [license]))[0], 'deal');
}

export const loadLinks = prepareLookups<ProjectLinkRow>('project_id', (db, projectIds) =>
  db('project_links').whereIn('project_id', projectIds).whereNull('deleted_at').orderBy(['created_at', 'id']),
);

const loadHeldAssets = prepareLookups<LicenseAssetRow>('license_id', (db, ids) =>
  db('license_assets').whereIn('license_id', ids).whereNull('removed_at').orderBy(['added_in', 'asset_id']),
);

const loadContracts = prepareLookups<ContractRow>('license_id', (db, ids) =>
  db('license_contracts').whereIn('license_id', ids).whereNull('deleted_at').orderBy('added_in', 'desc'),
);

const loadReviews = prepareLookups<ReviewRow>('license_id', (db, ids) =>
  db('license_reviews').whereIn('license_id', ids).orderBy('added_in'),
);

const loadProposals = prepareLookups<AmendmentRow>('license_id', (db, ids) =>
  db('license_amendments').whereIn('license_id', ids).where({ status: 'Proposed' }),
);

/** The contracts on file, and the withdrawn ones that a review judged. */
export async function withJudgedContracts(db: Queryable, deals: Deal[]): Promise<Map<string, ContractRow>> {
  const onFile = byId(deals.flatMap((deal) => deal.contracts));
  const judged = deals.flatMap((deal) => deal.reviews).flatMap((review) => review.contract_id ?? []);
  const withdrawn = judged.filter((id) => !onFile.has(id));
  if (withdrawn.length === 0) return onFile;
  return byId([...onFile.values(), ...(await db('license_contracts').whereIn('id', withdrawn))]);
}

/** The same few queries, however many licenses there are. */
export async function loadDeals(db: Queryable, licenses: LicenseRow[]): Promise<Deal[]> {
  const projectIds = unique(licenses.map((license) => license.project_id));
  return loadDealsOn(db, licenses, await projectsById(db, projectIds), await loadLinks(db, projectIds));
}

/** For a caller that has read the licenses' projects and their links. */
export async function loadDealsOn(
  db: Queryable,
  licenses: LicenseRow[],
  projectRows: ProjectRow[],
  linkRows: ProjectLinkRow[],
): Promise<Deal[]> {
  const ids = licenses.map((license) => license.id);
  const perLicense = <Row extends { license_id: string }>(rows: Row[]): Map<string, Row[]> =>
    groupBy(rows, (row) => row.license_id);

  const projects = byId(projectRows);
  const links = groupBy(linkRows, (link) => link.project_id);
  const assets = perLicense(await loadHeldAssets(db, ids));
  const contracts = perLicense(await loadContracts(db, ids));
  const reviews = perLicense(await loadReviews(db, ids));
  const proposals = perLicense(await loadProposals(db, ids));

  return licenses.map((license) => ({
    license,
    project: present(projects.get(license.project_id), 'project'),
    links: links.get(license.project_id) ?? [],
    assets: assets.get(license.id) ?? [],
    contracts: contracts.get(license.id) ?? [],
    reviews: reviews.get(license.id) ?? [],
    proposal: proposals.get(license.id)?.[0],
  }));
}
