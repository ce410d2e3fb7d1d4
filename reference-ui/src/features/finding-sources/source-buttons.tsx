import { useGetConfiguration } from '@licet/sdk/react';
import { FileUp, ScanSearch } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { ImportDialog } from './import-dialog';
import { ScanDialog } from './scan-dialog';

export function SourceButtons(): ReactElement {
  const [open, setOpen] = useState<'import' | 'scan'>();
  const isOff = useGetConfiguration().data?.matching === 'off';
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Button icon={FileUp} onPress={() => setOpen('import')}>
        Import CSV
      </Button>
      <Button
        variant="primary"
        icon={ScanSearch}
        unavailable={isOff ? 'The operator has switched content matching off' : undefined}
        onPress={() => setOpen('scan')}
      >
        Scan
      </Button>
      {open === 'import' && <ImportDialog onClose={close} />}
      {open === 'scan' && <ScanDialog onClose={close} />}
    </>
  );
}
