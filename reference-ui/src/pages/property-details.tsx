import type { Property } from '@licet/sdk';
import { useGetConfiguration, useGetProperty } from '@licet/sdk/react';
import { Layers, Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { FollowById } from '../features/discovery/follow-button';
import { ownedAssetsIn } from '../features/properties/links';
import { formatCount } from '../lib/numbers';
import { useRouteParam } from '../lib/route-param';
import { useCurrentUser } from '../lib/session';
import { Artwork } from '../ui/artwork';
import { Button } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { PropertyDialog } from '../ui/property-dialog';
import { RecordPage, type RecordKind } from '../ui/record-page';
import { QueryState } from '../ui/states';
import { MarketplaceListing } from './marketplace-listing';
import NotFoundPage from './not-found';

const PROPERTY: RecordKind = {
  name: 'Property',
  icon: Layers,
  list: { label: 'Marketplace', to: '/assets/list', action: 'Browse the marketplace' },
  readers: 'The address may be mistyped, or the property may hold no Public asset.',
  errorTitle: 'Error loading the property',
};

export default function PropertyDetailsPage(): ReactElement {
  const id = useRouteParam('id');
  const configuration = useGetConfiguration();
  return (
    <QueryState query={configuration}>
      {({ flags }) => (flags.view_properties ? <PropertyLoader id={id} /> : <NotFoundPage />)}
    </QueryState>
  );
}

function PropertyLoader({ id }: { id: string }): ReactElement {
  const property = useGetProperty(id);
  return (
    <RecordPage kind={PROPERTY} query={property}>
      {(loaded) => <PropertyDetails property={loaded} />}
    </RecordPage>
  );
}

function PropertyDetails({ property }: { property: Property }): ReactElement {
  const { id, name, description, owner, previews, assetCount, allowedActions } = property;
  const isOwn = useCurrentUser().account.id === owner.id;
  const [isEditing, setEditing] = useState(false);
  const trail = isOwn
    ? [{ label: 'Properties', to: '/properties' }]
    : [
        { label: 'Marketplace', to: '/assets/list' },
        { label: owner.displayName, to: `/assets/list?owner=${owner.id}` },
      ];

  return (
    <>
      <div className="mb-8 grid grid-cols-1 items-center gap-x-10 gap-y-5 border-b pb-8 *:mb-0! sm:grid-cols-[12.5rem_minmax(0,1fr)]">
        <Artwork
          src={previews.lg}
          alt={`Preview of ${name}`}
          alignment={previews.alignment}
          icon={Layers}
          className="aspect-2/1 rounded-card sm:aspect-square"
        />
        <PageHeader
          title={name}
          breadcrumbs={[...trail, { label: name }]}
          description={
            <>
              <p>
                Property of <span className="font-medium text-ink">{owner.displayName}</span>
              </p>
              {description && <p className="mt-1">{description}</p>}
              {isOwn && (
                <p className="mt-2 text-sm">
                  This page shows what is Public.{' '}
                  <Link to={ownedAssetsIn(property)} className="link">
                    Manage its {formatCount(assetCount, 'asset')}
                  </Link>
                </p>
              )}
            </>
          }
          actions={
            <>
              {!isOwn && <FollowById kind="property" id={id} />}
              {allowedActions.includes('edit') && (
                <Button icon={Pencil} onPress={() => setEditing(true)}>
                  Edit
                </Button>
              )}
            </>
          }
        />
      </div>
      <MarketplaceListing property={id} />
      {isEditing && <PropertyDialog property={property} onClose={() => setEditing(false)} />}
    </>
  );
}
