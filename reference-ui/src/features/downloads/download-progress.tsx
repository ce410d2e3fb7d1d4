import type { PreparedDownload } from '@licet/sdk';
import { useGetPreparedDownload, useLicet } from '@licet/sdk/react';
import { Download, X } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { formatBytes, formatCount } from '../../lib/numbers';
import { Button, IconButton } from '../../ui/button';
import { Progress } from '../../ui/progress';
import { toast } from '../../ui/toast';
import { useDownload } from '../../ui/use-download';
import { forgetDownload } from './watched';

/** Live events refresh it sooner. This is for when they do not get through. */
const POLL_MS = 5000;
const TOAST_MS = 15_000;

export default function DownloadProgress({ id }: { id: string }): ReactElement {
  const licet = useLicet();
  const { isPending, start } = useDownload();
  const { data, error } = useGetPreparedDownload(id, {
    query: { refetchInterval: ({ state }) => (state.data?.status ?? 'Pending') === 'Pending' && POLL_MS },
  });
  const isReady = data?.status === 'Ready';
  // It has expired, or belongs to an account that this tab no longer acts as.
  const isGone = error?.status === 404 || error?.status === 403;

  async function save(): Promise<void> {
    if (await start(data?.filename ?? 'The ZIP', () => licet.downloads.getLink(id))) forgetDownload(id);
  }

  const announce = useEffectEvent(() => {
    const action = { label: 'Download', onPress: () => void save() };
    toast.success('File download ready', { message: data?.filename, action, duration: TOAST_MS });
  });
  useEffect(() => {
    if (isGone) forgetDownload(id);
    else if (isReady) announce();
  }, [id, isGone, isReady]);

  return (
    <div className="flex items-center gap-2 rounded-card border bg-surface py-3 pr-2 pl-4 shadow-floating">
      <div className="mr-1 min-w-0 flex-1">
        <p className="truncate font-medium">{data?.filename ?? 'Download'}</p>
        {!data && error ? <p className="text-xs text-danger">{errorMessage(error)}</p> : <Standing download={data} />}
      </div>
      {isReady && (
        <Button size="sm" variant="primary" icon={Download} isPending={isPending} onPress={() => void save()}>
          Save ZIP
        </Button>
      )}
      <IconButton icon={X} size="sm" label="Dismiss" onPress={() => forgetDownload(id)} />
    </div>
  );
}

function Standing({ download }: { download: PreparedDownload | undefined }): ReactElement {
  if (!download) return <Progress label="Preparing…" />;
  const { status, failure, fileCount, packedBytes, totalBytes } = download;
  const contents = `${formatCount(fileCount, 'file')}, ${formatBytes(totalBytes)}`;
  if (status === 'Ready') return <p className="text-xs text-muted">{contents}</p>;
  if (status === 'Pending')
    return <Progress label={`Packing ${contents}`} value={packedBytes / totalBytes || undefined} />;
  return (
    <p role="alert" className="text-xs text-danger">
      {failure}
    </p>
  );
}
