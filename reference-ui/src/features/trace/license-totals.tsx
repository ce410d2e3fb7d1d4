import type { License, LicenseTotals } from '@licet/sdk';
import { useGetLicenseTotals } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatMoney } from '../../lib/money';
import { formatCount, formatNumber } from '../../lib/numbers';
import { Card } from '../../ui/card';
import { Stat, Stats } from '../../ui/stat';
import { QueryState } from '../../ui/states';

const REFRESH_MS = 30_000;

export function LicenseTotalsCard({ license }: { license: License }): ReactElement {
  const totals = useGetLicenseTotals(license.id, { query: { refetchInterval: REFRESH_MS } });
  const isLicensor = license.role === 'Licensor';
  return (
    <Card
      title="Usage and Revenue"
      description={
        isLicensor
          ? `As reported by ${license.licensee.displayName}`
          : `Under the license with ${license.licensor.displayName}`
      }
    >
      <QueryState query={totals} errorTitle="Error loading the totals" compact>
        {(loaded) =>
          loaded.usage === 0 && loaded.revenue.length === 0 ? (
            <p className="text-muted">
              Nothing has been reported yet. Totals appear once the product reports with its Launch key.
            </p>
          ) : (
            <Totals totals={loaded} shareLabel={`${isLicensor ? 'Your' : 'Licensor’s'} share, now ${loaded.share}%`} />
          )
        }
      </QueryState>
    </Card>
  );
}

function Totals({
  totals: { usage, usageByAsset, revenue },
  shareLabel,
}: {
  totals: LicenseTotals;
  shareLabel: string;
}): ReactElement {
  // Currencies are never added together, so each has its own line.
  const amounts = (figure: 'amount' | 'royalty'): ReactElement[] =>
    revenue.map((total) => <p key={total.currency}>{formatMoney(total[figure], total.currency)}</p>);

  return (
    <div className="flex flex-col gap-6">
      <Stats>
        <Stat label="Uses">{formatNumber(usage)}</Stat>
        {revenue.length > 0 && (
          <>
            <Stat label="Revenue">{amounts('amount')}</Stat>
            <Stat label={shareLabel}>{amounts('royalty')}</Stat>
          </>
        )}
      </Stats>
      {usageByAsset.length > 1 && (
        <ul aria-label="Uses of each asset" className="divide-y border-t">
          {usageByAsset.map(({ assetId, title, quantity }) => (
            <li key={assetId} className="flex justify-between gap-4 py-2.5 last:pb-0">
              <span className="min-w-0 font-medium">{title}</span>
              <span className="shrink-0 text-muted tabular-nums">{formatCount(quantity, 'use')}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
