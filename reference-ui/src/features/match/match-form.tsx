import { ScanSearch } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { readLinkUrl } from '../../lib/link-url';
import { formatBytes } from '../../lib/numbers';
import { usePermission } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FileDropZone } from '../../ui/file-drop-zone';
import { TextField } from '../../ui/text-field';
import type { MatchInput } from './use-match';
import { usePasted } from './use-pasted';

interface MatchFormProps {
  /** Of the results that are on show when the page opens. */
  firstInput: MatchInput | undefined;
  mostBytes: number;
  onMatch: (input: MatchInput) => void;
}

/** A single word would pass for the name of a host. */
function readAddress(text: string): string | undefined {
  return /[.:]/.test(text) ? readLinkUrl(text) : undefined;
}

export function MatchForm({ firstInput, mostBytes, onMatch }: MatchFormProps): ReactElement {
  const [text, setText] = useState(typeof firstInput === 'string' ? firstInput : '');
  const [errors, setErrors] = useState<{ url?: string; file?: string }>({});
  const mayUpload = [usePermission('assets:write'), usePermission('licenses:write')].includes(true);

  function type(typed: string): void {
    setText(typed);
    setErrors({});
  }

  function matchAddress(typed: string): void {
    const url = readAddress(typed);
    type(typed);
    if (url) onMatch(url);
    else setErrors({ url: 'URL Error. Please Re-enter' });
  }

  function matchFile(file: File): void {
    if (!mayUpload) setErrors({ url: 'Your role cannot upload files. Give a URL instead.' });
    else if (file.size > mostBytes) setErrors({ file: `${file.name} is over ${formatBytes(mostBytes)}.` });
    else {
      type('');
      onMatch(file);
    }
  }

  usePasted(matchFile, matchAddress);

  return (
    <Card className="grid grid-cols-1 items-center gap-x-10 gap-y-6 md:auto-cols-fr md:grid-flow-col">
      <form
        noValidate
        className="flex flex-col items-start gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          matchAddress(text);
        }}
      >
        <TextField
          label="URL"
          inputMode="url"
          placeholder="https://example.com/gallery"
          description="Of a picture, sound or video, or of a page that shows some."
          className="w-full"
          value={text}
          onChange={type}
          error={errors.url}
        />
        <Button type="submit" variant="primary" icon={ScanSearch}>
          Find Matches
        </Button>
      </form>
      {mayUpload && (
        <FileDropZone
          label="Choose a file"
          hint={`Up to ${formatBytes(mostBytes)}, and not kept. You can also paste a screenshot anywhere on this page.`}
          error={errors.file}
          onFiles={(files) => files.forEach(matchFile)}
        />
      )}
    </Card>
  );
}
