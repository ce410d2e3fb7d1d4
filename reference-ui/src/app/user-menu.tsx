import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { errorMessage } from '../lib/error-message';
import { useCurrentUser, useSession } from '../lib/session';
import { Avatar } from '../ui/avatar';
import { Menu, MenuItem } from '../ui/menu';
import { toast } from '../ui/toast';

export function UserMenu(): ReactElement {
  const { username, displayName, email, membership } = useCurrentUser();
  const { signOut } = useSession();

  function logOut(): void {
    signOut().catch((error: unknown) => toast.error('You are still logged in', { message: errorMessage(error) }));
  }

  return (
    <Menu
      trigger={
        <Button aria-label="Account" className="flex cursor-pointer rounded-full">
          <Avatar name={username ?? displayName} />
        </Button>
      }
      header={
        <>
          <p className="font-semibold">{displayName}</p>
          <p className="text-muted">{email}</p>
          {membership && (
            <p className="mt-1 text-xs text-muted">
              {membership.organization.displayName} · {membership.role}
            </p>
          )}
        </>
      }
    >
      <MenuItem icon={LogOut} onAction={logOut}>
        Log out
      </MenuItem>
    </Menu>
  );
}
