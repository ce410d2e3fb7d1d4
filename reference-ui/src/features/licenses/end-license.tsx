import type { License } from '@licet/sdk';
import { useSetLicenseStatus } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../../ui/button';
import { REVOKED_MESSAGE } from '../../ui/license-status';
import { toast } from '../../ui/toast';
import { CommentDialog } from './comment-dialog';
import { offered } from './offered-action';
import { otherParty } from './standing';

const endings = {
  Licensor: {
    action: 'revoke',
    status: 'Revoked',
    label: 'Revoke License',
    required: 'Give a reason',
    result: REVOKED_MESSAGE,
  },
  Licensee: {
    action: 'cancel',
    status: 'Cancelled',
    label: 'Cancel License',
    required: undefined,
    result: 'You no longer have access to content via this license.',
  },
} as const;

/** The licensor revokes, and the licensee cancels. */
export function EndLicenseButton({
  license,
  ...look
}: { license: License } & Pick<ButtonProps, 'variant' | 'size'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { action, label } = endings[license.role];
  const offer = offered(license, action);
  return (
    <>
      {offer && (
        <Button {...look} {...offer} onPress={() => setOpen(true)}>
          {label}
        </Button>
      )}
      {isOpen && <EndLicenseDialog license={license} onClose={() => setOpen(false)} />}
    </>
  );
}

export function EndLicenseDialog({ license, onClose }: { license: License; onClose: () => void }): ReactElement {
  const { status, label, required, result } = endings[license.role];
  const setStatus = useSetLicenseStatus();
  const other = otherParty(license).displayName;

  async function end(reason: string | undefined): Promise<void> {
    await setStatus.mutateAsync({ id: license.id, data: { status, reason } });
    toast.success(`License ${status}`, { message: result, duration: 5000 });
  }

  return (
    <CommentDialog
      title={`${label}?`}
      description={`This ends the license with ${other} for ${license.name}. The right to download and use its assets stops at once, and it cannot be undone.`}
      label="Reason"
      reader={other}
      required={required}
      confirmLabel={label}
      dismissLabel="Keep License"
      isDestructive
      onConfirm={end}
      onClose={onClose}
    />
  );
}
