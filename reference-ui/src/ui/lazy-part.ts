import { lazy, type ComponentType, type LazyExoticComponent } from 'react';
import { toast } from './toast';

const LONGEST_PAUSE_MS = 15_000;

/** React's `lazy`, but a script that does not arrive is asked for again, and the page around it stays. */
export function lazyPart<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => {
    for (let failures = 0; ; failures++) {
      try {
        return await load();
      } catch {
        if (failures === 0) {
          toast.error('Part of this page could not be loaded', {
            message: 'If it does not appear once you are back online, save your work and reload.',
          });
        }
        await new Promise((resolve) => setTimeout(resolve, Math.min(1000 * 2 ** failures, LONGEST_PAUSE_MS)));
      }
    }
  });
}
