import type { Finding, Takedown } from '@licet/sdk';
import { useGetTakedown, useLicet } from '@licet/sdk/react';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/copyable-value';
import { Dialog, DialogActions } from '../../ui/dialog';
import { ExportButton } from '../../ui/export-button';
import { Notice } from '../../ui/notice';
import { QueryState } from '../../ui/states';
import { STATUSES } from './statuses';

export function NoticeDialog({
  id,
  finding,
  onClose,
}: {
  id: string;
  finding: Finding;
  onClose: () => void;
}): ReactElement {
  const query = useGetTakedown(id);
  return (
    <Dialog isOpen onOpenChange={onClose} size="lg" title="Takedown notice">
      <QueryState query={query} errorTitle="Error loading the notice" compact>
        {(notice) => (
          <>
            <NextStep notice={notice} finding={finding} />
            <NoticeFiles notice={notice} />
            <div
              role="region"
              aria-label="Text of the notice"
              tabIndex={0}
              className="max-h-[45dvh] overflow-y-auto rounded-control bg-sunken p-4 font-mono text-xs wrap-anywhere whitespace-pre-wrap"
            >
              {notice.text}
            </div>
          </>
        )}
      </QueryState>
      <DialogActions>
        <Button variant="primary" onPress={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** A notice stays as it was prepared, so it can outlive its grounds. */
export function NextStep({
  notice: { status, assets },
  finding,
}: {
  notice: Takedown;
  finding: Finding;
}): ReactElement {
  const isOvertaken = finding.assets.some((found) => found.isAuthorized && assets.some(({ id }) => id === found.id));
  if (isOvertaken && status !== 'Withdrawn') {
    return (
      <Notice tone="warning" title="This use has since become authorized">
        {status === 'Prepared' ? 'Do not send this notice.' : 'Consider telling the provider that you withdraw it.'}
      </Notice>
    );
  }
  return <Notice tone={status === 'CounterNoticed' ? 'warning' : 'neutral'}>{STATUSES[status].next}</Notice>;
}

function NoticeFiles({ notice: { id, text } }: { notice: Takedown }): ReactElement {
  const { takedowns } = useLicet();
  return (
    <div className="flex flex-wrap gap-2">
      <ExportButton getLink={() => takedowns.getNoticeLink(id, { format: 'pdf' })}>Download PDF</ExportButton>
      <ExportButton getLink={() => takedowns.getNoticeLink(id, { format: 'txt' })}>Download text</ExportButton>
      <Button size="sm" icon={Copy} onPress={() => void copyText('Notice', text)}>
        Copy text
      </Button>
    </div>
  );
}
