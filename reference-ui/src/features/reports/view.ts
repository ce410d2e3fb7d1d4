import type { ActivityReport, ActivityTable, SignedLink } from '@licet/sdk';
import type { EventFilters } from '../../lib/events-path';
import { formatMoney, toMajorUnits } from '../../lib/money';
import { formatNumber } from '../../lib/numbers';
import type { Filters } from './question';

/** A report of uses, or of revenue in one currency, with what its parts need to show it. */
export interface View {
  report: ActivityReport;
  measure: 'Uses' | 'Revenue';
  format: (total: number) => string;
  /** For an axis: "12K". */
  formatShort: (total: number) => string;
  /** Picks out the report's events in a project's list. */
  events: EventFilters;
  csvLink: (table: ActivityTable) => Promise<SignedLink>;
}

const SHORT = { notation: 'compact', maximumSignificantDigits: 3 } as const;

export function viewOf(report: ActivityReport, filters: Filters, csvLink: View['csvLink'], currency?: string): View {
  const { environment, assetId, platform, territory } = filters;
  const days = { occurredFrom: report.from, occurredTo: report.to };
  const events = { environment, assetId, platform, territory, ...days, voided: false };
  if (!currency) {
    const formatShort = (uses: number): string => uses.toLocaleString('en-US', SHORT);
    return {
      report,
      csvLink,
      measure: 'Uses',
      format: formatNumber,
      formatShort,
      events: { ...events, type: 'usage' },
    };
  }
  return {
    report,
    csvLink,
    measure: 'Revenue',
    format: (amount) => formatMoney(amount, currency),
    formatShort: (amount) =>
      toMajorUnits(amount, currency).toLocaleString('en-US', { ...SHORT, style: 'currency', currency }),
    events: { ...events, type: 'revenue', currency },
  };
}
