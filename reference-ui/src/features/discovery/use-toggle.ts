import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { errorMessage } from '../../lib/error-message';
import { toast } from '../../ui/toast';

interface Toggle {
  isOn: boolean;
  toggle: () => void;
}

/** Shows a choice before the server has it, and takes it back if saving fails. Quick presses are sent in order. */
export function useToggle(saved: boolean, save: (isOn: boolean) => Promise<unknown>, failure: string): Toggle {
  const [wanted, setWanted] = useState<boolean>();
  const { mutate } = useMutation({
    scope: { id: useId() },
    mutationFn: save,
    onError(error) {
      setWanted(undefined);
      toast.error(`${failure} ${errorMessage(error)}`);
    },
  });
  const isOn = wanted ?? saved;

  function toggle(): void {
    setWanted(!isOn);
    // Runs for the last press only, once the screen's data is fresh.
    mutate(!isOn, { onSettled: () => setWanted(undefined) });
  }

  return { isOn, toggle };
}
