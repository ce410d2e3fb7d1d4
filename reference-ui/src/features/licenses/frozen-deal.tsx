import type { License, LicensedAsset } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { formatBytes } from '../../lib/numbers';
import { AssetTermsList } from '../../ui/asset-terms';
import { Card } from '../../ui/card';
import { CopyableValue } from '../../ui/copyable-value';
import { Description, DescriptionList } from '../../ui/description-list';
import { AcceptedTerms } from './accepted-terms';
import { Disclosure } from '../../ui/disclosure';
import { TermsList } from './schedule-list';

/** What was accepted, by whom and when. Nothing here follows an owner's later edits. */
export function FrozenDeal({ license }: { license: License }): ReactElement | null {
  if (license.assets.length === 0) return null;
  return (
    <Card title="What Was Accepted" description="An owner’s later edits do not change it.">
      <div className="divide-y border-t *:py-1">
        <ApprovedContract license={license} />
        {license.assets.map((asset) => (
          <AcceptedAsset key={asset.assetId} asset={asset} />
        ))}
      </div>
    </Card>
  );
}

function ApprovedContract({ license: { contracts, reviews } }: { license: License }): ReactElement | null {
  const contract = contracts.find(({ approved }) => approved);
  const approval = reviews.find(({ phase, outcome }) => phase === 'Contract' && outcome === 'Approved');
  if (!contract) return null;
  return (
    <Disclosure summary="The contract and its schedule">
      <div className="flex flex-col gap-2.5">
        <DescriptionList>
          <Description term="Approved">
            {approval
              ? `${formatDateTime(approval.createdAt)} by ${approval.reviewedBy.displayName}`
              : 'Under the license that this one succeeds'}
          </Description>
          <Description term="Filed">
            {formatDateTime(contract.createdAt)} by {contract.uploadedBy.displayName}
          </Description>
          <Description term="File and SHA-256">
            <Fingerprint {...contract} />
          </Description>
        </DescriptionList>
        {approval?.terms && (
          <div className="border-t pt-2.5">
            <TermsList terms={approval.terms} />
          </div>
        )}
      </div>
    </Disclosure>
  );
}

function AcceptedAsset({ asset }: { asset: LicensedAsset }): ReactElement {
  const { title, assetVersion, latestVersion, terms, termsOfService, media, acceptedBy, createdAt } = asset;
  return (
    <Disclosure summary={`${title}, version ${assetVersion}`}>
      <AssetTermsList terms={terms}>
        <Description term="Terms of service">
          <AcceptedTerms {...termsOfService} />
        </Description>
        <Description term="Accepted">
          {formatDateTime(createdAt)} by {acceptedBy.displayName}
        </Description>
        <Description term="Files and SHA-256">
          {media.map((file) => (
            <Fingerprint key={file.id} {...file} />
          ))}
        </Description>
        {latestVersion > assetVersion && (
          <Description term="Since then">The owner has published version {latestVersion}.</Description>
        )}
      </AssetTermsList>
    </Disclosure>
  );
}

function Fingerprint({ filename, byteSize, sha256 }: Omit<LicensedAsset['media'][number], 'id'>): ReactElement {
  return (
    <div className="not-last:mb-3">
      <p className="mb-1">
        {filename} <span className="text-muted">· {formatBytes(byteSize)}</span>
      </p>
      <CopyableValue label={`SHA-256 of ${filename}`} value={sha256} wrap />
    </div>
  );
}
