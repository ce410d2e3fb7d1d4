import type { Schema } from '../../platform/api';
import type { Listing } from './listing';
import { STUDIO_ASSETS } from './studio-assets';

interface Market {
  platform: string;
  territory: string;
  /** Its part of the product's audience. */
  share: number;
  /** In minor units. Without one, nothing is sold there. */
  price?: Schema<'Money'>;
  /** The first day on which it reports, and the first on which it no longer does, counted from the product's start. */
  days?: [number, number];
  /** The one asset that is used there. Its sales name it too. */
  only?: Listing;
}

/** What a product reports with one key, once a day. */
export interface Trade {
  environment: Schema<'TraceEnvironment'>;
  /** Counted from the start of the project. */
  day: number;
  /** It goes on up to yesterday, unless this says for how many days. */
  lasts?: number;
  /** On an ordinary day, once the first rush is over. */
  dailyUses: number;
  dailySales: number;
  markets: Market[];
}

const usd = (amount: number): Schema<'Money'> => ({ amount, currency: 'USD' });
const eur = (amount: number): Schema<'Money'> => ({ amount, currency: 'EUR' });
const jpy = (amount: number): Schema<'Money'> => ({ amount, currency: 'JPY' });

export const LANTERN_QUEST_SALES: Trade = {
  environment: 'Launch',
  day: 58,
  dailyUses: 5200,
  dailySales: 110,
  markets: [
    { platform: 'iOS', territory: 'US', share: 0.36, price: usd(499) },
    { platform: 'Android', territory: 'US', share: 0.2, price: usd(499) },
    { platform: 'iOS', territory: 'DE', share: 0.12, price: eur(549) },
    { platform: 'Android', territory: 'FR', share: 0.08, price: eur(549) },
    { platform: 'Steam', territory: 'US', share: 0.16, price: usd(799), days: [70, Infinity] },
    { platform: 'Steam', territory: 'CA', share: 0.05, price: usd(799), days: [70, Infinity] },
    { platform: 'iOS', territory: 'JP', share: 0.18, price: jpy(800), days: [104, Infinity] },
    // A companion that is sold by itself.
    { platform: 'iOS', territory: 'US', share: 0.14, price: usd(199), days: [35, Infinity], only: STUDIO_ASSETS.owl },
    // Neither of these two is granted.
    { platform: 'Instagram', territory: 'US', share: 0.4, days: [150, 168], only: STUDIO_ASSETS.owl },
    { platform: 'Android', territory: 'CN', share: 0.06, days: [121, 133] },
  ],
};

export const SLOW_MORNINGS_SALES: Trade = {
  environment: 'Launch',
  day: 62,
  dailyUses: 1900,
  dailySales: 48,
  markets: [
    { platform: 'iOS', territory: 'US', share: 0.45, price: usd(299) },
    { platform: 'Android', territory: 'US', share: 0.2, price: usd(299) },
    { platform: 'iOS', territory: 'GB', share: 0.15, price: usd(299) },
    { platform: 'iOS', territory: 'NL', share: 0.2, price: eur(299) },
  ],
};

/** It opened before the build was approved, and stayed open for a while after the revocation. */
export const STAR_SLOTS_BETA: Trade = {
  environment: 'Launch',
  day: 50,
  lasts: 14,
  dailyUses: 420,
  dailySales: 9,
  markets: [
    { platform: 'Browser', territory: 'US', share: 0.7 },
    { platform: 'Browser', territory: 'BR', share: 0.3 },
    { platform: 'Browser', territory: 'US', share: 0.5, price: usd(199), only: STUDIO_ASSETS.orrery },
  ],
};

export const NIGHT_SHIFT_PLAYTESTS: Trade = {
  environment: 'Build',
  day: 40,
  dailyUses: 90,
  dailySales: 0,
  markets: [
    { platform: 'Steam', territory: 'US', share: 0.7 },
    { platform: 'Nintendo Switch', territory: 'US', share: 0.3, days: [30, Infinity] },
  ],
};
