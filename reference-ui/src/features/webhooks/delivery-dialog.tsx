import type { HttpHeaders, WebhookAttempt, WebhookDeliveryDetail } from '@licet/sdk';
import { useGetWebhookDelivery, useReplayWebhookDelivery } from '@licet/sdk/react';
import { ChevronRight, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { errorMessage } from '../../lib/error-message';
import { formatNumber } from '../../lib/numbers';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { QueryState } from '../../ui/states';
import { DeliveryBadge } from './badges';

interface DeliveryDialogProps {
  webhookId: string;
  deliveryId: string;
  onClose: () => void;
}

export function DeliveryDialog({ webhookId, deliveryId, onClose }: DeliveryDialogProps): ReactElement {
  const query = useGetWebhookDelivery(webhookId, deliveryId);
  return (
    <Dialog isOpen onOpenChange={onClose} size="lg" title={query.data?.eventType ?? 'Delivery'}>
      <QueryState query={query} errorTitle="Error loading the delivery" compact>
        {(delivery) => <Delivery webhookId={webhookId} delivery={delivery} />}
      </QueryState>
    </Dialog>
  );
}

function Delivery({ webhookId, delivery }: { webhookId: string; delivery: WebhookDeliveryDetail }): ReactElement {
  const { id, body, attempts, nextAttemptAt, createdAt, allowedActions } = delivery;
  const replay = useReplayWebhookDelivery();
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <DeliveryBadge delivery={delivery} />
        <span className="flex-1 basis-36 text-muted">
          {nextAttemptAt ? `Next attempt ${formatDateTime(nextAttemptAt)}` : formatDateTime(createdAt)}
        </span>
        <Button
          size="sm"
          icon={RotateCw}
          unavailable={!allowedActions.includes('replay') && 'Resume the webhook first.'}
          isPending={replay.isPending}
          onPress={() => replay.mutate({ id: webhookId, deliveryId: id })}
        >
          Replay
        </Button>
      </div>
      {replay.error && <Notice tone="danger">{errorMessage(replay.error)}</Notice>}
      {attempts.length > 0 && (
        <ol aria-label="Attempts" className="divide-y border-y">
          {attempts.map((attempt, index) => (
            <Attempt key={attempt.number} attempt={attempt} isLatest={index === 0} />
          ))}
        </ol>
      )}
      <Listing label="Request body" text={JSON.stringify(JSON.parse(body), null, 2)} />
    </>
  );
}

function Attempt({ attempt, isLatest }: { attempt: WebhookAttempt; isLatest: boolean }): ReactElement {
  const { number, createdAt, durationMs, url, requestHeaders, answer, failure } = attempt;
  const answerBody = answer?.body ? `\n\n${answer.body}${answer.truncated ? '\n… (cut off)' : ''}` : '';
  return (
    <li>
      <details open={isLatest} className="group">
        <summary className="flex cursor-pointer list-none flex-wrap items-center gap-x-2.5 gap-y-1 rounded-xs py-2.5">
          <ChevronRight className="text-muted transition-transform group-open:rotate-90" />
          <span className="font-medium">Attempt {number}</span>
          <Badge tone={failure ? 'danger' : 'success'}>{answer?.status ?? 'No answer'}</Badge>
          <span className="text-xs text-muted tabular-nums sm:ml-auto">
            {formatDateTime(createdAt)} · {formatNumber(durationMs)} ms
          </span>
        </summary>
        <div className="flex flex-col gap-3 pb-4">
          {failure && <p className="wrap-anywhere text-danger">{failure}</p>}
          <Listing label="Request" text={`POST ${url}\n${lines(requestHeaders)}`} />
          {answer && <Listing label="Answer" text={`HTTP ${answer.status}\n${lines(answer.headers)}${answerBody}`} />}
        </div>
      </details>
    </li>
  );
}

function lines(headers: HttpHeaders): string {
  return Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');
}

function Listing({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <div role="group" aria-label={label}>
      <p className="eyebrow mb-1.5">{label}</p>
      <pre
        tabIndex={0}
        className="max-h-80 overflow-y-auto rounded-control bg-sunken px-3 py-2 font-mono text-xs wrap-anywhere whitespace-pre-wrap"
      >
        {text}
      </pre>
    </div>
  );
}
