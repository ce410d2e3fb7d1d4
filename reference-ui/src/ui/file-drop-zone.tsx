import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useState, type DragEvent, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { Button } from './button';

interface FileDropZoneProps {
  /** The button's text, such as "Choose files". */
  label: string;
  hint?: string;
  /** Extensions offered by the picker. A drop can hold anything, so the caller still checks. */
  accept?: readonly string[];
  allowsMultiple?: boolean;
  onFiles: (files: File[]) => void;
  error?: string | undefined;
}

export function FileDropZone({ label, hint, accept, allowsMultiple, onFiles, error }: FileDropZoneProps): ReactElement {
  const [isTarget, setTarget] = useState(false);

  function receive(list: FileList | null): void {
    const files = [...(list ?? [])];
    if (files.length > 0) onFiles(allowsMultiple ? files : files.slice(0, 1));
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    setTarget(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setTarget(false);
    receive(event.dataTransfer.files);
  }

  return (
    <div
      onDragOver={hover}
      onDragLeave={() => setTarget(false)}
      onDrop={drop}
      className={clsx(
        'crop-marks flex flex-col items-center gap-2 rounded-card px-6 py-8 text-center transition-colors',
        isTarget ? 'bg-accent-soft' : 'bg-sunken',
        error && 'ring-1 ring-danger',
      )}
    >
      <FileTrigger acceptedFileTypes={accept} allowsMultiple={allowsMultiple} onSelect={receive}>
        <Button icon={Upload}>{label}</Button>
      </FileTrigger>
      <p className="text-muted pointer-coarse:hidden">or drop {allowsMultiple ? 'them' : 'it'} here</p>
      {hint && <p className="max-w-sm text-xs text-muted">{hint}</p>}
      {error && (
        <p role="alert" className="text-xs font-medium text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
