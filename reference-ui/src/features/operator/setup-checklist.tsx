import type { MailTest, SetupCheck } from '@licet/sdk';
import { useFinishSetup, useGetSetup, useSendTestMail } from '@licet/sdk/react';
import { clsx } from 'clsx';
import { Send } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { QueryState } from '../../ui/states';
import { reportFailure } from '../../ui/toast';
import { toneIcon, toneText, type Tone } from '../../ui/tone';

const titles: Record<SetupCheck['topic'], string> = {
  mail: 'Mail',
  scanner: 'Malware scanner',
  chain: 'Chain',
  'public-url': 'Public URL',
  flags: 'Feature flags',
};

const mailTones: Record<MailTest['outcome'], Tone> = { sent: 'success', written: 'warning', failed: 'danger' };

export function SetupChecklist(): ReactElement {
  const setup = useGetSetup();
  return <QueryState query={setup}>{({ checks }) => <Checklist checks={checks} />}</QueryState>;
}

/** The checklist on the home page, until an operator puts it away. */
export function SetupGreeting(): ReactElement | null {
  const { data } = useGetSetup();
  const finish = useFinishSetup({ mutation: { onError: reportFailure('The checklist was not hidden') } });
  if (!data || data.finished) return null;
  const actions = (
    <>
      <Button variant="ghost" size="sm" isPending={finish.isPending} onPress={() => finish.mutate()}>
        Hide from Home
      </Button>
      <LinkButton to="/operator" size="sm">
        Open the console
      </LinkButton>
    </>
  );
  return <Checklist checks={data.checks} actions={actions} className="mb-12" />;
}

function Checklist({
  checks,
  ...card
}: {
  checks: SetupCheck[];
  actions?: ReactNode;
  className?: string;
}): ReactElement {
  const inOrder = checks.filter(({ ok }) => ok).length;
  return (
    <Card title="Set-up checklist" description={`${inOrder} of ${checks.length} in order.`} {...card}>
      <ul className="divide-y border-t">
        {checks.map((check) => (
          <Check key={check.topic} {...check} />
        ))}
      </ul>
    </Card>
  );
}

function Check({ topic, ok, finding, remedy }: SetupCheck): ReactElement {
  const test = useSendTestMail({ mutation: { onError: reportFailure('The test could not be run') } });
  const tone = ok ? 'success' : 'warning';
  const Icon = toneIcon[tone];
  return (
    <li className="flex gap-3 py-4 last:pb-0">
      <Icon className={clsx('size-5', toneText[tone])} />
      <div className="flex min-w-0 flex-1 flex-wrap items-start gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-72 wrap-anywhere">
          <h3 className="font-sans text-sm font-semibold">
            {titles[topic]} <span className="sr-only">{ok ? 'is in order' : 'needs attention'}</span>
          </h3>
          <p>{finding}</p>
          {remedy && <p className="text-muted">{remedy}</p>}
        </div>
        {topic === 'mail' && (
          <Button size="sm" icon={Send} isPending={test.isPending} onPress={() => test.mutate()}>
            Send a test mail
          </Button>
        )}
        {topic === 'flags' && (
          <LinkButton size="sm" to="/operator/flags">
            Review flags
          </LinkButton>
        )}
        {test.data && (
          <Notice tone={mailTones[test.data.outcome]} className="basis-full wrap-anywhere">
            {test.data.message}
          </Notice>
        )}
      </div>
    </li>
  );
}
