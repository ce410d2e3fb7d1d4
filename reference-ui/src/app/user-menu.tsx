import type { Account } from '@licet/sdk';
import { ArrowLeftRight, LogOut, Pencil, Settings } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useNavigate } from 'react-router';
import { useCurrentUser, useSession } from '../lib/session';
import { Avatar } from '../ui/avatar';
import { lazyPart } from '../ui/lazy-part';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu';
import { reportFailure } from '../ui/toast';

const UpdateUsernameDialog = lazyPart(async () => ({
  default: (await import('../features/auth/username-dialog')).UpdateUsernameDialog,
}));

export function UserMenu(): ReactElement {
  const { uid, username, displayName, email, account, membership } = useCurrentUser();
  const { signOut, switchAccount } = useSession();
  const navigate = useNavigate();
  const [isRenaming, setRenaming] = useState(false);
  const isPersonal = account.id === uid;
  const other: Pick<Account, 'id' | 'displayName'> | undefined = isPersonal
    ? membership?.organization
    : { id: uid, displayName: 'your personal account' };

  async function switchTo(accountId: string): Promise<void> {
    // The open page may mean nothing to the other account. If unsaved work holds it open, the switch is off too.
    await navigate('/home');
    if (location.pathname !== '/home') return;
    await switchAccount(accountId).catch(reportFailure('The account was not switched'));
  }

  return (
    <>
      <Menu
        trigger={
          <Button
            aria-label={`Account: ${account.displayName}`}
            className="-mr-1 flex min-w-0 cursor-pointer items-center gap-2 rounded-full p-1 text-left hover:bg-sunken sm:-mr-3 sm:pr-3"
          >
            <Avatar name={username ?? displayName} logoUrl={account.logoUrl} />
            <span className="min-w-0 text-xs leading-4 *:block *:max-w-44 *:truncate">
              <span className="font-semibold">{account.displayName}</span>
              <span className="text-muted">{isPersonal ? 'Personal' : 'Organization'}</span>
            </span>
          </Button>
        }
        header={
          <>
            <p className="font-semibold">{username ? `@${username}` : displayName}</p>
            <p className="text-muted">{email}</p>
            {membership && !isPersonal && (
              <p className="mt-1.5 text-xs text-muted">
                Acting as {account.displayName} · {membership.role}
              </p>
            )}
          </>
        }
      >
        {other && (
          <MenuItem icon={ArrowLeftRight} onAction={() => void switchTo(other.id)}>
            {`Switch to ${other.displayName}`}
          </MenuItem>
        )}
        <MenuItem icon={Pencil} onAction={() => setRenaming(true)}>
          Update username
        </MenuItem>
        <MenuItem icon={Settings} href="/settings">
          Settings
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={LogOut} onAction={() => void signOut().catch(reportFailure('You are still logged in'))}>
          Log out
        </MenuItem>
      </Menu>
      <Suspense>{isRenaming && <UpdateUsernameDialog isOpen onOpenChange={setRenaming} />}</Suspense>
    </>
  );
}
