import { useListTraceEvents, useListTraceKeys } from '@licet/sdk/react';
import { KeyRound, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { useKeyGeneration } from './use-key-generation';

/** What a creator does once a license is Active. It goes when the first report has arrived. */
export function FirstReport({ projectId }: { projectId: string }): ReactElement {
  const events = useListTraceEvents({ projectId, environment: 'Launch', count: 1 }).data;
  const keys = useListTraceKeys({ projectId }).data;
  const generation = useKeyGeneration(projectId, 'Launch');
  const hasKey = keys?.some(({ environment }) => environment === 'Launch');

  return (
    <>
      {keys && events?.hits === 0 && (
        <Card
          className="border-accent"
          title="Report your revenue"
          description={`Royalties are worked out from what you report. ${
            hasKey
              ? 'Nothing has come from your Launch key yet. You can also'
              : 'Let your product report with a key, or'
          } import a spreadsheet of sales.`}
        >
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            {!hasKey && (
              <Button variant="primary" icon={KeyRound} onPress={generation.start}>
                Get the Launch Key
              </Button>
            )}
            <LinkButton to={`/projects/${projectId}/import`} variant={hasKey ? 'primary' : 'secondary'} icon={Upload}>
              Import revenue
            </LinkButton>
          </div>
        </Card>
      )}
      {generation.dialogs}
    </>
  );
}
