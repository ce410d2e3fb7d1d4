import { TraceEnvironment, type TraceKey } from '@licet/sdk';
import { useListTraceKeys } from '@licet/sdk/react';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { CopyableValue } from '../../ui/copyable-value';
import { QueryState } from '../../ui/states';
import { KeyActions } from './key-actions';
import { keyPurposes, useKeyGeneration } from './use-key-generation';

export function CredentialsCard({ projectId }: { projectId: string }): ReactElement {
  const keys = useListTraceKeys({ projectId });
  return (
    <Card title="Project Credentials" description="Trace keys let your product check its rights and report usage.">
      <QueryState query={keys} errorTitle="Error loading trace keys" compact>
        {(results) => (
          <div className="divide-y">
            {Object.values(TraceEnvironment).map((environment) => (
              <KeyRow
                key={environment}
                projectId={projectId}
                environment={environment}
                traceKey={results.find((key) => key.environment === environment)}
              />
            ))}
          </div>
        )}
      </QueryState>
    </Card>
  );
}

interface KeyRowProps {
  projectId: string;
  environment: TraceEnvironment;
  traceKey: TraceKey | undefined;
}

function KeyRow({ projectId, environment, traceKey }: KeyRowProps): ReactElement {
  const generation = useKeyGeneration(projectId, environment);
  const title = `${environment} key`;

  return (
    <div role="group" aria-label={title} className="flex flex-col gap-2.5 py-4 first:pt-0 last:pb-0">
      <div>
        <div className="flex items-center justify-between gap-2">
          <h3 className="min-w-0 font-sans text-sm font-semibold tracking-normal">
            {title}
            {traceKey && traceKey.name !== title && <span className="font-normal"> · {traceKey.name}</span>}
          </h3>
          {traceKey?.disabledAt && <Badge tone="warning">Disabled</Badge>}
        </div>
        <p className="text-xs text-muted">{traceKey?.description || keyPurposes[environment]}</p>
      </div>
      {traceKey ? (
        <>
          <CopyableValue label={`${environment} client ID`} value={traceKey.credentials.clientId} />
          <p className="text-xs text-muted">
            Secret <code className="font-mono">{traceKey.credentials.clientSecretPreview}</code> · Created{' '}
            {formatDate(traceKey.secretCreatedAt)}
            <br />
            {traceKey.lastUsedAt ? `Last used ${formatDateTime(traceKey.lastUsedAt)}` : 'Not used yet'}
          </p>
          <KeyActions traceKey={traceKey} />
        </>
      ) : (
        <Button size="sm" className="w-fit" icon={KeyRound} onPress={generation.start}>
          Generate {environment} Key
        </Button>
      )}
      {generation.dialogs}
    </div>
  );
}
