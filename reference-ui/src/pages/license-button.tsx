import type { Asset } from '@licet/sdk';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { AddToProjectButton } from '../features/projects/add-to-project';
import { useFlags } from '../lib/flags';
import { newRequestPath } from '../lib/request-paths';
import { LinkButton } from '../ui/button';

/** The first step to licensing an asset, for those who may. */
export function LicenseButton({ asset }: { asset: Asset }): ReactElement | null {
  const flags = useFlags();
  if (!flags || !asset.allowedActions.includes('license')) return null;
  if (flags.feature_projects) return <AddToProjectButton asset={asset} />;
  return (
    <LinkButton to={newRequestPath(asset.id)} icon={ScrollText} variant="primary">
      Request a License
    </LinkButton>
  );
}
