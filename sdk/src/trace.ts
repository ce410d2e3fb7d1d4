export type { Entitlement, GrantKeySet, OfflineGrant, TraceEvent, TraceReceipt } from '../generated/models';
export { LicetConnectionError, LicetError, type LicetErrorCode } from './errors';
export type { BufferOptions, DroppedEvent, EventBuffer, TrackedEvent } from './trace-client/buffer';
export { createTraceClient, type TraceCallOptions, type TraceClient, type TraceOptions } from './trace-client/client';
export {
  fetchGrantKeys,
  type GrantCheck,
  type GrantFault,
  type GrantVerdict,
  verifyGrant,
} from './trace-client/grants';
