import { useListProperties } from '@licet/sdk/react';
import { Layers, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AssetGrid, AssetGridSkeleton } from '../features/assets/asset-grid';
import { ownedAssetsIn } from '../features/properties/links';
import { PropertyTile } from '../features/properties/property-tile';
import { useFlags, usesProperties } from '../lib/flags';
import { useCurrentUser, usePermission } from '../lib/session';
import { Button } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { PropertyDialog } from '../ui/property-dialog';
import { EmptyState, QueryState } from '../ui/states';
import NotFoundPage from './not-found';

export default function PropertiesPage(): ReactElement {
  const { account } = useCurrentUser();
  const flags = useFlags();
  const canAdd = usePermission('assets:write');
  const properties = useListProperties();
  const [isAdding, setAdding] = useState(false);

  if (flags && !usesProperties(flags)) return <NotFoundPage />;
  return (
    <>
      <PageHeader
        title="Properties"
        description={`The franchises and collections of ${account.displayName}.`}
        actions={
          canAdd && (
            <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
              New property
            </Button>
          )
        }
      />
      <QueryState query={properties} errorTitle="Error loading properties" skeleton={<AssetGridSkeleton count={3} />}>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState icon={Layers} title="No properties yet">
              A property gathers assets that belong together, such as the cast of a series.
            </EmptyState>
          ) : (
            <AssetGrid>
              {results.map((property) => (
                <PropertyTile
                  key={property.id}
                  property={property}
                  to={flags?.view_properties ? `/properties/${property.id}` : ownedAssetsIn(property)}
                />
              ))}
            </AssetGrid>
          )
        }
      </QueryState>
      {isAdding && <PropertyDialog onClose={() => setAdding(false)} />}
    </>
  );
}
