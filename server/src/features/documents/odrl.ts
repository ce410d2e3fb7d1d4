// A license in the ODRL Information Model 2.2, with terms of the W3C vocabulary only. Pure.
import type { Schema } from '../../platform/api';
import { decimalAmount } from '../../platform/money';
import { allTerritories } from '../../../../common/territories';
import { covers, namedRows } from '../licenses/grants';
import { scheduleFacts, shareInWords } from './wording';

type License = Schema<'License'>;
type Asset = Schema<'LicensedAsset'>;
type Rule = Schema<'OdrlRule'>;

interface Constraint {
  leftOperand: string;
  operator: string;
  rightOperand: string | object;
  unit?: string;
}

export function odrlAgreement(license: License): Schema<'OdrlAgreement'> {
  const assets = license.assets.filter(({ status }) => status === 'Approved');
  const schedule = scheduleFacts(license.terms).map(([label, value]) => `${label}: ${value}`);
  const forbidRelease = (asset: Asset): Rule => ({ ...parties(license), target: target(asset), action: 'distribute' });
  return {
    '@context': 'http://www.w3.org/ns/odrl.jsonld',
    '@type': 'Agreement',
    uid: urn('license', license.id),
    'dct:title': license.name,
    'dct:description': [`Status: ${license.status}`, ...(license.termStartsAt ? schedule : [])].join('\n'),
    'dct:issued': typed(license.createdAt, 'dateTime'),
    'dct:modified': typed(license.updatedAt, 'dateTime'),
    'dct:replaces': license.predecessorId && { '@id': urn('license', license.predecessorId) },
    'dct:isReplacedBy': license.successorId && { '@id': urn('license', license.successorId) },
    // `use` includes `distribute`. Left unsaid, that conflict would void the whole policy.
    conflict: 'prohibit',
    permission: assets.flatMap((asset) => permissions(license, asset)),
    prohibition: license.phase === 'Production' ? undefined : assets.map(forbidRelease),
    obligation: license.termStartsAt
      ? [...payments(license), ...assets.flatMap((asset) => exclusivity(license, asset))]
      : undefined,
  };
}

function permissions(license: License, asset: Asset): Rule[] {
  const { credit } = asset.terms;
  const attribution = { action: 'attribute', attributedParty: party(license.licensor), 'dct:description': credit };
  const isEvaluation = license.phase !== 'Production';
  const purpose = [
    constraint('product', 'eq', { '@id': urn('project', license.projectId) }),
    constraint('purpose', 'eq', isEvaluation ? 'Evaluation' : license.useCase),
  ];
  return reach(license, asset).map((constraints) => ({
    ...parties(license),
    target: target(asset),
    action: 'use',
    constraint: [...purpose, ...constraints],
    duty: credit ? [attribution] : undefined,
  }));
}

/** The constraints of one rule must all hold, so each row of platforms gets a rule of its own. */
function reach(license: License, { scope }: Asset): Constraint[][] {
  const common = [
    constraint('dateTime', 'gteq', typed(license.termStartsAt ?? license.createdAt, 'dateTime')),
    constraint('dateTime', 'lt', typed(license.endedAt ?? license.expiresAt, 'dateTime')),
    ...territories(namedRows(scope.territories)),
  ];
  const rows = namedRows(scope.platforms).map(({ name, criteria, values = [] }) => [
    ...common,
    constraint('deliveryChannel', 'eq', name),
    ...(criteria === 'All'
      ? []
      : [constraint('systemDevice', criteria === 'Includes' ? 'isAnyOf' : 'isNoneOf', values)]),
  ]);
  return rows.length > 0 ? rows : [common];
}

function territories(rows: Schema<'Coverage'>[]): Constraint[] {
  const within = allTerritories.filter((code) => covers(rows, code));
  const outside = allTerritories.filter((code) => !within.includes(code));
  if (outside.length === 0) return [];
  const [operator, codes] = within.length <= outside.length ? ['isAnyOf', within] : ['isNoneOf', outside];
  const places = codes.map((code) => ({ '@id': `https://www.iso.org/obp/ui/#iso:code:3166:${code}` }));
  return [constraint('spatial', operator, places)];
}

function payments(license: License): Rule[] {
  const { revenue, fixedFee } = license.terms;
  const pay = (description: string, refinement: Constraint): Rule => ({
    ...parties(license),
    action: [{ 'rdf:value': { '@id': 'odrl:compensate' }, refinement: [refinement] }],
    'dct:description': description,
  });
  const share = pay(shareInWords(license.terms), constraint('percentage', 'eq', typed(String(revenue), 'decimal')));
  if (!fixedFee) return [share];
  const amount = constraint('payAmount', 'eq', typed(decimalAmount(fixedFee), 'decimal'));
  return [share, pay('Fixed fee', { ...amount, unit: fixedFee.currency })];
}

/** A duty falls on its assignee, which here is the licensor. */
function exclusivity(license: License, asset: Asset): Rule[] {
  if (asset.scope.exclusivity !== 'Exclusive') return [];
  return reach(license, asset).map((constraints) => ({
    assigner: party(license.licensee),
    assignee: party(license.licensor),
    target: target(asset),
    action: 'ensureExclusivity',
    constraint: [constraint('purpose', 'eq', license.useCase), ...constraints],
  }));
}

function parties({ licensor, licensee }: License): Rule {
  return { assigner: party(licensor), assignee: party(licensee) };
}

function party({ id, displayName }: Schema<'Account'>): object {
  return { '@type': 'Party', uid: urn('account', id), 'dct:title': displayName };
}

function target({ assetId, assetVersion, title, media }: Asset): object {
  return {
    '@type': 'Asset',
    uid: `${urn('asset', assetId)}:${assetVersion}`,
    'dct:title': title,
    'dct:hasPart': media.map(({ filename, sha256 }) => ({
      'dct:title': filename,
      'dct:identifier': `sha256:${sha256}`,
    })),
  };
}

function constraint(leftOperand: string, operator: string, rightOperand: Constraint['rightOperand']): Constraint {
  return { leftOperand, operator, rightOperand };
}

function typed(value: string, type: 'dateTime' | 'decimal'): object {
  return { '@value': value, '@type': `xsd:${type}` };
}

/** Not an address, so that it outlives a move to another domain. */
function urn(kind: string, id: string): string {
  return `urn:licet:${kind}:${encodeURIComponent(id)}`;
}
