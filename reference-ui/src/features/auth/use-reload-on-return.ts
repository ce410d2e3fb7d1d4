import { useEffect } from 'react';
import { useSession } from '../../lib/session';

/** For someone who waits on a thing that happens elsewhere, such as a link that they open on their phone. */
export function useReloadOnReturn(): void {
  const { reloadUser } = useSession();
  useEffect(() => {
    // Nobody asked for this check, so its failure changes nothing on the screen.
    const reload = (): void => void reloadUser().catch(() => undefined);
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [reloadUser]);
}
