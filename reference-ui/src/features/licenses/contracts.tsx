import type { Contract, License } from '@licet/sdk';
import { useLicet, useRemoveContract } from '@licet/sdk/react';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatDate } from '../../lib/dates';
import { formatBytes } from '../../lib/numbers';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { FileRow, FileRows } from '../../ui/file-row';
import { toast } from '../../ui/toast';
import { DownloadButton } from './download-button';
import { otherParty } from './standing';

export function Contracts({ license }: { license: License }): ReactElement {
  const remove = useRemoveContract({
    mutation: {
      onError: () =>
        toast.error('Error Occurred', { message: 'Failed to remove the contract from the license', duration: 3000 }),
    },
  });
  const [removing, setRemoving] = useState<Contract>();
  const wasJudged = license.reviews.some(({ contractId }) => contractId === removing?.id);
  const other = otherParty(license).displayName;

  return (
    <>
      <FileRows label="Contracts">
        {license.contracts.map((contract) => (
          <ContractRow key={contract.id} license={license} contract={contract}>
            {contract.allowedActions.includes('remove') && (
              <IconButton
                icon={Trash2}
                size="sm"
                label={`Remove ${contract.name}`}
                onPress={() => setRemoving(contract)}
              />
            )}
          </ContractRow>
        ))}
      </FileRows>
      {removing && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setRemoving(undefined)}
          title="Remove this contract?"
          description={
            wasJudged
              ? `${removing.name} can no longer be approved. The review that judged it keeps its copy.`
              : `${removing.name} can no longer be approved, and ${other} will not be able to open it.`
          }
          confirmLabel="Remove"
          isDestructive
          onConfirm={() => remove.mutateAsync({ id: license.id, contractId: removing.id })}
        />
      )}
    </>
  );
}

interface ContractRowProps {
  license: License;
  contract: Contract;
  /** Further actions. */
  children?: ReactNode;
}

export function ContractRow({ license, contract, children }: ContractRowProps): ReactElement {
  const licet = useLicet();
  const { id, name, notes, filename, byteSize, createdAt, uploadedBy, documentId, scan, allowedActions } = contract;
  return (
    <FileRow
      name={name}
      actions={
        <span className="flex gap-1">
          {allowedActions.includes('download') && (
            <DownloadButton
              variant="ghost"
              filename={filename}
              getLink={() => licet.licenses.getContractLink(license.id, id)}
            />
          )}
          {children}
        </span>
      }
    >
      {notes && <p className="text-sm whitespace-pre-line text-ink">{notes}</p>}
      <p>
        {!contract.scheduleA && `${filename} · `}
        {formatBytes(byteSize)} · Uploaded {formatDate(createdAt)} by {uploadedBy.displayName}
        {documentId && ` · ID ${documentId}`}
      </p>
      <p className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden">
        <ContractBadge license={license} contract={contract} />
        {contract.scheduleA === 'Outdated' && <Badge tone="warning">The deal has changed since</Badge>}
        {/* A Schedule A is the server's own file. */}
        {scan === 'not-scanned' && !contract.scheduleA && <Badge>Not scanned</Badge>}
      </p>
    </FileRow>
  );
}

function ContractBadge({ license, contract }: ContractRowProps): ReactElement | null {
  if (contract.approved) return <Badge tone="success">Approved</Badge>;
  if (contract.deletedAt) return <Badge>Withdrawn</Badge>;
  if (contract.id === license.awaitingLicensee?.contractId) return <Badge tone="warning">Not yet accepted</Badge>;
  return contract.id === license.contracts[0]?.id ? null : <Badge>Superseded</Badge>;
}
