import type { License } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { Braces, FileText, Files, History } from 'lucide-react';
import type { ReactElement } from 'react';
import { licensePath } from '../../lib/license-path';
import { Button } from '../../ui/button';
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu';
import { useDownload } from '../../ui/use-download';

export function LicenseDocumentsMenu({ license: { id, assets } }: { license: License }): ReactElement {
  const { licenses } = useLicet();
  const { isPending, start } = useDownload();
  return (
    <Menu
      trigger={
        <Button icon={Files} isPending={isPending}>
          Documents
        </Button>
      }
    >
      <MenuItem icon={FileText} onAction={() => void start('Schedule A', () => licenses.getScheduleALink(id))}>
        Download Schedule A (PDF)
      </MenuItem>
      <MenuItem
        icon={Braces}
        unavailable={!assets.some(({ status }) => status === 'Approved') && 'It needs an Approved asset.'}
        onAction={() => void start('The ODRL file', () => licenses.getOdrlLink(id))}
      >
        Export as ODRL (JSON-LD)
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={History} href={`${licensePath(id)}/audit`}>
        Audit trail
      </MenuItem>
    </Menu>
  );
}
