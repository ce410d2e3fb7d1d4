import { ChainError } from '../../../../common/ledger/rpc';

/** A failure that trying again is unlikely to mend, so the operator has to act. */
export class ChainObstacle extends ChainError {
  constructor(
    readonly code: 'empty-wallet' | 'fee-cap' | 'known-key',
    message: string,
  ) {
    super(message);
  }
}
