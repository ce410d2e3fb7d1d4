import type { Asset } from '@licet/sdk';
import { useGetRequestInitPage } from '@licet/sdk/react';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { OpeningSteps } from '../features/requests/opening-steps';
import { WizardFrame } from '../features/requests/wizard-frame';
import { editRequestPath } from '../lib/request-paths';
import { useRouteParam } from '../lib/route-param';
import { useCurrentUser } from '../lib/session';
import { LinkButton } from '../ui/button';
import { RecordPage, type RecordKind } from '../ui/record-page';
import { EmptyState } from '../ui/states';

const ASSET: RecordKind = {
  name: 'Asset',
  icon: ScrollText,
  list: { label: 'Marketplace', to: '/assets/list' },
  readers: 'You can request an asset that is Public, or that its owner has offered to you.',
  errorTitle: 'Error fetching asset',
};

/** Resumes the viewer's live request for the asset, unless `?new` asks for another. */
export default function NewRequestPage(): ReactElement {
  const assetId = useRouteParam('assetId');
  const isAnother = useSearchParams()[0].has('new');
  // An answer kept from an earlier visit could resume a request that has ended since.
  const page = useGetRequestInitPage({ assetId }, { query: { gcTime: 0 } });
  return (
    <RecordPage kind={ASSET} query={page}>
      {({ asset, license }) =>
        license && !isAnother ? (
          <Navigate to={editRequestPath(assetId, license.id)} replace />
        ) : (
          <NewRequest key={assetId} asset={asset} />
        )
      }
    </RecordPage>
  );
}

function NewRequest({ asset }: { asset: Asset }): ReactElement {
  const navigate = useNavigate();
  const isOwn = useCurrentUser().account.id === asset.owner.id;
  const assetPath = `/assets/${asset.id}`;
  return (
    <WizardFrame asset={asset} assetPath={assetPath}>
      {asset.allowedActions.includes('license') ? (
        <OpeningSteps
          asset={asset}
          onRequested={({ id }) => void navigate(editRequestPath(asset.id, id), { replace: true })}
        />
      ) : (
        <EmptyState
          icon={ScrollText}
          title="You cannot request this asset"
          action={<LinkButton to={assetPath}>Back to the asset</LinkButton>}
        >
          {isOwn ? 'It is your own.' : 'It is not open to new requests, or your role does not request licenses.'}
        </EmptyState>
      )}
    </WizardFrame>
  );
}
