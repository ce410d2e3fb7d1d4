import type { License, NewContract } from '@licet/sdk';
import { useAddContract, useLicet } from '@licet/sdk/react';
import { Upload, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { formatBytes } from '../../lib/numbers';
import { textRules } from '../../lib/text-rules';
import { Button, IconButton, type ButtonProps } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { FileDropZone } from '../../ui/file-drop-zone';
import { FileRow, FileRows } from '../../ui/file-row';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Progress } from '../../ui/progress';
import { toast } from '../../ui/toast';
import { offered } from './offered-action';

const PDF = /\.pdf$/i;
const MAX_BYTES = 50 * 1024 * 1024;

type Details = Required<Omit<NewContract, 'path'>>;

export function UploadContractButton({
  license,
  ...look
}: { license: License } & Pick<ButtonProps, 'variant' | 'size'>): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const offer = offered(license, 'uploadContract');
  if (!offer) return null;
  return (
    <>
      <Button {...offer} {...look} icon={Upload} onPress={() => setOpen(true)}>
        Upload Contract
      </Button>
      <Dialog
        title="Upload Contract"
        description={
          license.role === 'Licensor'
            ? `${license.licensee.displayName} must accept it before you can approve it.`
            : `${license.licensor.displayName} reviews the newest contract on file.`
        }
        isOpen={isOpen}
        onOpenChange={setOpen}
      >
        <ContractForm licenseId={license.id} onClose={() => setOpen(false)} />
      </Dialog>
    </>
  );
}

function ContractForm({ licenseId, onClose }: { licenseId: string; onClose: () => void }): ReactElement {
  const licet = useLicet();
  const add = useAddContract();
  const form = useForm<Details>({ defaultValues: { name: '', documentId: '', notes: '' } });
  const [file, setFile] = useState<File>();
  const [refusal, setRefusal] = useState<string>();
  const [progress, setProgress] = useState(0);
  const upload = useRef<AbortController>(undefined);
  // A second try, as when the scanner was away, does not send the file again.
  const sent = useRef<{ file: File; path: string }>(undefined);
  const { isSubmitting, errors } = form.formState;

  // Closing the dialog stops an upload, so that nothing is filed unseen.
  useEffect(() => () => upload.current?.abort(), []);

  function choose([chosen]: File[]): void {
    if (!chosen) return;
    if (!PDF.test(chosen.name)) {
      setRefusal(`${chosen.name} is not a PDF.`);
      return;
    }
    if (chosen.size > MAX_BYTES) {
      setRefusal(`${chosen.name} is over the limit of 50 MB.`);
      return;
    }
    setFile(chosen);
    form.clearErrors('root');
    setRefusal(undefined);
    if (!form.getValues('name')) form.setValue('name', chosen.name.replace(PDF, ''));
  }

  async function send(chosen: File): Promise<string> {
    setProgress(0);
    upload.current = new AbortController();
    const { path } = await licet.files.upload(chosen, {
      signal: upload.current.signal,
      onProgress: ({ sentBytes, totalBytes }) => setProgress(totalBytes ? sentBytes / totalBytes : 0),
    });
    sent.current = { file: chosen, path };
    return path;
  }

  async function submit({ name, documentId, notes }: Details): Promise<void> {
    if (!file) {
      setRefusal('Choose the contract’s PDF.');
      return;
    }
    const path = sent.current?.file === file ? sent.current.path : await send(file);
    await add.mutateAsync({
      id: licenseId,
      data: { path, name: name.trim(), documentId: documentId.trim() || undefined, notes: notes.trim() },
    });
    toast.success('Contract added to license');
    onClose();
  }

  return (
    <Form form={form} onSubmit={submit}>
      {file ? (
        <FileRows label="Chosen file">
          <FileRow
            name={file.name}
            actions={
              !isSubmitting && (
                <IconButton icon={X} size="sm" label="Choose another file" onPress={() => setFile(undefined)} />
              )
            }
          >
            {!isSubmitting && formatBytes(file.size)}
            {!isSubmitting && errors.root?.server && <span className="font-medium text-danger"> · Upload Error</span>}
            {isSubmitting &&
              (add.isPending ? (
                <Progress label="Checking the file..." />
              ) : (
                <Progress label="Uploading..." value={progress} />
              ))}
          </FileRow>
        </FileRows>
      ) : (
        <FileDropZone label="Choose a PDF" hint="Up to 50 MB" accept={['.pdf']} onFiles={choose} error={refusal} />
      )}
      <FormTextField
        control={form.control}
        name="name"
        label="Contract name"
        rules={textRules({ required: 'Enter a name', min: 4, max: 100 })}
      />
      <FormTextField
        control={form.control}
        name="documentId"
        label="Document ID"
        isOptional
        rules={textRules({ max: 100 })}
      />
      <FormTextField
        control={form.control}
        name="notes"
        label="Notes"
        isOptional
        rows={3}
        limit={500}
        rules={textRules({ max: 500 })}
      />
      <SubmitActions onCancel={onClose} isPending={isSubmitting}>
        Submit
      </SubmitActions>
    </Form>
  );
}
