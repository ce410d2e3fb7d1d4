import type { Balance, License } from '@licet/sdk';
import { useGetLicenseRoyalties } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Card } from '../../ui/card';
import { Stat, Stats } from '../../ui/stat';
import { QueryState } from '../../ui/states';
import { Tabs } from '../../ui/tabs';
import { amountLines } from './amount';
import { Drafts } from './drafts';
import { PaymentList } from './payment-list';
import { RecordPaymentButton } from './record-payment';
import { StatementList } from './statement-list';
import { Threshold } from './threshold';

/** Reports raise no live event, and they change the draft. */
const REFRESH_MS = 30_000;

const tabs = [
  { value: 'statements', label: 'Statements' },
  { value: 'payments', label: 'Payments' },
];

export function RoyaltiesCard({ license }: { license: License }): ReactElement {
  const { id, licensee } = license;
  const [tab, setTab] = useState('statements');
  const royalties = useGetLicenseRoyalties(id, { query: { refetchInterval: REFRESH_MS } });
  return (
    <Card
      title="Royalties"
      actions={
        royalties.data?.allowedActions.includes('recordPayment') && (
          <RecordPaymentButton
            size="sm"
            licenseId={id}
            licenseeName={licensee.displayName}
            owed={royalties.data.balances}
          />
        )
      }
    >
      <QueryState query={royalties} errorTitle="Error loading the royalties" compact>
        {({ balances, drafts, threshold }) => (
          <div className="flex flex-col gap-6">
            <Balances
              balances={balances.filter(
                ({ due, paid, credited, carriedForward }) => due || paid || credited || carriedForward,
              )}
            />
            {threshold && <Threshold threshold={threshold} />}
            <Drafts license={license} drafts={drafts} />
            <Tabs label="Statements and payments" tabs={tabs} value={tab} onChange={setTab}>
              {tab === 'statements' ? <StatementList licenseId={id} /> : <PaymentList licenseId={id} />}
            </Tabs>
          </div>
        )}
      </QueryState>
    </Card>
  );
}

function Balances({ balances }: { balances: Balance[] }): ReactElement | null {
  if (balances.length === 0) return null;
  const overpaid = balances.filter(({ outstanding }) => outstanding < 0);
  const credits = balances.filter(({ carriedForward }) => carriedForward < 0);
  const setOff = balances.filter(({ credited }) => credited > 0);
  return (
    <Stats>
      <Stat label="Stated as due">{amountLines(balances, ({ due }) => due)}</Stat>
      <Stat label="Paid">{amountLines(balances, ({ paid }) => paid)}</Stat>
      {setOff.length > 0 && <Stat label="Credited">{amountLines(setOff, ({ credited }) => credited)}</Stat>}
      <Stat label="Outstanding">{amountLines(balances, ({ outstanding }) => Math.max(0, outstanding))}</Stat>
      {overpaid.length > 0 && <Stat label="Overpaid">{amountLines(overpaid, ({ outstanding }) => -outstanding)}</Stat>}
      {credits.length > 0 && (
        <Stat label="Credit carried forward">{amountLines(credits, ({ carriedForward }) => -carriedForward)}</Stat>
      )}
    </Stats>
  );
}
