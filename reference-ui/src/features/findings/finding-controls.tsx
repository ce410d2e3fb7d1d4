import type { Finding, FindingAction } from '@licet/sdk';
import { useClearFindingOverride, useDismissFinding, useLicet, useReopenFinding } from '@licet/sdk/react';
import { ArchiveRestore, ArchiveX, Gavel, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Button } from '../../ui/button';
import { ExportButton } from '../../ui/export-button';
import { toast } from '../../ui/toast';
import { OverrideDialog } from './override-dialog';

function telling(title: string, message: string): { mutation: Record<'onSuccess' | 'onError', (it: unknown) => void> } {
  return {
    mutation: {
      onSuccess: () => toast.success(title, { message }),
      onError: (error) => toast.error('The finding was not changed', { message: errorMessage(error) }),
    },
  };
}

export function FindingControls({ finding }: { finding: Finding }): ReactElement {
  const { id, override, allowedActions } = finding;
  const { findings } = useLicet();
  const [isOverriding, setOverriding] = useState(false);
  const dismiss = useDismissFinding(telling('Finding dismissed', 'It is kept under Dismissed.'));
  const reopen = useReopenFinding(telling('Finding reopened', 'It is back in the report.'));
  const clear = useClearFindingOverride(telling('Override cleared', 'The licenses decide again.'));
  const may = (action: FindingAction): boolean => allowedActions.includes(action);

  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {may('downloadEvidence') && (
        <ExportButton getLink={() => findings.getEvidenceLink(id)}>Download evidence</ExportButton>
      )}
      {may('dismiss') && (
        <Button size="sm" icon={ArchiveX} isPending={dismiss.isPending} onPress={() => dismiss.mutate({ id })}>
          Dismiss
        </Button>
      )}
      {may('reopen') && (
        <Button size="sm" icon={ArchiveRestore} isPending={reopen.isPending} onPress={() => reopen.mutate({ id })}>
          Reopen
        </Button>
      )}
      {may('override') && (
        <Button
          size="sm"
          icon={override ? Undo2 : Gavel}
          isPending={clear.isPending}
          onPress={() => (override ? clear.mutate({ id }) : setOverriding(true))}
        >
          {override ? 'Clear override' : 'Override verdict'}
        </Button>
      )}
      {isOverriding && <OverrideDialog finding={finding} onClose={() => setOverriding(false)} />}
    </div>
  );
}
