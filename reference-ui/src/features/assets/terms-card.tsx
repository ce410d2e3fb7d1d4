import type { Asset, TermsOfService } from '@licet/sdk';
import { useGetAssetTermsOfService } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { formatDate } from '../../lib/dates';
import { AssetTermsList } from '../../ui/asset-terms';
import { Card } from '../../ui/card';
import { Description } from '../../ui/description-list';
import { Dialog } from '../../ui/dialog';
import { Skeleton } from '../../ui/skeleton';
import { QueryState } from '../../ui/states';

export function TermsCard({ asset }: { asset: Asset }): ReactElement {
  const termsOfService = useGetAssetTermsOfService(asset.id);
  return (
    <Card title="Terms and Conditions">
      <AssetTermsList terms={asset.terms}>
        <Description term="Terms of service">
          <QueryState query={termsOfService} skeleton={<Skeleton className="h-10" />} compact>
            {(terms) => <TermsOfServiceLink terms={terms} />}
          </QueryState>
        </Description>
      </AssetTermsList>
    </Card>
  );
}

function TermsOfServiceLink({ terms }: { terms: TermsOfService }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { revision, content } = terms.revisions.current;
  const edition = `Revision ${revision}, updated ${formatDate(terms.updatedAt)}`;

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
      <p className="text-xs text-muted">{edition}</p>
      <Dialog title={terms.name} description={edition} size="lg" isOpen={isOpen} onOpenChange={setOpen}>
        <p className="whitespace-pre-line">{content.text}</p>
      </Dialog>
    </>
  );
}
