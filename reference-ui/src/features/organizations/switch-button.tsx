import { useMutation } from '@tanstack/react-query';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { toast } from '../../ui/toast';

export function SwitchButton({ accountId, children }: { accountId: string; children: string }): ReactElement {
  const { switchAccount } = useSession();
  const change = useMutation({
    mutationFn: () => switchAccount(accountId),
    onError: (error) => toast.error('The account was not switched', { message: errorMessage(error) }),
  });
  return (
    <Button icon={ArrowLeftRight} isPending={change.isPending} onPress={() => change.mutate()}>
      {children}
    </Button>
  );
}
