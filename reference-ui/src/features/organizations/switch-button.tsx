import { useMutation } from '@tanstack/react-query';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { reportFailure } from '../../ui/toast';

export function SwitchButton({ accountId, children }: { accountId: string; children: string }): ReactElement {
  const { switchAccount } = useSession();
  const change = useMutation({
    mutationFn: () => switchAccount(accountId),
    onError: reportFailure('The account was not switched'),
  });
  return (
    <Button icon={ArrowLeftRight} isPending={change.isPending} onPress={() => change.mutate()}>
      {children}
    </Button>
  );
}
