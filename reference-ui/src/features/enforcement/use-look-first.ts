import { useState } from 'react';
import { errorMessage } from '../../lib/error-message';
import { toast } from '../../ui/toast';

interface LookFirst<Seen> {
  seen: Seen | undefined;
  isPending: boolean;
  open: () => void;
  close: () => void;
}

/** Loads what a dialog shows before it opens. It is no query, so that what is being decided cannot change unseen. */
export function useLookFirst<Seen>(failure: string, load: () => Promise<Seen>): LookFirst<Seen> {
  const [seen, setSeen] = useState<Seen>();
  const [isPending, setPending] = useState(false);

  function open(): void {
    setPending(true);
    void load()
      .then(setSeen, (error: unknown) => toast.error(failure, { message: errorMessage(error) }))
      .finally(() => setPending(false));
  }

  return { seen, isPending, open, close: () => setSeen(undefined) };
}
