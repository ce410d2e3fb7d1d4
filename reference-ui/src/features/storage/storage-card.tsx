import { useGetStorageUsage } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatBytes } from '../../lib/numbers';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { Progress } from '../../ui/progress';
import { QueryState } from '../../ui/states';

export function StorageCard(): ReactElement {
  const usage = useGetStorageUsage({ query: { refetchOnMount: 'always' } });
  return (
    <Card title="Storage" description="Original files of every version, and contracts. Previews do not count.">
      <QueryState query={usage} errorTitle="Error loading storage" compact>
        {({ storedBytes, uploadingBytes, limitBytes }) => {
          const used = storedBytes + uploadingBytes;
          return (
            <div className="space-y-5">
              <Progress label={`${formatBytes(used)} of ${formatBytes(limitBytes)} used`} value={used / limitBytes} />
              <DescriptionList>
                <Description term="Files">{formatBytes(storedBytes)}</Description>
                <Description term="Unfinished uploads">{formatBytes(uploadingBytes)}</Description>
                <Description term="Free">{formatBytes(Math.max(0, limitBytes - used))}</Description>
              </DescriptionList>
              <p className="text-muted">
                An upload that is left unfinished or unused is deleted after a day. For more room, ask the operator.
              </p>
            </div>
          );
        }}
      </QueryState>
    </Card>
  );
}
