import type { TraceEnvironment } from '@licet/sdk';
import { useCreateTraceKey } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { SecretDialog } from './secret-dialog';

export const keyPurposes: Record<TraceEnvironment, string> = {
  Build: 'For development. It works with any live license, and its reports never bill.',
  Launch: 'For the shipped product. It works with Active licenses, and is generated only once.',
};

interface KeyGeneration {
  start: () => void;
  /** They must outlive the button, which is gone by the time that the secret shows. */
  dialogs: ReactElement;
}

export function useKeyGeneration(projectId: string, environment: TraceEnvironment): KeyGeneration {
  const [isConfirming, setConfirming] = useState(false);
  // The secret leaves the cache as soon as its dialog closes.
  const generate = useCreateTraceKey({ mutation: { gcTime: 0 } });
  const dialogs = (
    <>
      <ConfirmDialog
        isOpen={isConfirming}
        onOpenChange={setConfirming}
        title={`Generate the ${environment} key?`}
        description={`${keyPurposes[environment]} Its secret is shown one time, so have a safe place ready.`}
        confirmLabel="Generate"
        onConfirm={() => generate.mutateAsync({ data: { projectId, environment } })}
      />
      {generate.data && <SecretDialog traceKey={generate.data} onClose={generate.reset} />}
    </>
  );
  return { start: () => setConfirming(true), dialogs };
}
