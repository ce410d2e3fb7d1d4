import type { SignedLink } from '@licet/sdk';
import { useState } from 'react';
import { toast } from './toast';
import { download } from '../lib/download';
import { errorMessage } from '../lib/error-message';

interface Downloading {
  isPending: boolean;
  /** Asks for the link each time, since one is short-lived. Resolves to whether the download began. */
  start: (what: string, getLink: () => Promise<SignedLink>) => Promise<boolean>;
}

export function useDownload(): Downloading {
  const [isPending, setPending] = useState(false);
  return {
    isPending,
    async start(what, getLink) {
      setPending(true);
      try {
        download(await getLink());
        return true;
      } catch (error) {
        toast.error(`${what} was not downloaded`, { message: errorMessage(error) });
        return false;
      } finally {
        setPending(false);
      }
    },
  };
}
