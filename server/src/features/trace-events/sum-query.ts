import type { Schema } from '../../platform/api';
import type { Span } from './calendar';

/** What a sum can be split by. A day or month is its first millisecond in UTC. Null is for events that name none. */
interface Dimensions {
  project: string;
  day: number;
  month: number;
  asset: string | null;
  platform: string | null;
  territory: string | null;
  currency: string | null;
}

export type Dimension = keyof Dimensions;

/**
 * `from` and `to` are any instants, or infinite, and `to` is left out. A year reads few rows unless it asks for `day`
 * together with a platform or territory.
 */
export interface SumQuery<By extends Dimension> extends Span {
  projectIds: string[];
  environment: Schema<'TraceEnvironment'>;
  type: Schema<'TraceEventType'>;
  /** Only events that name one of these. */
  assetIds?: string[];
  platform?: string;
  territory?: string;
  currency?: string;
  by: readonly By[];
}

/** Always split by currency, which is null for usage. */
export type EventSum<By extends Dimension> = Pick<Dimensions, By | 'currency'> & {
  events: number;
  quantity: number;
  amount: number;
};
