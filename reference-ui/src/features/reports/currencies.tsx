import type { RevenueReport } from '@licet/sdk';
import type { ReactElement } from 'react';
import { RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import { formatMoney } from '../../lib/money';
import { useUrlState } from '../../lib/url-state';

/** Each currency has its own total, and the report breaks down one at a time. */
export function Currencies({ report: { currency, currencies } }: { report: RevenueReport }): ReactElement | null {
  const [, change] = useUrlState();
  if (currencies.every((other) => other.currency === currency)) return null;
  return (
    <RadioGroup
      aria-label="Currency"
      orientation="horizontal"
      value={currency ?? null}
      onChange={(chosen) => change({ currency: chosen })}
      className="flex flex-wrap gap-2"
    >
      {currencies.map(({ currency: code, total }) => (
        <RadioField key={code} value={code} className="relative max-sm:grow">
          <RadioButton className="block cursor-pointer rounded-card border bg-surface px-4 py-2.5 hover:border-line-strong data-selected:border-accent data-selected:bg-accent-soft sm:min-w-44">
            <span className="eyebrow block">{code}</span>
            <span className="font-display text-lg font-semibold tabular-nums">{formatMoney(total, code)}</span>
          </RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
