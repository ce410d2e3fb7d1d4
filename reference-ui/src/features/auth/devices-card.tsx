import type { Device } from '@licet/sdk';
import { useListDevices, useSignOutDevice } from '@licet/sdk/react';
import { Monitor, Smartphone, Terminal, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { QueryState } from '../../ui/states';
import { RelativeTime } from '../../ui/time';
import { reportFailure, toast } from '../../ui/toast';

const SHOWN = 100;

export function DevicesCard(): ReactElement {
  const devices = useListDevices({ count: SHOWN });
  return (
    <Card title="Devices" description="Where you are logged in. Sign out of any that you do not recognize.">
      <QueryState query={devices} errorTitle="Error loading devices" compact>
        {({ results, hits }) => (
          <>
            <ul className="divide-y">
              {results.map((device) => (
                <DeviceRow key={device.id} device={device} />
              ))}
            </ul>
            {hits > results.length && (
              <p className="mt-4 text-muted">
                These are the {results.length} most recent of {hits}. Changing your password ends all but this one.
              </p>
            )}
          </>
        )}
      </QueryState>
    </Card>
  );
}

const icons: [RegExp, LucideIcon][] = [
  [/Android|iPhone|iPad/, Smartphone],
  [/command line/, Terminal],
];

function DeviceRow({ device }: { device: Device }): ReactElement {
  const signOut = useSignOutDevice({
    mutation: {
      onSuccess: () => toast.success('Device signed out'),
      onError: reportFailure('That device is still logged in'),
    },
  });
  const Icon = icons.find(([pattern]) => pattern.test(device.name))?.[1] ?? Monitor;

  return (
    <li className="flex items-center gap-3 py-3 first:pt-0 last:pb-0">
      <span className="grid size-10 shrink-0 place-items-center rounded-control bg-sunken text-muted max-sm:hidden">
        <Icon className="size-5" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="font-medium">{device.name}</p>
        <p className="text-xs wrap-anywhere text-muted">
          {device.address} · Last seen <RelativeTime value={device.lastSeenAt} />
        </p>
      </div>
      {device.current ? (
        <Badge tone="success">This device</Badge>
      ) : (
        <Button
          size="sm"
          aria-label={`Sign out ${device.name}`}
          isPending={signOut.isPending}
          onPress={() => signOut.mutate({ id: device.id })}
        >
          Sign out
        </Button>
      )}
    </li>
  );
}
