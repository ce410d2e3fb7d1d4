// What the PDF of a certificate shows. Pure.
import { kindInWords, moment, statusInWords } from '../../../../common/ledger/record-facts';
import type { Schema } from '../../platform/api';
import type { RecordContent } from '../../platform/database/tables/ledger';
import type { AssetSnapshot, LicenseSnapshot } from '../../platform/events/catalogue';
import type { Block, PdfDocument } from '../../platform/pdf/content';
import { fact, hashedFile, party } from '../documents/blocks';
import { type Fact, scheduleFacts, scopeFacts } from '../documents/wording';

export function certificatePages(
  certificate: Schema<'Certificate'>,
  record: RecordContent,
  { network, local }: Schema<'BlockchainSummary'>,
  origin: string,
): Omit<PdfDocument, 'createdAt'> {
  const { hash, anchor } = certificate;
  const title = 'license' in record ? 'License certificate' : 'Publication certificate';
  const stated = `${kindInWords(record.kind)} on ${moment(record.occurredAt)}.`;
  const leadsTo =
    'license' in record ? 'it was anchored, and whether the license is in force today' : 'it was anchored';
  return {
    title,
    footer: `Trace ID ${hash}`,
    attachment: {
      name: 'certificate.json',
      type: 'application/json',
      content: Buffer.from(JSON.stringify(certificate)),
    },
    blocks: [
      { kind: 'title', text: title },
      { kind: 'subheading', text: 'license' in record ? record.license.project.name : record.asset.title },
      { kind: 'paragraph', text: `${stated} A later record may supersede this one.` },

      { kind: 'heading', text: 'Proof' },
      ...(local ? [paragraph('This record is on a local chain, which proves nothing to outsiders.')] : []),
      fact(['Anchored', moment(anchor.anchoredAt)]),
      { kind: 'fact', label: 'Network', value: network, notes: [`Transaction ${anchor.transactionHash}`] },
      fact(['Registry', anchor.registry]),
      fact(['Signer', anchor.signer]),
      {
        kind: 'qr',
        // Anyone who sees the page can scan it, so it holds nothing but the public Trace ID.
        url: `${origin}/ledger/${hash}`,
        text:
          `The code leads to the public record, which shows when ${leadsTo}. It does not prove what these pages ` +
          `say. For that, check this file, unchanged, at ${origin}/ledger/verify or with "licet verify". ` +
          'A printout cannot be checked.',
      },

      ...('license' in record ? licenseBlocks(record.license) : publicationBlocks(record.asset)),
      { kind: 'note', text: 'The whole record, its proof and the signature are attached as certificate.json.' },
    ],
  };
}

function licenseBlocks(license: LicenseSnapshot): Block[] {
  const { id, revision, status, project, contract, termStartsAt, expiresAt, endedAt, assets } = license;
  const term: Fact[] = termStartsAt ? [['Term', `${moment(termStartsAt)} to ${moment(expiresAt)}`]] : [];
  const end: Fact[] = endedAt ? [['Ended', moment(endedAt)]] : [];
  return [
    { kind: 'heading', text: 'License' },
    party('Licensor', license.licensor),
    party('Licensee', license.licensee),
    { kind: 'fact', label: 'Project', value: project.name, notes: [`Project ${project.id}`] },
    fact(['Use case', project.useCase]),
    {
      kind: 'fact',
      label: 'Status then',
      value: statusInWords(status),
      notes: [`License ${id}, revision ${revision}`],
    },
    ...[...term, ...end].map(fact),
    contract
      ? { kind: 'fact', label: 'Contract', value: contract.id, notes: [`SHA-256 ${contract.sha256}`] }
      : fact(['Contract', 'None was approved']),

    { kind: 'heading', text: 'Schedule' },
    ...scheduleFacts(license.terms).map(fact),

    { kind: 'heading', text: 'Assets' },
    ...(assets.length === 0 ? [paragraph('None.')] : []),
    ...assets.flatMap((asset): Block[] => [
      { kind: 'subheading', text: asset.title },
      ...assetBlocks(asset, scopeFacts(asset.scope)),
    ]),
  ];
}

function publicationBlocks(asset: AssetSnapshot): Block[] {
  return [{ kind: 'heading', text: 'Asset' }, ...assetBlocks(asset, [['Owner', `Account ${asset.ownerId}`]])];
}

function assetBlocks({ type, id, version, files }: Omit<AssetSnapshot, 'ownerId'>, facts: Fact[]): Block[] {
  return [fact(['Asset', `${type} ${id}, version ${version}`]), ...facts.map(fact), ...files.map(hashedFile)];
}

function paragraph(text: string): Block {
  return { kind: 'paragraph', text };
}
