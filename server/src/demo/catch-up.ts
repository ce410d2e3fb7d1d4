import { createCursors, deliverEvents, stampEvents, type Subscriber } from '../platform/events/relay';
import type { Stage } from './requests';

/** Hands one reader of the log the history so far, as a worker would have. */
export async function catchUp(stage: Stage, subscriber: Subscriber): Promise<void> {
  await createCursors(stage, [subscriber]);
  let isBehind = true;
  while (isBehind) isBehind = (await stampEvents(stage)) || (await deliverEvents(stage, [subscriber]));
}
