// What a Schedule A says. Pure.
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { Block, PdfDocument } from '../../platform/pdf/content';
import type { AcceptedTerms } from './accepted-terms';
import { fact, hashedFile, party } from './blocks';
import { type Fact, scheduleFacts, scopeFacts } from './wording';

type License = Schema<'License'>;

const GRANT =
  'The licensor permits the licensee to use the assets listed here in the project, for its use case only, on the ' +
  'terms of this schedule. Until the licensor has approved a build, that use is for evaluation and development only.';

export function scheduleA(license: License, accepted: AcceptedTerms[], now: number): PdfDocument {
  const assets = license.assets.filter(({ status }) => status === 'Approved' || status === 'Pending');
  return {
    title: `Schedule A: ${license.name}`,
    footer: `Schedule A · License ${license.id}, revision ${license.revision} · ${moment(iso(now))}`,
    createdAt: now,
    blocks: [
      { kind: 'title', text: 'Schedule A' },
      { kind: 'subheading', text: license.name },
      { kind: 'paragraph', text: standing(license) },

      { kind: 'heading', text: '1. Parties and project' },
      party('Licensor', license.licensor),
      party('Licensee', license.licensee),
      { kind: 'fact', label: 'Project', value: license.name, notes: [`Project ${license.projectId}`] },
      fact(['Use case', license.useCase]),

      { kind: 'heading', text: '2. Grant and terms' },
      { kind: 'paragraph', text: GRANT },
      ...[...scheduleFacts(license.terms), ...dates(license)].map(fact),

      { kind: 'heading', text: '3. Accepted terms of use' },
      ...accepted.map(({ id, name, revision, acceptedAt }): Block => {
        return {
          kind: 'fact',
          label: moment(iso(acceptedAt)),
          value: name,
          notes: [`Revision ${revision} (ID ${id})`],
        };
      }),

      { kind: 'heading', text: '4. Assets' },
      ...(assets.length > 0
        ? assets.flatMap((asset) => assetBlocks(asset, accepted))
        : [{ kind: 'paragraph', text: 'None.' } as const]),
    ],
  };
}

function standing({ status, endedAt, termStartsAt }: License): string {
  if (endedAt) return `This license ended on ${moment(endedAt)} (${status}). It permits nothing after that time.`;
  return termStartsAt
    ? 'The terms in force, with every amendment that the parties have accepted.'
    : 'These terms take effect when the licensee has accepted them and the licensor has approved the contract.';
}

function dates({ termStartsAt, expiresAt }: License): Fact[] {
  if (!termStartsAt) return [];
  return [
    ['Term starts', moment(termStartsAt)],
    ['Term ends', moment(expiresAt)],
  ];
}

function assetBlocks(asset: Schema<'LicensedAsset'>, accepted: AcceptedTerms[]): Block[] {
  const { termsOfService: terms } = asset;
  const termsName = accepted.find(({ id }) => id === terms.id)?.name ?? terms.id;
  const facts: Fact[] = [
    ['Asset', `${asset.assetType} ${asset.assetId}, version ${asset.assetVersion}`],
    ...scopeFacts(asset.scope),
    ['Credit', asset.terms.credit || 'None is required'],
    ['Terms of use', `${termsName}, revision ${terms.revision}`],
  ];
  if (asset.status === 'Pending') facts.unshift(['Condition', 'Licensed only once the licensor approves this asset']);
  return [
    { kind: 'subheading', text: asset.title },
    ...facts.map(fact),
    { kind: 'fact', label: 'Accepted by', value: asset.acceptedBy.displayName, notes: [moment(asset.createdAt)] },
    ...asset.media.map(hashedFile),
  ];
}

function moment(timestamp: string): string {
  return `${timestamp.slice(0, 10)} ${timestamp.slice(11, 16)} UTC`;
}
