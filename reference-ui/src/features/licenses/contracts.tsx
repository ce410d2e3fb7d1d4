import type { Contract, License } from '@licet/sdk';
import { useLicet, useRemoveContract } from '@licet/sdk/react';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { formatBytes } from '../../lib/numbers';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { FileRow, FileRows } from '../../ui/file-row';
import { DownloadButton } from './download-button';

export function Contracts({ license }: { license: License }): ReactElement {
  const licet = useLicet();
  const remove = useRemoveContract();
  const [removing, setRemoving] = useState<Contract>();

  return (
    <>
      <FileRows label="Contracts">
        {license.contracts.map((contract, index) => (
          <FileRow
            key={contract.id}
            name={contract.name}
            actions={
              <span className="flex gap-1">
                {contract.allowedActions.includes('download') && (
                  <DownloadButton
                    variant="ghost"
                    filename={contract.filename}
                    getLink={() => licet.licenses.contractLink(license.id, contract.id)}
                  />
                )}
                {contract.allowedActions.includes('remove') && (
                  <IconButton
                    icon={Trash2}
                    size="sm"
                    label={`Remove ${contract.name}`}
                    onPress={() => setRemoving(contract)}
                  />
                )}
              </span>
            }
          >
            {contract.notes && <p className="text-sm whitespace-pre-line text-ink">{contract.notes}</p>}
            <p>
              {contract.filename} · {formatBytes(contract.byteSize)} · Uploaded {formatDate(contract.createdAt)}
              {contract.documentId && ` · ID ${contract.documentId}`}
            </p>
            {(contract.approved || index > 0) && (
              <p className="mt-1.5">
                {contract.approved ? <Badge tone="success">Approved</Badge> : <Badge>Superseded</Badge>}
              </p>
            )}
          </FileRow>
        ))}
      </FileRows>
      {removing && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setRemoving(undefined)}
          title="Remove this contract?"
          description={`${license.licensor.displayName} will no longer be able to open or approve ${removing.name}.`}
          confirmLabel="Remove"
          isDestructive
          onConfirm={() => remove.mutateAsync({ id: license.id, contractId: removing.id })}
        />
      )}
    </>
  );
}
