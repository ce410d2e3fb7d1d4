import type { NotificationPreference } from '@licet/sdk';
import { useListNotificationPreferences, useSetNotificationPreference } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { QueryState } from '../../ui/states';
import { Switch } from '../../ui/switch';
import { reportFailure } from '../../ui/toast';

export function MailChoices(): ReactElement {
  const { email } = useCurrentUser();
  const preferences = useListNotificationPreferences();
  return (
    <QueryState query={preferences} errorTitle="Error loading your choices">
      {({ results }) => (
        <>
          <Notice className="wrap-anywhere">
            The bell shows all of these. Those that you switch on are also mailed to {email}, unless you read them
            first.
          </Notice>
          {[...new Set(results.map(({ topic }) => topic))].map((topic) => (
            <Card key={topic} title={topic}>
              <ul className="divide-y">
                {results
                  .filter((choice) => choice.topic === topic)
                  .map((choice) => (
                    <li key={choice.kind} className="py-1.5 first:pt-0 last:pb-0">
                      <MailChoice {...choice} />
                    </li>
                  ))}
              </ul>
            </Card>
          ))}
        </>
      )}
    </QueryState>
  );
}

function MailChoice({ kind, label, byMail }: NotificationPreference): ReactElement {
  const choose = useSetNotificationPreference({
    mutation: {
      scope: { id: kind },
      onError: reportFailure('Your choice was not saved'),
    },
  });
  return (
    <Switch
      isSelected={choose.isPending ? choose.variables.data.byMail : byMail}
      onChange={(isOn) => choose.mutate({ kind, data: { byMail: isOn } })}
    >
      <span className="font-normal">{label}</span>
    </Switch>
  );
}
