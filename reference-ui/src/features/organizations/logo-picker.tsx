import type { Organization } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { errorMessage } from '../../lib/error-message';
import { useSession } from '../../lib/session';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';

const ACCEPTED = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];

export function LogoPicker({ organization }: { organization: Organization }): ReactElement {
  const { id, displayName, logoUrl } = organization;
  const { files, organizations } = useLicet();
  const { reloadUser } = useSession();
  const change = useMutation({
    async mutationFn(file: File | null) {
      if (file) await organizations.setLogo(id, { path: (await files.upload(file)).path });
      else await organizations.removeLogo(id);
      await reloadUser();
    },
  });

  return (
    <div role="group" aria-label="Logo" className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <Avatar name={displayName} logoUrl={logoUrl} size="lg" />
        <FileTrigger acceptedFileTypes={ACCEPTED} onSelect={(chosen) => chosen?.[0] && change.mutate(chosen[0])}>
          <Button size="sm" icon={ImageUp} className="ml-2" isPending={change.isPending}>
            {logoUrl ? 'Replace logo' : 'Upload logo'}
          </Button>
        </FileTrigger>
        {logoUrl && (
          <Button size="sm" variant="ghost" isDisabled={change.isPending} onPress={() => change.mutate(null)}>
            Remove
          </Button>
        )}
      </div>
      <p className="text-xs text-muted">A square PNG, JPEG, WebP or GIF of up to 10 MB. It is saved at once.</p>
      {change.isError && <Notice tone="danger">{errorMessage(change.error)}</Notice>}
    </div>
  );
}
