// An event in words. Pure.
import type { Schema } from '../../platform/api';
import type { LicenseEventData } from '../../platform/events/catalogue';
import type { LoggedEvent } from '../../platform/events/log';
import { amountInWords } from '../../platform/money';
import { scheduleFacts } from '../documents/wording';
import { voidedEvents } from '../notifications/void-kinds';
import { monthInWords } from '../royalties/months';

type MoneyEvent = Extract<LoggedEvent, { type: `${'statement' | 'payment'}.${string}` }>;

/** An event's data may hold more than its audience is shown, so only these fields are ever read out. */
const SHOWN = ['name', 'title', 'url', 'changed', 'change', 'visibility', 'role', 'environment', 'issuer'];

/** `license.asset_added` reads "License asset added". */
export function actionOf(type: string): string {
  const words = type.replace(/[._]/g, ' ').replace(/^api/, 'API');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function detailsOf(event: LoggedEvent, trailId: string): string[] {
  if (isOfLicense(event)) {
    const details = ofLicense(event.data);
    return trailId === event.subjectId ? details : [event.data.license.project.name, ...details];
  }
  if (event.type === 'asset.published') return [event.data.asset.title, `Version ${event.data.asset.version}`];
  if (event.type === 'void.created') return [event.data.name, voidedEvents(event.data), `“${event.data.reason}”`];
  if (event.type === 'trace_key.replaced') return [event.data.environment, `“${event.data.reason}”`];
  if (event.type === 'finding.overridden') {
    const { title, override } = event.data;
    return [title, override === undefined ? 'Override cleared' : override ? 'Authorized' : 'Not Authorized'];
  }
  if (isOfMoney(event)) {
    const details = ofMoney(event.data);
    return trailId === event.data.licenseId ? details : [event.data.projectName, ...details];
  }
  const { data } = event;
  if ('startsOn' in data) return [data.name, data.exclusivity, `${data.startsOn} to ${data.endsOn ?? 'no end'}`];
  if ('pdfSha256' in data) {
    const { url, recipientName, status, date, note, pdfSha256 } = data;
    const step = date ? [date, `Status: ${status}`, ...(note ? [`“${note}”`] : [])] : [`PDF SHA-256 ${pdfSha256}`];
    return [url, `To ${recipientName}`, ...step];
  }
  if ('parent' in data) return [data.asset.title, `Derived from ${data.parent.title}`];
  if ('assetCount' in data) return [data.assetCount === 1 ? '1 asset' : `${data.assetCount} assets`];
  return Object.entries<unknown>({ ...event.data }).flatMap(([field, value]) =>
    SHOWN.includes(field) && typeof value === 'string' ? value : [],
  );
}

/** The member of an organization whom the event is about. */
export function memberOf({ type, data }: LoggedEvent): string | undefined {
  return type.startsWith('organization.') && 'userId' in data ? data.userId : undefined;
}

function isOfLicense(event: LoggedEvent): event is LoggedEvent<Schema<'LicenseEventType'>> {
  return event.type.startsWith('license.');
}

export function isOfMoney(event: LoggedEvent): event is MoneyEvent {
  return event.type.startsWith('statement.') || event.type.startsWith('payment.');
}

function ofMoney(data: MoneyEvent['data']): string[] {
  if ('month' in data) return [monthInWords(data.month), `${amountInWords({ ...data, amount: data.due })} due`];
  const { paidOn, reference, reason } = data;
  return [amountInWords(data), `Paid on ${paidOn}`, reference, reason && `“${reason}”`].flatMap(
    (detail) => detail || [],
  );
}

function ofLicense(data: LicenseEventData): string[] {
  const { assetTitle, contractName, url, amendmentKind, phase, outcome, previousTerms, terms, expiresAt, comment } =
    data;
  const before = new Map(previousTerms && scheduleFacts(previousTerms));
  const changes = (previousTerms && terms ? scheduleFacts(terms) : [])
    .filter(([label, value]) => before.get(label) !== value)
    .map(([label, value]) => `${label}: ${value} (was: ${before.get(label) ?? 'not set'})`);
  const decision = outcome && (phase ? `${phase}: ${outcome}` : outcome);
  const details = [
    assetTitle,
    contractName,
    url,
    amendmentKind,
    decision,
    ...changes,
    expiresAt && `Expires ${expiresAt}`,
  ];
  return [...details, comment && `“${comment}”`].flatMap((detail) => detail || []);
}
