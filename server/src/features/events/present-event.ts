// The log's events as programs get them, by webhook and by list. Pure, so that both give the same body at any time.
import contract from '../../generated/openapi.json';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { EventType } from '../../platform/events/catalogue';
import type { LoggedEvent } from '../../platform/events/log';
import type { StampedEvent } from '../../platform/events/relay';
import { sha256 } from '../../platform/ids';
import { presentLicenseState } from '../licenses/state';

export type PublishedType = Extract<Schema<'AccountEventType'>, EventType>;
export type PublishedEvent = LoggedEvent<PublishedType> & { position: number };

type ContentOf<Event> = Event extends Schema<'AccountEvent'> ? Pick<Event, 'type' | 'data'> : never;

/** The contract decides what is published. The log's other types stay inside. */
export const PUBLISHED_TYPES: readonly string[] = contract.components.schemas.AccountEventType.enum;

export function isPublished(event: StampedEvent): event is PublishedEvent {
  return PUBLISHED_TYPES.includes(event.type);
}

export function presentEvent(event: PublishedEvent, accountId: string): Schema<'AccountEvent'> {
  const { position, subjectId } = event;
  // One receiver may serve both parties, and would drop the second's event if it had the same id.
  const id = `evt_${sha256(`${event.id} ${accountId}`).slice(0, 32)}`;
  return { id, timestamp: iso(event.createdAt), position, accountId, subjectId, ...contentOf(event, accountId) };
}

/** Fields are named one by one: an event's data may hold more than its audience is shown. */
function contentOf({ type, data }: LoggedEvent<PublishedType>, accountId: string): ContentOf<Schema<'AccountEvent'>> {
  switch (type) {
    case 'asset.created':
    case 'asset.updated':
    case 'asset.archived':
    case 'asset.restored':
    case 'asset.moved':
    case 'asset.suspended':
    case 'asset.reinstated':
      return { type, data: { title: data.title } };
    case 'asset.visibility_changed':
      return { type, data: { title: data.title, visibility: data.visibility } };
    case 'asset.published': {
      const { title, type: assetType, version, files } = data.asset;
      return { type, data: { title, assetType, version, files } };
    }
    case 'asset.rejected': {
      const { title, reason, message, malware } = data;
      return { type, data: { title, rejection: { reason, message, malware } } };
    }
    case 'project.created':
    case 'project.updated':
      return { type, data: { name: data.name, description: data.description } };
    case 'offer.created':
    case 'offer.claimed':
    case 'offer.accepted':
    case 'offer.declined':
    case 'offer.withdrawn': {
      const { licensorId, licenseeId, assetCount, comment } = data;
      return { type, data: { licensorId, licenseeId: licenseeId ?? undefined, assetCount, comment } };
    }
    case 'derivative.requested':
    case 'derivative.approved':
    case 'derivative.denied':
    case 'derivative.withdrawn':
    case 'derivative.lapsed':
    case 'derivative.revised':
    case 'derivative.unlisted': {
      const { asset, parent, licensorId, licenseeId, comment } = data;
      return { type, data: { asset, parent, licensorId, licenseeId, comment } };
    }
    case 'asset_record.confirmed':
    case 'license_record.confirmed':
      return { type, data: { hash: data.hash } };
    case 'trace_key.created':
    case 'trace_key.disabled':
    case 'trace_key.enabled':
      return { type, data: { projectId: data.projectId, environment: data.environment } };
    case 'trace_key.updated':
      return {
        type,
        data: { projectId: data.projectId, environment: data.environment, regenerated: data.regenerated },
      };
    case 'trace_key.replaced':
      return { type, data: { projectId: data.projectId, environment: data.environment, reason: data.reason } };
    case 'revenue_import.created': {
      const { projectId, environment, filename, events } = data;
      return { type, data: { projectId, environment, filename, events } };
    }
    case 'void.created': {
      const { projectId, environment, reason, events } = data;
      return { type, data: { projectId, environment, reason, events } };
    }
    case 'finding.created':
    case 'finding.updated':
    case 'finding.dismissed':
    case 'finding.reopened':
    case 'finding.overridden':
    case 'finding.deleted': {
      const { title, url, source, status, assetIds, override } = data;
      return { type, data: { title, url, source, status, assetIds, override } };
    }
    case 'takedown.prepared':
    case 'takedown.updated':
    case 'takedown.deleted': {
      const { findingId, url, recipientName, status, pdfSha256, date, note } = data;
      return { type, data: { findingId, url, recipientName, status, pdfSha256, date, note } };
    }
    case 'statement.issued':
    case 'statement.confirmed': {
      const { licenseId, month, currency, reporting, due } = data;
      return { type, data: { licenseId, month, currency, reporting, due } };
    }
    case 'payment.recorded':
    case 'payment.reversed': {
      const { licenseId, amount, currency, paidOn, reference, reason } = data;
      return { type, data: { licenseId, amount, currency, paidOn, reference, reason } };
    }
    default: {
      const { party, phase, outcome, comment, reviewId, assetId, contractId, amendmentId, url, previousTerms } = data;
      const change = { party, phase, outcome, comment, reviewId, assetId, contractId, amendmentId, url, previousTerms };
      return { type, data: { license: presentLicenseState(data, accountId), change } };
    }
  }
}
