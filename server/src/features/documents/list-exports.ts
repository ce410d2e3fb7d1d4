// Each export pages through its list's own handler, so the two cannot disagree on filters, order or access.
import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { unique } from '../../platform/collections';
import { type Columns, writeCsv } from '../../platform/csv';
import type { Handler } from '../../platform/handler';
import { inMajorUnits } from '../../platform/money';
import type { Page, PageRequest } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { linkToGenerated } from '../files/generated-files';
import { listLicenses } from '../licenses/get-licenses';
import { listLicenseeProjects, listLicensorProjects } from '../projects/get-projects';
import { coverageInWords } from './wording';

const PAGE_SIZE = 100;
const MAX_ROWS = 10_000;

const LICENSE_COLUMNS: Columns<Schema<'License'>> = {
  Project: (license) => license.name,
  Licensor: (license) => license.licensor.displayName,
  Licensee: (license) => license.licensee.displayName,
  Status: (license) => license.status,
  'Display status': (license) => license.displayStatus,
  Phase: (license) => license.phase,
  Review: (license) => license.reviewState,
  'Use case': (license) => license.useCase,
  Assets: (license) => titlesOf(license.assets),
  'Revenue share (%)': ({ terms }) => terms.revenue,
  'Revenue basis': ({ terms }) => terms.revenueBasis,
  'Revenue scope': ({ terms }) => terms.revenueScope,
  'Fixed fee': ({ terms }) => terms.fixedFee && inMajorUnits(terms.fixedFee.amount, terms.fixedFee.currency),
  Currency: ({ terms }) => terms.fixedFee?.currency,
  Exclusivity: ({ terms }) => terms.exclusivity,
  Platforms: ({ terms }) => coverageInWords(terms.platforms, 'All platforms'),
  Territories: ({ terms }) => coverageInWords(terms.territories, 'Worldwide'),
  'Differs by asset': ({ terms }) => terms.variesByAsset.join('; '),
  'Term (months)': ({ terms }) => terms.termOfContractInMonths,
  'Created (UTC)': (license) => spreadsheetTime(license.createdAt),
  'Term starts (UTC)': (license) => spreadsheetTime(license.termStartsAt),
  'Expires (UTC)': (license) => spreadsheetTime(license.expiresAt),
  'Ended (UTC)': (license) => spreadsheetTime(license.endedAt),
  'License ID': (license) => license.id,
  'Project ID': (license) => license.projectId,
};

const PROJECT_COLUMNS: Columns<Schema<'Project'>> = {
  Name: (project) => project.name,
  Description: (project) => project.description,
  Creator: (project) => project.owner.displayName,
  'Use case': (project) => project.useCase,
  Status: (project) => project.status,
  Phase: (project) => project.phase,
  Licensors: ({ licenses }) => unique(licenses.map(({ licensor }) => licensor.displayName)).join('; '),
  Assets: (project) => titlesOf(project.assets),
  'Created (UTC)': (project) => spreadsheetTime(project.createdAt),
  'Project ID': (project) => project.id,
};

export const getLicensesCsvLink: Handler<'getLicensesCsvLink'> = (request) => {
  const pages = allPages((page) => listLicenses({ ...request, query: { ...request.query, ...page } }));
  return linkToGenerated(request, {
    filename: `licenses-as-${request.path.party.toLowerCase()}-${isoDate(request.clock.now())}.csv`,
    needs: 'licenses:read',
    content: writeCsv(LICENSE_COLUMNS, pages),
  });
};

export const getProjectsCsvLink: Handler<'getProjectsCsvLink'> = (request) => {
  const { role = 'Licensee', ...filters } = request.query;
  const list = role === 'Licensor' ? listLicensorProjects : listLicenseeProjects;
  const pages = allPages((page) => list({ ...request, query: { ...filters, ...page } }));
  return linkToGenerated(request, {
    filename: `projects-as-${role.toLowerCase()}-${isoDate(request.clock.now())}.csv`,
    needs: 'projects:read',
    content: writeCsv(PROJECT_COLUMNS, pages),
  });
};

async function* allPages<Row>(read: (page: PageRequest) => Promise<Page<Row>>): AsyncGenerator<Row[]> {
  let lastId: string | undefined;
  for (let rows = 0; rows < MAX_ROWS; rows += PAGE_SIZE) {
    const { results, next } = await read({ count: PAGE_SIZE, lastId });
    yield results;
    if (next === null) return;
    lastId = next;
  }
  throw new Problem('too-large', 'An export holds up to 10,000 rows. Narrow the list with its filters.');
}

function titlesOf(assets: Schema<'LicensedAsset'>[]): string {
  return assets.map(({ title, status }) => (status === 'Approved' ? title : `${title} (${status})`)).join('; ');
}

/** Excel takes this form for a date, and the ISO one for text. */
function spreadsheetTime(timestamp: string | undefined): string | undefined {
  return timestamp?.slice(0, 19).replace('T', ' ');
}
