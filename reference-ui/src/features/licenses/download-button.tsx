import type { SignedLink } from '@licet/sdk';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download } from '../../lib/download';
import { errorMessage } from '../../lib/error-message';
import { Button, type ButtonProps } from '../../ui/button';
import { toast } from '../../ui/toast';

interface DownloadButtonProps extends Pick<ButtonProps, 'unavailable' | 'variant' | 'children'> {
  filename: string;
  /** Called on every press, because a signed link is short-lived. */
  getLink: () => Promise<Pick<SignedLink, 'url' | 'filename'>>;
}

export function DownloadButton({ filename, getLink, ...button }: DownloadButtonProps): ReactElement {
  const link = useMutation({
    mutationFn: getLink,
    onSuccess: download,
    onError: (error) => toast.error(`${filename} was not downloaded`, { message: errorMessage(error) }),
  });
  return (
    <Button
      {...button}
      icon={Download}
      size="sm"
      aria-label={`Download ${filename}`}
      isPending={link.isPending}
      onPress={() => link.mutate()}
    />
  );
}
