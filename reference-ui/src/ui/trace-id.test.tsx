import type { BlockchainSummary } from '@licet/sdk';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { TraceId } from './trace-id';

function linksFor(explorerUrl: string) {
  const summary: BlockchainSummary = {
    token: '0x01',
    transactionHash: '0x02',
    address: '0x03',
    explorerUrl,
    network: 'Chain 4242',
    local: false,
    kind: 'asset.published',
    anchoredAt: '2027-03-01T12:00:00.000Z',
  };
  const page = renderToStaticMarkup(<TraceId blockchain={{ status: 'Confirmed', summary }} />);
  return [...page.matchAll(/<a href="([^"]+)"/g)].map(([, href]) => href);
}

it('links to the public record, and also to the explorer if one is configured', () => {
  expect(linksFor('https://licet.test/ledger/0x01')).toEqual(['/ledger/0x01']);
  expect(linksFor('https://explorer.test/tx/0x02')).toEqual(['/ledger/0x01', 'https://explorer.test/tx/0x02']);
});
