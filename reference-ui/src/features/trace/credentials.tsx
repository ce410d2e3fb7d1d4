import { Environment, type TraceKey } from '@licet/sdk';
import { useLicet, useListTraceKeys } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { KeyRound, RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../lib/dates';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { CopyableValue } from '../../ui/copyable-value';
import { QueryState } from '../../ui/states';
import { SecretDialog } from './secret-dialog';

const purposes: Record<Environment, string> = {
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
            {Object.values(Environment).map((environment) => (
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
}: CredentialsProps & { environment: Environment; traceKey: TraceKey | undefined }): ReactElement {
  const licet = useLicet();
  const [isConfirming, setConfirming] = useState(false);
  const generate = useMutation({
    mutationFn: () =>
      traceKey
        ? licet.traceKeys.update(traceKey.id, { regenerateSecret: true })
        : licet.traceKeys.create({ projectId, environment }),
    // The secret leaves the cache as soon as its dialog closes.
    gcTime: 0,
  });
  const verb = traceKey ? 'Regenerate' : 'Generate';

  return (
    <div className="flex flex-col gap-2.5 py-4 first:pt-0 last:pb-0">
      <div>
        <h3 className="font-sans text-sm font-semibold tracking-normal">{environment} key</h3>
        <p className="text-xs text-muted">{purposes[environment]}</p>
      </div>
      {traceKey && (
        <>
          <CopyableValue label={`${environment} client ID`} value={traceKey.credentials.clientId} />
          <p className="text-xs text-muted">
            Secret <code className="font-mono">{traceKey.credentials.clientSecretPreview}</code> · Created{' '}
            {formatDate(traceKey.createdAt)}
            <br />
            {traceKey.lastUsedAt ? `Last used ${formatDateTime(traceKey.lastUsedAt)}` : 'Not used yet'}
          </p>
        </>
      )}
      {(!traceKey || traceKey.allowedActions.includes('regenerate')) && (
        <Button
          size="sm"
          className="w-fit"
          icon={traceKey ? RotateCw : KeyRound}
          variant={isLaunched && environment === 'Launch' ? 'primary' : 'secondary'}
          onPress={() => setConfirming(true)}
        >
          {verb} {environment} Key
        </Button>
      )}
      <ConfirmDialog
        isOpen={isConfirming}
        onOpenChange={setConfirming}
        title={`${verb} the ${environment} key?`}
        description={
          traceKey
            ? 'The old secret and its tokens stop working at once.'
            : `${purposes[environment]} Its secret is shown one time, so have a safe place ready.`
        }
        confirmLabel={verb}
        isDestructive={Boolean(traceKey)}
        onConfirm={() => generate.mutateAsync()}
      />
      {generate.data && <SecretDialog traceKey={generate.data} onClose={generate.reset} />}
    </div>
  );
}
