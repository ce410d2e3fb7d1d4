import type { Asset } from '@licet/sdk';
import { Send } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { usePermission } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { lazyPart } from '../../../ui/lazy-part';

// It carries the whole schedule form, and few visits open it.
const OfferDialog = lazyPart(async () => ({ default: (await import('./offer-dialog')).OfferDialog }));

/** For assets of the viewer's own account. */
export function OfferButton({ assets, size }: { assets: readonly Asset[]; size?: 'sm' }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const unfit = assets.find(({ allowedActions }) => !allowedActions.includes('offer'));
  if (!usePermission('licenses:write')) return null;

  return (
    <>
      <Button
        icon={Send}
        size={size}
        unavailable={unfit && `“${unfit.title}” must be Published, and neither archived nor suspended.`}
        onPress={() => setOpen(true)}
      >
        Offer
      </Button>
      <Suspense>{isOpen && <OfferDialog assets={assets} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
