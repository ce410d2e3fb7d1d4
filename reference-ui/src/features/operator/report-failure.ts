import { errorMessage } from '../../lib/error-message';
import { toast } from '../../ui/toast';

/** The `onError` of a change that has no form or dialog to show it in. */
export function reportFailure(title: string): (error: unknown) => void {
  return (error) => toast.error(title, { message: errorMessage(error) });
}
