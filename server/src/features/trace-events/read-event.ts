import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import contract from '../../generated/openapi.json';
import type { Schema } from '../../platform/api';
import { DAY } from '../../platform/clock';
import { currencies } from '../../platform/money';
import type { Queryable } from '../../platform/database/connection';
import type { EventContent } from '../../platform/database/tables/trace-events';
import { readTerritory } from '../../../../common/territories';
import { findUnstorable, UNSTORABLE } from '../../platform/text';
import { readWebAddress } from '../../platform/web-address';

export type { EventContent };

export type Refusal = Omit<Schema<'TraceReceipt'>['rejected'][number], 'id'>;

/** Allows for a sender whose clock or time zone is wrong. */
export const FUTURE_TOLERANCE_MS = DAY;

const ajv = addFormats(new Ajv({ strict: false })).addSchema({ components: contract.components }, 'contract');
const fitsContract = ajv.compile<Schema<'TraceEvent'>>({ $ref: 'contract#/components/schemas/TraceEvent' });

const invalid = (message: string): Refusal => ({ code: 'invalid-event', message });

/** The assets that an event of this project may name. The set only ever grows. */
export async function assetsEverLicensed(db: Queryable, projectId: string): Promise<Set<string>> {
  const licenses = db('licenses').where({ project_id: projectId }).select('id');
  return new Set(await db('license_assets').whereIn('license_id', licenses).pluck('asset_id'));
}

/** Checks one event of a batch. The validator has checked only its id, so that it cannot sink the others. */
export function readTraceEvent(
  event: unknown,
  licensedAssets: ReadonlySet<string>,
  now: number,
): EventContent | Refusal {
  if (!fitsContract(event)) return contractRefusal(event);
  const unstorable = findUnstorable(event);
  if (unstorable) return invalid(`${unstorable.join('.')} ${UNSTORABLE}.`);
  const occurredAt = Date.parse(event.occurredAt);
  const territory = event.territory === undefined ? null : readTerritory(event.territory);
  const url = event.url === undefined ? null : readWebAddress(event.url);

  if (/\p{Cc}/u.test(event.id)) return invalid('id must not hold control characters.');
  if (Number.isNaN(occurredAt)) return invalid('occurredAt must be a time such as 2027-03-01T09:30:00Z.');
  if (occurredAt < 0) return invalid('occurredAt must be in 1970 or later.');
  if (territory === undefined) return invalid('territory must be an ISO 3166 country code, such as US.');
  if (url === undefined || (url?.length ?? 0) > 2000)
    return invalid('url must be an http or https address of up to 2000 characters.');
  if (occurredAt > now + FUTURE_TOLERANCE_MS)
    return { code: 'date-in-future', message: 'occurredAt is more than a day ahead.' };
  if (event.assetId !== undefined && !licensedAssets.has(event.assetId)) {
    return { code: 'asset-not-licensed', message: 'That asset was never licensed to this project.' };
  }

  return (
    moneyRefusal(event) ?? {
      id: event.id,
      type: event.type,
      occurred_at: occurredAt,
      asset_id: event.assetId ?? null,
      quantity: event.quantity ?? (event.type === 'usage' ? 1 : null),
      amount: event.amount ?? null,
      currency: event.currency?.toUpperCase() ?? null,
      platform: event.platform?.trim() || null,
      territory,
      url,
    }
  );
}

function moneyRefusal({ type, amount, currency }: Schema<'TraceEvent'>): Refusal | undefined {
  if (type === 'usage') {
    return amount === undefined && currency === undefined
      ? undefined
      : invalid('Only a revenue event takes amount and currency.');
  }
  if (amount === undefined || currency === undefined) return invalid('A revenue event needs amount and currency.');
  return currencies.has(currency.toUpperCase())
    ? undefined
    : { code: 'unknown-currency', message: `${currency} is not an ISO 4217 code.` };
}

function contractRefusal(event: unknown): Refusal {
  const { instancePath = '', keyword, message = 'is not valid', params } = fitsContract.errors?.[0] ?? {};
  const amount = typeof event === 'object' && event !== null && 'amount' in event ? event.amount : undefined;
  if (instancePath === '/amount' && keyword === 'type' && typeof amount === 'number') {
    return { code: 'fractional-amount', message: 'amount must be a whole number of minor units: 1234 for 12.34 USD.' };
  }
  if (instancePath === '/amount' && (keyword === 'minimum' || keyword === 'maximum')) {
    return { code: 'amount-too-large', message: 'amount must be within 1,000,000,000,000 minor units of zero.' };
  }
  if (instancePath === '/currency')
    return { code: 'unknown-currency', message: 'currency must be an ISO 4217 code, such as USD.' };
  if (keyword === 'additionalProperties') return invalid(`${String(params?.additionalProperty)} is not a known field.`);
  return invalid(`${instancePath.slice(1) || 'The event'} ${message}.`);
}
