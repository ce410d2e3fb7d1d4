import type { LicensedAsset } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { TermsReader } from '../../ui/terms-reader';

/** `isOffered` is for terms that have yet to be accepted. */
export function AcceptedTerms({
  id,
  revision,
  isOffered,
}: LicensedAsset['termsOfService'] & { isOffered?: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="link block py-1 text-left text-xs" onPress={() => setOpen(true)}>
        {id === 'default' ? 'Default terms' : 'Owner’s terms of service'}, revision {revision}
      </Button>
      {isOpen && <TermsReader id={id} accepted={isOffered ? undefined : revision} onClose={() => setOpen(false)} />}
    </>
  );
}
