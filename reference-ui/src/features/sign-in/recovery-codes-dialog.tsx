import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download } from '../../lib/download';
import { useCurrentUser } from '../../lib/session';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactElement {
  const { email } = useCurrentUser();

  function save(): void {
    const text = [`Recovery codes for ${email} at ${location.host}. Each works once.`, '', ...codes, ''].join('\n');
    download({
      url: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`,
      filename: 'licet-recovery-codes.txt',
    });
  }

  return (
    <Dialog
      isOpen
      isDismissable={false}
      onOpenChange={onClose}
      title="Save your recovery codes"
      description="If you lose your phone, they are your only way in. Each works once, and they are not shown again."
    >
      <ul
        aria-label="Recovery codes"
        className="grid gap-x-6 gap-y-2 rounded-control bg-sunken p-4 text-center font-mono select-all sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <DialogActions>
        <Button icon={Download} onPress={save}>
          Download
        </Button>
        <Button variant="primary" onPress={onClose}>
          I have saved them
        </Button>
      </DialogActions>
    </Dialog>
  );
}
