import { useLicet } from '@licet/sdk/react';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { useDownload } from '../../ui/use-download';

interface CertificateProps {
  hash: string;
  /** Tells it from the others on the screen. */
  name?: string;
}

export function CertificateButtons(props: CertificateProps): ReactElement {
  return (
    <div className="flex gap-1.5">
      <CertificateButton {...props} format="pdf" />
      <CertificateButton {...props} format="json" />
    </div>
  );
}

function CertificateButton({
  hash,
  name = 'certificate',
  format,
}: CertificateProps & { format: 'pdf' | 'json' }): ReactElement {
  const licet = useLicet();
  const { isPending, start } = useDownload();
  return (
    <Button
      size="sm"
      icon={Download}
      aria-label={`Download ${name} as ${format.toUpperCase()}`}
      isPending={isPending}
      onPress={() => void start('The certificate', () => licet.ledger.getCertificateLink(hash, { format }))}
    >
      {format.toUpperCase()}
    </Button>
  );
}
