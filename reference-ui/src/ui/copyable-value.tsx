import { clsx } from 'clsx';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from './button';
import { toast } from './toast';

interface CopyableValueProps {
  /** What the value is, such as "Client ID". */
  label: string;
  value: string;
  /** Shows all of a long value over several lines, as a secret that is shown once needs. */
  wrap?: boolean;
}

export async function copyText(label: string, value: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(value);
    toast.success(`${label} copied`);
  } catch {
    toast.error(`${label} was not copied`, { message: 'The browser refused. Select the text and copy it yourself.' });
  }
}

export function CopyableValue({ label, value, wrap }: CopyableValueProps): ReactElement {
  return (
    <span className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-1 rounded-control bg-sunken pl-3">
      <code className={clsx('py-1.5 font-mono text-xs select-all', wrap ? 'break-all' : 'truncate')}>{value}</code>
      <IconButton icon={Copy} size="sm" label={`Copy ${label}`} onPress={() => void copyText(label, value)} />
    </span>
  );
}
