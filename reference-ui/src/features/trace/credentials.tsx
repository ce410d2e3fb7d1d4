import { TraceEnvironment, type TraceKey } from '@licet/sdk';
import { useCreateTraceKey, useListTraceKeys } from '@licet/sdk/react';
import { KeyRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { CopyableValue } from '../../ui/copyable-value';
import { QueryState } from '../../ui/states';
import { KeyActions } from './key-actions';
import { SecretDialog } from './secret-dialog';

const purposes: Record<TraceEnvironment, string> = {
  Build: 'For development. It works with any live license, and its reports never bill.',
  Launch: 'For the shipped product. It works with Active licenses, and is generated only once.',
};

interface CredentialsProps {
  projectId: string;
  /** Makes the Launch key the page's primary action until it exists. */
  isLaunched: boolean;
}

export function CredentialsCard({ projectId, isLaunched }: CredentialsProps): ReactElement {
  const keys = useListTraceKeys({ projectId });
  return (
    <Card title="Project Credentials" description="Trace keys let your product check its rights and report usage.">
      <QueryState query={keys} errorTitle="Error loading trace keys" compact>
        {({ results }) => (
          <div className="divide-y">
            {Object.values(TraceEnvironment).map((environment) => (
              <KeyRow
                key={environment}
                projectId={projectId}
                isLaunched={isLaunched}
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

function KeyRow({
  projectId,
  isLaunched,
  environment,
  traceKey,
}: CredentialsProps & { environment: TraceEnvironment; traceKey: TraceKey | undefined }): ReactElement {
  const [isConfirming, setConfirming] = useState(false);
  // The secret leaves the cache as soon as its dialog closes.
  const generate = useCreateTraceKey({ mutation: { gcTime: 0 } });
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
        <p className="text-xs text-muted">{traceKey?.description || purposes[environment]}</p>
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
        <Button
          size="sm"
          className="w-fit"
          icon={KeyRound}
          variant={isLaunched && environment === 'Launch' ? 'primary' : 'secondary'}
          onPress={() => setConfirming(true)}
        >
          Generate {environment} Key
        </Button>
      )}
      <ConfirmDialog
        isOpen={isConfirming}
        onOpenChange={setConfirming}
        title={`Generate the ${environment} key?`}
        description={`${purposes[environment]} Its secret is shown one time, so have a safe place ready.`}
        confirmLabel="Generate"
        onConfirm={() => generate.mutateAsync({ data: { projectId, environment } })}
      />
      {generate.data && <SecretDialog traceKey={generate.data} onClose={generate.reset} />}
    </div>
  );
}
