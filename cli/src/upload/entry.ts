import type { Asset, AssetTerms, AssetType, Media, Visibility } from '@licet/sdk';
import { shared } from './shared-values';

/** What is asked of an asset. What is left out stays as it is. */
export interface Details extends Partial<AssetTerms> {
  externalId?: string | null;
  type?: AssetType;
  title?: string;
  description?: string;
  labels?: string[];
  visibility?: Visibility;
  /** By name. */
  property?: string | null;
  watermark?: boolean;
  archived?: boolean;
}

export interface LocalFile {
  path: string;
  byteSize: number;
  /** Absent until it has been read, and if it could not be. */
  sha256?: string;
  /** Why it cannot be read. */
  problem?: string;
}

/** One asset as it should be: a row of a manifest, or a file from the command line. */
export interface Entry {
  row?: number;
  assetId?: string;
  /** With none, the asset keeps its own. */
  sources: LocalFile[];
  /** Null takes the asset's away. */
  preview?: LocalFile | null;
  details: Details;
}

export type KnownMedia = Pick<Media, 'id' | 'type' | 'filename' | 'status' | 'failure' | 'sha256' | 'byteSize'>;

/** The part of an asset that a manifest can speak of, since a whole catalogue is held in memory. */
export interface KnownAsset extends Pick<Asset, 'id' | 'revision' | 'status' | 'rejection'> {
  media: KnownMedia[];
  details: Required<Details>;
}

export const NO_TERMS_OF_SERVICE = 'default';

export function toKnown(asset: Asset): KnownAsset {
  const { id, revision, status, rejection, type, title, description, labels, visibility, watermark, terms } = asset;
  const media = asset.media.map(({ id, type, filename, status, failure, sha256, byteSize }) => {
    return { id, type, filename, status, failure, sha256, byteSize };
  });
  const details = {
    externalId: asset.externalId ?? null,
    type,
    title,
    description,
    labels,
    visibility,
    property: asset.property?.name ?? null,
    watermark,
    archived: asset.archivedAt !== undefined,
    tosId: terms.tosId ?? NO_TERMS_OF_SERVICE,
    ...shared(terms),
  };
  return { id, revision, status, rejection, media, details };
}

/** A Published asset also shows its owner a file that failed to replace one of these. */
export function heldMedia({ status, media }: KnownAsset, type?: Media['type']): KnownMedia[] {
  return media.filter(
    (file) => (!type || file.type === type) && (status !== 'Published' || file.status !== 'Rejected'),
  );
}

export function filesOf({ sources, preview }: Entry): LocalFile[] {
  return preview ? [...sources, preview] : sources;
}
