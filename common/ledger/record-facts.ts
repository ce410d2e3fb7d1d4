// The outline of a record in words, alike on the check page and in the terminal.
import { z } from 'zod';

const party = z.object({ id: z.string(), displayName: z.string() });
const asset = z.object({
  id: z.string(),
  title: z.string(),
  version: z.number(),
  files: z.array(z.object({ filename: z.string(), sha256: z.string() })),
});
const license = z.object({
  id: z.string(),
  revision: z.number(),
  status: z.string(),
  project: z.object({ name: z.string(), useCase: z.string() }),
  licensor: party,
  licensee: party,
  assets: z.array(asset),
  contract: z.object({ sha256: z.string() }).nullable(),
  expiresAt: z.string(),
  endedAt: z.string().nullable(),
});
const outline = z.object({
  kind: z.string(),
  asset: asset.extend({ ownerId: z.string() }).optional(),
  license: license.optional(),
});

const KINDS: Record<string, string> = {
  'asset.published': 'Asset published',
  'license.granted': 'License granted',
  'license.activated': 'License activated',
  'license.amended': 'License amended',
  'license.ended': 'License ended',
};

export interface RecordFact {
  label: string;
  value: string;
}

export function kindInWords(kind: string): string {
  return KINDS[kind] ?? kind;
}

/** A Tentative license is in force too, which an outsider could take for leave to ship. */
export function statusInWords(status: string): string {
  return status === 'Tentative' ? 'Tentative: for evaluation, not yet cleared for launch' : status;
}

export function moment(timestamp: string): string {
  return `${timestamp.slice(0, 10)} ${timestamp.slice(11, 19)} UTC`;
}

/** Empty for a record of a shape that this release does not know. Such a certificate can still hold. */
export function recordFacts(record: unknown): RecordFact[] {
  const known = outline.safeParse(record).data;
  if (!known) return [];
  const facts = [['Record', kindInWords(known.kind)], ...ofAsset(known), ...ofLicense(known)] as const;
  return facts.map(([label, value]) => ({ label, value }));
}

function ofAsset({ asset }: z.infer<typeof outline>): [string, string][] {
  if (!asset) return [];
  return [
    ['Title', asset.title],
    ['Asset', `${asset.id}, version ${asset.version}`],
    ['Owner', `Account ${asset.ownerId}`],
    ...asset.files.map(({ filename, sha256 }): [string, string] => ['File', `${filename} (SHA-256 ${sha256})`]),
  ];
}

function ofLicense({ license }: z.infer<typeof outline>): [string, string][] {
  if (!license) return [];
  return [
    ['License', `${license.id}, revision ${license.revision}`],
    ['Licensor', license.licensor.displayName],
    ['Licensee', license.licensee.displayName],
    ['Project', license.project.name],
    ['Use case', license.project.useCase],
    ['Contract', license.contract ? `SHA-256 ${license.contract.sha256}` : 'None was approved'],
    ['Status then', statusInWords(license.status)],
    license.endedAt ? ['Ended', moment(license.endedAt)] : ['Term ends', moment(license.expiresAt)],
    ...license.assets.map(({ title, version }): [string, string] => ['Asset', `${title} (version ${version})`]),
  ];
}
