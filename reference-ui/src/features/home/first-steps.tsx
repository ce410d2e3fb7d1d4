import { useListLicenseeProjects, useSearchOwnedAssets } from '@licet/sdk/react';
import { Plus, Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePermission } from '../../lib/session';
import { BulkUploadHint } from '../../ui/bulk-upload-hint';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';

/** Whether the account has yet to add an asset or start a project, and this person could change that. */
export function useIsNewcomer(): boolean {
  const mayAdd = usePermission('assets:write');
  const seesProjects = usePermission('projects:read');
  const assets = useSearchOwnedAssets({ count: 1 }, { query: { enabled: mayAdd } });
  const ownsNothing = mayAdd && assets.data?.hits === 0;
  const projects = useListLicenseeProjects({ count: 1 }, { query: { enabled: mayAdd && seesProjects } });
  return ownsNothing && (!seesProjects || projects.data?.hits === 0);
}

export function FirstSteps(): ReactElement {
  return (
    <>
      <Card
        title="Publish your work"
        description="Upload it and set its terms. It stays Private until you say otherwise."
      >
        <div className="flex flex-col items-start gap-4">
          <LinkButton to="/assets/add" variant="primary" icon={Plus}>
            Add your first asset
          </LinkButton>
          <BulkUploadHint />
        </div>
      </Card>
      <Card title="License for a project" description="Find an asset, accept its terms and try it before you sign.">
        <LinkButton to="/assets/list" icon={Store}>
          Browse the marketplace
        </LinkButton>
      </Card>
    </>
  );
}
