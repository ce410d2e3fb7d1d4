import type { FindingScan } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Button, IconButton } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { FileDropZone } from '../../ui/file-drop-zone';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Progress } from '../../ui/progress';
import { ScanResult } from './scan-result';

export function ScanDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [scan, setScan] = useState<FindingScan>();
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title="Scan for copies"
      description={!scan && 'Each copy of your assets is added to the report, with the file as evidence.'}
    >
      {scan ? (
        <>
          <ScanResult scan={scan} onLeave={onClose} />
          <DialogActions>
            <Button onPress={() => setScan(undefined)}>Scan another</Button>
            <Button variant="primary" onPress={onClose} autoFocus>
              Done
            </Button>
          </DialogActions>
        </>
      ) : (
        <ScanForm onScanned={setScan} onCancel={onClose} />
      )}
    </Dialog>
  );
}

function ScanForm({
  onScanned,
  onCancel,
}: {
  onScanned: (scan: FindingScan) => void;
  onCancel: () => void;
}): ReactElement {
  const { files, findings } = useLicet();
  const [file, setFile] = useState<File>();
  const [sent, setSent] = useState(0);
  const form = useForm({ defaultValues: { url: '' } });
  const scan = useMutation({
    async mutationFn(url: string) {
      setSent(0);
      const upload =
        file && (await files.upload(file, { onProgress: ({ sentBytes }) => setSent(sentBytes / file.size) }));
      return findings.scan({ url: url.trim() || undefined, path: upload?.path, discardUpload: true });
    },
  });

  function choose(chosen: File | undefined): void {
    setFile(chosen);
    form.clearErrors();
  }

  const paste = useEffectEvent((event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.files[0];
    if (!pasted || scan.isPending) return;
    event.preventDefault();
    choose(pasted);
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('paste', (event) => paste(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <Form form={form} onSubmit={async ({ url }) => onScanned(await scan.mutateAsync(url))}>
      <FormTextField
        control={form.control}
        name="url"
        label={file ? 'Where you found the file' : 'Page or media address'}
        description={file && 'Optional, and not fetched. A takedown notice needs it.'}
        placeholder="https://example.com/shop"
        inputMode="url"
        autoComplete="off"
        rules={textRules({ required: file ? undefined : 'Enter an address, or choose a file', max: 2100 })}
      />
      {file ? (
        <div className="flex items-center justify-between gap-3 rounded-control bg-sunken py-1 pr-1 pl-3">
          <bdi className="truncate font-medium">{file.name}</bdi>
          <IconButton icon={X} label="Remove the file" isDisabled={scan.isPending} onPress={() => setFile(undefined)} />
        </div>
      ) : (
        <FileDropZone
          label="Choose a file"
          hint="For a site that asks you to sign in, save the picture, sound or video, or paste a screenshot here."
          onFiles={([chosen]) => choose(chosen)}
        />
      )}
      {scan.isPending &&
        (file && sent < 1 ? <Progress label="Uploading" value={sent} /> : <Progress label="Comparing" />)}
      <DialogActions>
        <Button onPress={onCancel}>{scan.isPending ? 'Close' : 'Cancel'}</Button>
        <Button type="submit" variant="primary" isPending={scan.isPending}>
          Scan
        </Button>
      </DialogActions>
    </Form>
  );
}
