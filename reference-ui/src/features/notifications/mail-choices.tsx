import type { NotificationPreference } from '@licet/sdk';
import { useListNotificationPreferences, useSetNotificationPreference } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { useCurrentUser } from '../../lib/session';
import { Card } from '../../ui/card';
import { QueryState } from '../../ui/states';
import { Switch } from '../../ui/switch';
import { toast } from '../../ui/toast';

export function MailChoices(): ReactElement {
  const { email } = useCurrentUser();
  const preferences = useListNotificationPreferences();
  return (
    <Card
      title="Notifications by mail"
      description={`The bell shows all of these. Those that you switch on also go to ${email}, unless you read them first.`}
    >
      <QueryState query={preferences} compact>
        {({ results }) => (
          <div className="flex flex-col gap-6">
            {[...new Set(results.map(({ topic }) => topic))].map((topic) => (
              <fieldset key={topic} className="flex flex-col gap-1.5">
                <legend className="eyebrow mb-2">{topic}</legend>
                {results.map((choice) => choice.topic === topic && <MailChoice key={choice.kind} {...choice} />)}
              </fieldset>
            ))}
          </div>
        )}
      </QueryState>
    </Card>
  );
}

function MailChoice({ kind, label, byMail }: NotificationPreference): ReactElement {
  const choose = useSetNotificationPreference({
    mutation: {
      scope: { id: kind },
      onError: (error) => toast.error('Your choice was not saved', { message: errorMessage(error) }),
    },
  });
  return (
    <Switch
      isSelected={choose.isPending ? choose.variables.data.byMail : byMail}
      onChange={(isOn) => choose.mutate({ kind, data: { byMail: isOn } })}
    >
      {label}
    </Switch>
  );
}
