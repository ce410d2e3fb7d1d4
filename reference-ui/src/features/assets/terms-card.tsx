import type { Asset, TermsOfService } from '@licet/sdk';
import { useGetAssetTermsOfService } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { formatDate } from '../../lib/dates';
import { AssetTermsList } from '../../ui/asset-terms';
import { Card } from '../../ui/card';
import { Description } from '../../ui/description-list';
import { Skeleton } from '../../ui/skeleton';
import { QueryState } from '../../ui/states';
import { TermsReader } from '../../ui/terms-reader';

export function TermsCard({ asset }: { asset: Asset }): ReactElement {
  const termsOfService = useGetAssetTermsOfService(asset.id);
  const toAccept = (
    <QueryState query={termsOfService} skeleton={<Skeleton className="h-10" />} compact>
      {(terms) => <TermsOfServiceLink terms={terms} />}
    </QueryState>
  );
  return (
    <Card title="Terms and Conditions">
      <AssetTermsList terms={asset.terms}>
        <Description term="Terms of service">
          {asset.terms.tosId ? toAccept : 'No Terms of Service are specified.'}
        </Description>
        {!asset.terms.tosId && <Description term="Default terms">{toAccept}</Description>}
      </AssetTermsList>
    </Card>
  );
}

function TermsOfServiceLink({ terms }: { terms: TermsOfService }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { revision, content } = terms.revisions.current;

  return (
    <>
      {content.link ? (
        <a href={content.link} target="_blank" rel="noreferrer" className="link">
          {terms.name}
        </a>
      ) : (
        <Button className="link text-left" onPress={() => setOpen(true)}>
          {terms.name}
        </Button>
      )}
      <p className="text-xs text-muted">
        Revision {revision}, updated {formatDate(terms.updatedAt)}
      </p>
      {isOpen && <TermsReader id={terms.id} onClose={() => setOpen(false)} />}
    </>
  );
}
