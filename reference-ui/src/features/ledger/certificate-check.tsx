import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FileDropZone } from '../../ui/file-drop-zone';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { Verdict } from './verdict';

const MAX_BYTES = 3e6;

async function toBase64(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function CertificateCheckForm(): ReactElement {
  const licet = useLicet();
  const [text, setText] = useState('');
  const check = useMutation({
    mutationFn: async (file: File) =>
      file.size > MAX_BYTES ? ('too-large' as const) : licet.ledger.verifyCertificate({ file: await toBase64(file) }),
  });

  if (check.data && check.data !== 'too-large') {
    return (
      <div className="flex flex-col items-start gap-5">
        <Verdict check={check.data} filename={check.variables.name} />
        <Button onPress={check.reset}>Check another</Button>
      </div>
    );
  }
  return (
    <Card>
      <div className="flex flex-col gap-5">
        <FileDropZone
          label="Choose a certificate"
          hint="PDF or JSON, up to 3 MB. The server does not keep it."
          accept={['.pdf', '.json']}
          onFiles={([file]) => file && check.mutate(file)}
          error={check.data && 'This file is over 3 MB. Check it with “licet verify --rpc”, which takes larger ones.'}
        />
        <TextField label="Or paste its JSON" rows={4} value={text} onChange={setText} />
        {check.error && (
          <Notice tone="danger" title="The certificate was not checked">
            {errorMessage(check.error)}
          </Notice>
        )}
        <Button
          variant="primary"
          className="self-end"
          isPending={check.isPending}
          unavailable={text.trim() || check.isPending ? undefined : 'Paste a certificate first, or choose its file.'}
          onPress={() => check.mutate(new File([text], 'Pasted text'))}
        >
          Check
        </Button>
      </div>
    </Card>
  );
}
