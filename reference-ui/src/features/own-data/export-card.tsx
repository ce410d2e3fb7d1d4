import { useExportOwnData } from '@licet/sdk/react';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download } from '../../lib/download';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';

export function ExportCard(): ReactElement {
  const exportData = useExportOwnData({ mutation: { onSuccess: download } });
  return (
    <Card title="Export your data" description="One JSON file with what we hold on you and your personal account.">
      <div className="flex flex-col gap-4">
        <p className="max-w-prose">
          It lists your profile, devices, assets, projects, licenses and activity. Media files are not in it: download
          those from each asset.
        </p>
        {exportData.error && <Notice tone="danger">{exportData.error.message}</Notice>}
        <Button
          variant="primary"
          icon={Download}
          className="self-start"
          isPending={exportData.isPending}
          onPress={() => exportData.mutate()}
        >
          Download my data
        </Button>
      </div>
    </Card>
  );
}
