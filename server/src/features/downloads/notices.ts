// The two text files that travel with downloaded assets. Pure.
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { toJson } from '../../platform/database/json';
import { oneLine } from '../../platform/text';
import type { AcceptedTerms } from '../documents/accepted-terms';
import { type Fact, scheduleFacts, scopeFacts } from '../documents/wording';
import type { Deal } from '../licenses/deal';
import { scheduleOf, scopeOf } from '../licenses/schedule';
import type { EntitledAsset } from './entitled-assets';

export interface PackedAsset extends EntitledAsset {
  files: (Schema<'LicensedFile'> & { path: string })[];
}

export interface PackedLicense {
  deal: Deal;
  licensor: string;
  licensee: string;
  assets: PackedAsset[];
  acceptedTerms: AcceptedTerms[];
}

export function creditsText(licenses: PackedLicense[]): string {
  const credits = licenses.flatMap(({ licensor, assets }) =>
    assets.map(({ frozen }) =>
      factLines([
        ['Asset', frozen.title],
        ['Owner', licensor],
        ['Credit', frozen.terms.credit || 'None is required.'],
      ]),
    ),
  );
  return paragraphs([heading('Credits', '='), ...credits]);
}

export function termsText(licenses: PackedLicense[], preparedAt: number): string {
  return paragraphs([
    heading('Terms', '='),
    `As they stood at ${iso(preparedAt)}. A license can since have been amended or have ended.`,
    ...licenses.flatMap(licenseTerms),
  ]);
}

function licenseTerms({ deal, licensor, licensee, assets, acceptedTerms }: PackedLicense): string[] {
  const { license, project } = deal;
  return [
    heading(`License ${license.id}`, '='),
    factLines([
      ['Licensor', licensor],
      ['Licensee', licensee],
      ['Project', project.name],
      ['Use case', license.use_case],
      ['Entitlement', license.status === 'Active' ? 'Production' : 'Evaluation only. Not for release.'],
      ['Expires', iso(license.expires_at)],
    ]),
    heading(license.term_starts_at === null ? 'Schedule, not agreed yet' : 'Schedule', '-'),
    factLines(scheduleFacts(scheduleOf(deal))),
    heading('Assets', '-'),
    ...assets.map(({ assetId, version, frozen, files }) =>
      factLines([
        ['Asset', `${frozen.title} (${assetId}), version ${version}`],
        ...scopeFacts(scopeOf(license, { frozen: toJson(frozen) })),
        ...files.map(({ path, sha256 }): Fact => ['File', `${path} (SHA-256 ${sha256})`]),
      ]),
    ),
    ...acceptedTerms.flatMap(({ name, revision, text, link }) => [
      heading(`${oneLine(name)}, revision ${revision}`, '-'),
      [text, link].filter(Boolean).join('\n\n'),
    ]),
  ];
}

function factLines(facts: Fact[]): string {
  return facts.map(([label, value]) => `${label}: ${oneLine(value)}`).join('\n');
}

function heading(text: string, rule: string): string {
  return `${text}\n${rule.repeat(text.length)}`;
}

function paragraphs(texts: string[]): string {
  return `${texts.join('\n\n')}\n`;
}
