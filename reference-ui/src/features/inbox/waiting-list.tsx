import { useListLicenseInbox } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Section } from '../../ui/card';
import { QueryState } from '../../ui/states';
import { InboxRows } from './inbox-rows';

const SHOWN = 5;

/** The top of the inbox. Where there is room, the viewer's own next steps follow. */
export function WaitingList(): ReactElement {
  const awaited = useListLicenseInbox({ count: SHOWN });
  const steps = useListLicenseInbox({ kind: ['NextStep'], count: SHOWN });

  return (
    <Section
      title="Waiting for you"
      className="loads-first"
      actions={
        <Link to="/licenses/inbox" className="link">
          Open the inbox
        </Link>
      }
    >
      <QueryState query={awaited} errorTitle="Error loading the inbox" compact>
        {(first) => (
          <QueryState query={steps} errorTitle="Error loading the inbox" compact>
            {(second) => <InboxRows compact items={[...first.results, ...second.results].slice(0, SHOWN)} />}
          </QueryState>
        )}
      </QueryState>
    </Section>
  );
}
