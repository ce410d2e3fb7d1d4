import type { SignedLink } from '@licet/sdk';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, type ButtonProps } from './button';
import { useDownload } from './use-download';

interface ExportButtonProps extends Pick<ButtonProps, 'unavailable' | 'variant' | 'className' | 'children'> {
  getLink: () => Promise<SignedLink>;
}

export function ExportButton({ getLink, children = 'Export CSV', ...button }: ExportButtonProps): ReactElement {
  const { isPending, start } = useDownload();
  return (
    <Button {...button} size="sm" icon={Download} isPending={isPending} onPress={() => void start('The file', getLink)}>
      {children}
    </Button>
  );
}
