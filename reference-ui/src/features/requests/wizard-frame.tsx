import type { Account, AssetType, Blockchain, Previews } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { AssetArtwork } from '../../ui/asset-artwork';
import { Card } from '../../ui/card';
import { PageHeader } from '../../ui/page-header';
import { TraceId } from '../../ui/trace-id';

interface WizardFrameProps {
  asset: { title: string; type: AssetType; owner: Account; previews: Previews; blockchain?: Blockchain };
  /** Absent once the asset's page is closed to the viewer. */
  assetPath: string | undefined;
  badges?: ReactNode;
  actions?: ReactNode;
  /** Closes the side panel. */
  footer?: ReactNode;
  children: ReactNode;
}

export function WizardFrame({ asset, assetPath, badges, actions, footer, children }: WizardFrameProps): ReactElement {
  const { title, type, owner, previews, blockchain } = asset;
  return (
    <>
      <PageHeader
        title={title}
        breadcrumbs={[
          { label: 'Marketplace', to: '/assets/list' },
          { label: title, to: assetPath },
          { label: 'Request a License' },
        ]}
        adornment={badges}
        description={
          <>
            {type} Asset by <span className="font-medium text-ink">{owner.displayName}</span>
          </>
        }
        actions={actions}
      />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-5 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
        <AssetArtwork
          type={type}
          previews={previews}
          className="aspect-5/2 rounded-card lg:col-start-2 lg:aspect-4/3"
        />
        <div className="flex flex-col gap-3 lg:col-start-1 lg:row-span-2 lg:row-start-1">{children}</div>
        <div className="flex flex-col gap-5">
          {blockchain?.summary && (
            <Card title="Trace ID">
              <TraceId blockchain={blockchain} />
            </Card>
          )}
          {footer}
        </div>
      </div>
    </>
  );
}
