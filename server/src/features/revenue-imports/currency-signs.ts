import { currencies } from '../../platform/money';

let bySign: Map<string, Set<string>> | undefined;

/** Signs that stores print, and that the runtime's English tables lack. */
const OTHER_SIGNS = { US$: 'USD', AU$: 'AUD', C$: 'CAD', S$: 'SGD', 円: 'JPY', 元: 'CNY', 원: 'KRW', Fr: 'CHF' };

const keyOf = (sign: string): string => sign.normalize('NFKC').toUpperCase().replace(/\.$/, '');

function listSigns(): Map<string, Set<string>> {
  const signs = new Map<string, Set<string>>();
  const add = (sign: string, currency: string): void => {
    signs.set(keyOf(sign), (signs.get(keyOf(sign)) ?? new Set<string>()).add(currency));
  };
  for (const currency of currencies) {
    add(currency, currency);
    for (const currencyDisplay of ['symbol', 'narrowSymbol'] as const) {
      const parts = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay }).formatToParts(1);
      add(parts.find((part) => part.type === 'currency')?.value ?? currency, currency);
    }
  }
  for (const [sign, currency] of Object.entries(OTHER_SIGNS)) add(sign, currency);
  return signs;
}

/** Every currency that a sign or code may stand for: one for `€` and `usd`, many for `$`. */
export function currenciesOf(sign: string): string[] {
  bySign ??= listSigns();
  return [...(bySign.get(keyOf(sign)) ?? [])];
}
