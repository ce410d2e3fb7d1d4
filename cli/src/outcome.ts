import type { ReviewOutcome } from '@licet/sdk';
import { CliError } from './exit-codes';

export interface OutcomeOptions {
  approve?: boolean;
  deny?: boolean;
}

export function outcomeOf({ approve, deny }: OutcomeOptions): ReviewOutcome {
  if (!approve && !deny) throw new CliError('Add --approve or --deny.', 'usage');
  return approve ? 'Approved' : 'Denied';
}
