import type { License, LicenseReview } from '@licet/sdk';
import type { ReactElement } from 'react';
import { AddressLink } from '../../ui/address-link';
import { FileRows } from '../../ui/file-row';
import { ContractRow } from './contracts';
import { Disclosure } from '../../ui/disclosure';
import { TermsList } from './schedule-list';

/** What lay before the licensor at a review, whatever was removed or changed since. */
export function Judged({ license, review }: { license: License; review: LicenseReview }): ReactElement {
  const { links, contract, terms } = review;
  return (
    <Disclosure summary="What was reviewed">
      <div className="flex flex-col gap-4">
        {links.map(({ id, url, name, description }) => (
          <div key={id}>
            <AddressLink url={url}>{name}</AddressLink>
            {description && <p className="whitespace-pre-line text-muted">{description}</p>}
          </div>
        ))}
        {contract && (
          <FileRows label="Reviewed contract">
            <ContractRow license={license} contract={contract} />
          </FileRows>
        )}
        {terms && <TermsList terms={terms} />}
      </div>
    </Disclosure>
  );
}
