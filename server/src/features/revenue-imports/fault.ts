import type { Schema } from '../../platform/api';
import type { Field } from './columns';

/** Why one row cannot be imported. Returned rather than thrown, since a file may have thousands. */
export class Fault {
  constructor(
    readonly field: Field | undefined,
    readonly code: Schema<'RowRejectionCode'>,
    readonly message: string,
  ) {}
}
