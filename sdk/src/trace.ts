export type { Entitlement, GrantKeySet, OfflineGrant, TraceEvent, TraceReceipt } from '../generated/models';
export { LicetConnectionError, LicetError, type LicetErrorCode } from './errors';
export type { DroppedEvent, TrackedEvent } from './trace-client/buffer';
export {
  createTraceClient,
  type TraceRequestOptions,
  type TraceClient,
  type TraceClientOptions,
} from './trace-client/client';
export {
  fetchGrantKeys,
  type FetchGrantKeysOptions,
  type VerifyGrantOptions,
  type GrantFault,
  type GrantVerdict,
  verifyGrant,
} from './trace-client/grants';
