import type { License, LicenseTotals as Figures } from '@licet/sdk';
import { useGetLicenseTotals } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { licensePath } from '../../lib/license-path';
import { formatMoney } from '../../lib/money';
import { formatCount, formatNumber } from '../../lib/numbers';
import { Stat, Stats } from '../../ui/stat';
import { QueryState } from '../../ui/states';

const REFRESH_MS = 30_000;

export function LicenseTotals({ license, className }: { license: License; className?: string }): ReactElement {
  const totals = useGetLicenseTotals(license.id, { query: { refetchInterval: REFRESH_MS } });
  const whose = license.role === 'Licensor' ? 'Your' : 'Licensor’s';
  return (
    <section aria-label="Usage and Revenue" className={className}>
      <div className="mb-3 flex items-baseline justify-between gap-4">
        <h3 className="eyebrow">Usage and Revenue</h3>
        <Link to={licensePath(license.id, 'royalties')} className="link">
          Statements
        </Link>
      </div>
      <QueryState query={totals} errorTitle="Error loading the totals" compact>
        {(loaded) =>
          loaded.usage === 0 && loaded.revenue.length === 0 ? (
            <p className="text-muted">Nothing has been reported yet.</p>
          ) : (
            <Totals totals={loaded} shareLabel={`${whose} share, now ${loaded.share}%`} />
          )
        }
      </QueryState>
    </section>
  );
}

function Totals({
  totals: { usage, usageByAsset, revenue },
  shareLabel,
}: {
  totals: Figures;
  shareLabel: string;
}): ReactElement {
  // Currencies are never added together, so each has its own line.
  const amounts = (figure: 'amount' | 'royalty'): ReactElement[] =>
    revenue.map((total) => <p key={total.currency}>{formatMoney(total[figure], total.currency)}</p>);

  return (
    <div className="flex flex-col gap-6">
      <Stats>
        {usage > 0 && <Stat label="Uses">{formatNumber(usage)}</Stat>}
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
