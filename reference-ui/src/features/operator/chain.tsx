import type { ChainProblem, ChainStatus } from '@licet/sdk';
import { useGetChainStatus } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { formatCount } from '../../lib/numbers';
import { Card } from '../../ui/card';
import { CopyableValue } from '../../ui/copyable-value';
import { Description, DescriptionList } from '../../ui/description-list';
import { Notice } from '../../ui/notice';
import { QueryState } from '../../ui/states';
import { RelativeTime } from '../../ui/time';

const POLL_MS = 5000;
const FEW_ANCHORS = 100;
const MOST_ANCHORS = 1_000_000;

const PROBLEMS: Record<ChainProblem['code'], string> = {
  endpoint: 'The chain node is failing',
  'empty-wallet': 'The wallet needs funds',
  'fee-cap': 'Fees are above the cap',
  'known-key': 'The key is not secret',
};

const amount = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 6 });

export function Chain(): ReactElement {
  const status = useGetChainStatus({ query: { refetchInterval: POLL_MS } });
  return (
    <QueryState query={status}>
      {(chain) => (
        <>
          <Standing {...chain} />
          <Anchoring {...chain} />
          <Wallet {...chain} />
        </>
      )}
    </QueryState>
  );
}

function Standing({ local, lastProblem, nodeFailure, wallet }: ChainStatus): ReactElement {
  const problem = lastProblem?.endedAt ? undefined : lastProblem;
  if (problem ?? nodeFailure) {
    return (
      <Notice tone="danger" title={PROBLEMS[problem?.code ?? 'endpoint']}>
        <p className="wrap-anywhere">{problem?.message ?? nodeFailure}</p>
        <p className="mt-1">Licensing goes on. Records wait, and are anchored by themselves once this is mended.</p>
      </Notice>
    );
  }
  if (local) {
    return (
      <Notice tone="warning" title="The local chain proves nothing to outsiders">
        Set CHAIN_RPC_URL and CHAIN_PRIVATE_KEY for a public chain before the first deal that a third party must be able
        to check.
      </Notice>
    );
  }
  if (wallet && wallet.anchorsLeft < FEW_ANCHORS) {
    return (
      <Notice tone="warning" title="The wallet is running low">
        Send funds to its address, below.
      </Notice>
    );
  }
  return <Notice tone="success" title="Nothing is blocking the ledger" />;
}

function Anchoring(chain: ChainStatus): ReactElement {
  const { waitingRecords, oldestWaitingAt, openTransaction: open, lastProblem, requiredConfirmations } = chain;
  return (
    <Card title="Anchoring" description="Waiting records share one transaction, and one is open at a time.">
      <DescriptionList>
        <Description term="Waiting">
          {waitingRecords === 0 ? 'No records' : formatCount(waitingRecords, 'record')}
        </Description>
        {oldestWaitingAt && (
          <Description term="Oldest">
            <RelativeTime value={oldestWaitingAt} />
          </Description>
        )}
        <Description term="Open transaction">
          {open ? <code className="font-mono text-xs break-all">{open.hash}</code> : 'None'}
          {open?.purpose === 'deployment' && <p className="text-muted">It deploys the registry.</p>}
        </Description>
        {open && (
          <>
            <Description term="Signed">
              <RelativeTime value={open.signedAt} />, with nonce {open.nonce}
            </Description>
            <Description term="Its fee">
              Up to {amount.format(Number(open.feeGwei))} gwei
              {open.replacements > 0 && `, raised ${formatCount(open.replacements, 'time')}`}
            </Description>
          </>
        )}
        <Description term="Confirmations">
          {open?.confirmations !== undefined && `${open.confirmations} of `}
          {requiredConfirmations} required
        </Description>
        <Description term="Last problem">{lastProblem ? <Problem {...lastProblem} /> : 'None'}</Description>
      </DescriptionList>
    </Card>
  );
}

function Problem({ code, message, since, endedAt }: ChainProblem): ReactElement {
  if (!endedAt) return <>{`${PROBLEMS[code]}, since ${formatDateTime(since)}`}</>;
  return (
    <>
      Over: from {formatDateTime(since)} to {formatDateTime(endedAt)}
      <p className="wrap-anywhere text-muted">{message}</p>
    </>
  );
}

function Wallet({ network, registry, signer, wallet, maxFeeGwei }: ChainStatus): ReactElement {
  return (
    <Card title="Chain and wallet" description="Publish both addresses, so that others know what to trust.">
      <DescriptionList>
        <Description term="Network">{network ?? 'Not known yet'}</Description>
        <Description term="Balance">
          {wallet ? amount.format(Number(wallet.balance)) : 'Not known just now'}
          {wallet && (
            <p className="text-muted">
              In the chain’s coin. Enough for {wallet.anchorsLeft < MOST_ANCHORS ? 'about' : 'over'}{' '}
              {formatCount(wallet.anchorsLeft, 'transaction')} at today’s fee.
            </p>
          )}
        </Description>
        <Description term="Fee cap">{amount.format(Number(maxFeeGwei))} gwei</Description>
        <Description term="Wallet and signer">
          <CopyableValue label="Wallet address" value={signer} wrap />
        </Description>
        <Description term="Registry">
          {registry ? <CopyableValue label="Registry address" value={registry} wrap /> : 'Not deployed yet'}
        </Description>
      </DescriptionList>
    </Card>
  );
}
