import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { UpdateUsernameDialog } from './username-dialog';

export function UsernameCard(): ReactElement {
  const { username } = useCurrentUser();
  const [isEditing, setEditing] = useState(false);
  return (
    <Card title="Username" description="It tells you apart from others of the same name.">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="min-w-0 text-base font-medium wrap-anywhere">@{username}</p>
        <Button size="sm" icon={Pencil} onPress={() => setEditing(true)}>
          Update username
        </Button>
      </div>
      <UpdateUsernameDialog isOpen={isEditing} onOpenChange={setEditing} />
    </Card>
  );
}
