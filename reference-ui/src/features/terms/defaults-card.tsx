import { useGetTermsDefaults, useSetTermsDefaults } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Card } from '../../ui/card';
import { QueryState } from '../../ui/states';
import { Switch } from '../../ui/switch';
import { toast } from '../../ui/toast';

export function DefaultsCard({ canEdit }: { canEdit: boolean }): ReactElement {
  const defaults = useGetTermsDefaults();
  const save = useSetTermsDefaults({
    mutation: {
      onSuccess: () => toast.success('Default saved'),
      onError: (error) => toast.error('The default was not changed', { message: errorMessage(error) }),
    },
  });

  return (
    <Card title="New assets" description="How they start. Assets that you already have stay as they are.">
      <QueryState query={defaults} errorTitle="Error loading the defaults" compact>
        {(saved) => (
          <Switch
            isSelected={(save.isPending ? save.variables.data : saved).evaluationNeedsApproval}
            onChange={(evaluationNeedsApproval) => save.mutate({ data: { evaluationNeedsApproval } })}
            isDisabled={!canEdit}
            description="An evaluation copy is the original file. With this on, nobody gets one until you approve the request."
          >
            Evaluation needs my approval
          </Switch>
        )}
      </QueryState>
    </Card>
  );
}
