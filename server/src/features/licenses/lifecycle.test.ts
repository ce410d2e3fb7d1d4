import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../platform/clock';
import { toJson } from '../../platform/database/json';
import { defaultTerms } from '../assets/asset-terms';
import type { Deal } from './deal';
import { entitlementTo } from './entitlement';
import { afterEnd, afterReview, afterSubmission, EVALUATION_MS, isLive, PHASES, statusAt } from './lifecycle';
import { obstacleTo } from './steps';

const moves = fc.oneof(
  { weight: 30, arbitrary: fc.constantFrom('Prototype', 'Contract', 'Development', 'approve', 'approve', 'deny') },
  { weight: 5, arbitrary: fc.constantFrom('withdraw', 'wait') },
  { weight: 1, arbitrary: fc.constantFrom('revoke', 'cancel') },
);

function newDeal() {
  const license = {
    status: 'Tentative',
    phase: 'Prototype',
    review_state: 'Open',
    submitted_at: null,
    terms_accepted_at: 0,
    negotiated: toJson({}),
    last_agreed_terms: null,
    base_share_bp: null,
    term_starts_at: null,
    expires_at: EVALUATION_MS,
    renews_until: null,
  };
  const assets = [{ status: 'Approved', frozen: toJson({ terms: defaultTerms }) }];
  return { license, links: [], contracts: [], assets } as unknown as Deal;
}

test('whatever the parties do, a license passes its phases in order and never leaves a final state', () => {
  const reached = new Set<string>();
  fc.assert(
    fc.property(fc.array(moves, { maxLength: 40, size: 'max' }), (script) => {
      const deal = newDeal();
      const approvals: string[] = [];
      let now = 0;

      for (const move of script) {
        const before = statusAt(deal.license, now);
        const wasLive = isLive(deal.license, now);
        if (move === 'wait') {
          now += 70 * DAY;
        } else if (move === 'approve' || move === 'deny') {
          if (obstacleTo(move, deal, now)) continue;
          if (move === 'approve') approvals.push(deal.license.phase);
          deal.license = afterReview(deal, move === 'approve' ? 'Approved' : 'Denied', now);
          expect(isLive(deal.license, now)).toBe(true);
        } else if (move === 'revoke' || move === 'cancel') {
          if (!obstacleTo(move, deal, now))
            deal.license = afterEnd(deal.license, move === 'revoke' ? 'Revoked' : 'Cancelled', now, null);
        } else if (wasLive) {
          if (move === 'withdraw') deal.links = [];
          else if (move === 'Contract') deal.contracts.unshift({ id: 'contract' } as Deal['contracts'][0]);
          else deal.links.push({ type: move } as Deal['links'][0]);
          deal.license = afterSubmission(deal, move === 'withdraw' ? undefined : move, now);
        }

        const status = statusAt(deal.license, now);
        reached.add(status);
        if (!wasLive) expect(status).toBe(before);
        expect([...approvals, deal.license.phase]).toEqual(PHASES.slice(0, approvals.length + 1));
        expect(deal.license.term_starts_at !== null).toBe(approvals.length >= 2);
        const level = !isLive(deal.license, now) ? 'none' : approvals.length === 3 ? 'production' : 'evaluation';
        expect(entitlementTo({ asset_status: 'Approved', suspended_at: null }, deal.license, now).level).toBe(level);
        expect(entitlementTo({ asset_status: 'Pending', suspended_at: null }, deal.license, now).level).toBe('none');
      }
    }),
    { seed: 7, numRuns: 300 },
  );
  expect([...reached].sort()).toEqual(['Active', 'Cancelled', 'Expired', 'Revoked', 'Tentative']);
});
