import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { ChangeEmailDialog } from './change-email-dialog';

export function EmailCard(): ReactElement {
  const { email } = useCurrentUser();
  const [isEditing, setEditing] = useState(false);
  const [awaited, setAwaited] = useState<string>();
  return (
    <Card title="Email address" description="You log in with it, and our mail goes to it.">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="min-w-0 text-base font-medium wrap-anywhere">{email}</p>
        <Button size="sm" icon={Pencil} onPress={() => setEditing(true)}>
          Change address
        </Button>
      </div>
      {awaited && awaited !== email && (
        <Notice className="mt-4 wrap-anywhere">Check {awaited} for a link to confirm it.</Notice>
      )}
      <ChangeEmailDialog isOpen={isEditing} onOpenChange={setEditing} onSent={setAwaited} />
    </Card>
  );
}
