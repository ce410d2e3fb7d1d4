import { LicetError } from '@licet/sdk';

/** The error that a call is refused with. It fails the test if the call succeeds. */
export async function refusal(call: PromiseLike<unknown>): Promise<LicetError> {
  try {
    await call;
  } catch (error) {
    if (error instanceof LicetError) return error;
    throw error;
  }
  throw new Error('The call succeeded, but it should have been refused.');
}

/** Such as "409 wrong-state". */
export async function refusedWith(call: PromiseLike<unknown>): Promise<string> {
  const { status, code } = await refusal(call);
  return `${status} ${code}`;
}

/** The pointer of the field that a 400 names. */
export async function refusedField(call: PromiseLike<unknown>): Promise<string | undefined> {
  const { status, errors } = await refusal(call);
  return status === 400 ? errors[0]?.pointer : `status ${status}`;
}
