import type { License } from '@licet/sdk';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { offered } from './offered-action';
import { ScheduleForm } from './schedule-form';
import { otherParty } from './standing';

export function EditScheduleButton({ license }: { license: License }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const offer = offered(license, 'changeSchedule');
  if (!offer) return null;
  const other = otherParty(license).displayName;
  const close = (): void => setOpen(false);

  return (
    <>
      <Button {...offer} size="sm" icon={Pencil} onPress={() => setOpen(true)}>
        Edit Schedule
      </Button>
      <Dialog
        size="lg"
        title="License Schedule"
        description={
          license.role === 'Licensor'
            ? `${other} must accept your changes before you can approve the contract.`
            : `${other} agrees to it by approving the contract.`
        }
        isOpen={isOpen}
        onOpenChange={setOpen}
      >
        <ScheduleForm license={license} onSaved={close} onCancel={close} />
      </Dialog>
    </>
  );
}
