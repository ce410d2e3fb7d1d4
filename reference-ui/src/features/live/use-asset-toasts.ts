import type { LiveEvent } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useRef } from 'react';
import { useNavigate } from 'react-router';
import { useFlags } from '../../lib/flags';
import { toast } from '../../ui/toast';

/** One toast of a kind in this time. The bell counts the rest of a bulk upload. */
const QUIET_MS = 10_000;

export function useAssetToasts(): (event: LiveEvent) => void {
  const licet = useLicet();
  const flags = useFlags();
  const navigate = useNavigate();
  const shownAt = useRef(new Map<string, number>());

  function isDue(title: string): boolean {
    if (Date.now() - (shownAt.current.get(title) ?? 0) < QUIET_MS) return false;
    shownAt.current.set(title, Date.now());
    return true;
  }

  async function tellRejection(id: string): Promise<void> {
    // If the asset cannot be read now, the bell still tells of it.
    const asset = await licet.assets.get(id).catch(() => undefined);
    if (!asset?.rejection) return;
    const [title, message] = asset.rejection.malware
      ? ['Malware has been detected', 'This asset cannot be published to Marketplace due to detected malware.']
      : ['Upload rejected', `${asset.title} did not pass its checks.`];
    const action = { label: 'View', onPress: () => void navigate(`/assets/${id}`) };
    if (isDue(title)) toast.error(title, { message, action });
  }

  return ({ type, subjectId }) => {
    const completed = 'Asset Atomization Completed!';
    if (type === 'asset.rejected') void tellRejection(subjectId);
    if (type === 'asset.published' && flags?.feature_atomization_notifications && isDue(completed)) {
      toast.success(completed);
    }
  };
}
