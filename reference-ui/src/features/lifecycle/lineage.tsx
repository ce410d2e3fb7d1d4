import type { Asset } from '@licet/sdk';
import { useGetAssetLineage } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { AssetArtwork } from '../../ui/asset-artwork';
import { Card, Section } from '../../ui/card';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { ErrorState } from '../../ui/states';
import { TraceId } from '../../ui/trace-id';

/** Most assets have no relatives, so it takes no room until it has some to show. */
export function Lineage({ asset }: { asset: Asset }): ReactElement | null {
  const { data, error, refetch } = useGetAssetLineage(asset.id);
  if (!data)
    return (
      error && <ErrorState compact title="Error loading the lineage" error={error} onRetry={() => void refetch()} />
    );
  const { ancestors, children, moreChildren } = data;
  if (!asset.parentAssetId && children.length === 0) return null;

  return (
    <Section title="Lineage">
      <div className="flex flex-col gap-5">
        {ancestors.length > 0 && <Relatives title="Derived from" assets={ancestors} relation={ancestorAt} />}
        {asset.parentAssetId && ancestors.length === 0 && (
          <p className="text-muted">It derives from an asset that you can no longer see.</p>
        )}
        {children.length > 0 && (
          <Relatives title="Derived from this asset" assets={children} relation={() => 'Child'} />
        )}
        {moreChildren && <p className="text-muted">These are the newest {children.length}. There are more.</p>}
      </div>
    </Section>
  );
}

function ancestorAt(index: number): string {
  return ['Parent', 'Grandparent'][index] ?? `${index + 1} generations back`;
}

interface RelativesProps {
  title: string;
  assets: Asset[];
  relation: (index: number) => string;
}

function Relatives({ title, assets, relation }: RelativesProps): ReactElement {
  return (
    <div>
      <h3 className="mb-2 font-sans text-sm font-semibold">{title}</h3>
      <LinkRows>
        {assets.map(({ id, type, previews, owner, ...relative }, index) => (
          <LinkRow
            key={id}
            to={`/assets/${id}`}
            title={relative.title}
            detail={`${relation(index)} · ${type} by ${owner.displayName}`}
            thumbnail={
              <AssetArtwork type={type} previews={previews} size="sm" className="h-14 w-18 shrink-0 rounded-control" />
            }
          />
        ))}
      </LinkRows>
    </div>
  );
}

export function ParentTraceCard({ assetId }: { assetId: string }): ReactElement | null {
  const parent = useGetAssetLineage(assetId).data?.ancestors[0];
  if (parent?.status !== 'Published') return null;
  return (
    <Card
      title="Parent Asset Trace ID"
      description={
        <Link to={`/assets/${parent.id}`} className="link">
          {parent.title}
        </Link>
      }
    >
      <TraceId blockchain={parent.blockchain} />
    </Card>
  );
}
