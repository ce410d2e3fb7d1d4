import type { Asset } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Badge } from '../../ui/badge';
import { Section } from '../../ui/card';

interface AssetAboutProps {
  asset: Asset;
  /** The path of the list that a tag searches. */
  tagsLeadTo: string;
}

export function AssetAbout({ asset, tagsLeadTo }: AssetAboutProps): ReactElement {
  return (
    <Section title="About">
      <p className="max-w-prose text-base whitespace-pre-line">
        {asset.description || <span className="text-muted">No description available</span>}
      </p>
      {asset.labels.length > 0 ? (
        <ul aria-label="Tags" className="mt-4 flex flex-wrap gap-1.5">
          {asset.labels.map((label) => (
            <li key={label}>
              <Link
                to={`${tagsLeadTo}?${new URLSearchParams({ search: label })}`}
                className="flex rounded-full hover:*:text-ink"
              >
                <Badge>{label}</Badge>
              </Link>
            </li>
          ))}
        </ul>
      ) : (
        <p className="mt-2 text-muted">No tags available</p>
      )}
      {asset.externalId && (
        <p className="mt-4 wrap-anywhere text-muted">
          External ID <span className="ml-1 font-medium text-ink">{asset.externalId}</span>
        </p>
      )}
    </Section>
  );
}
