import type { Schema } from '../platform/api';

export type Permission = Schema<'AccountPermission'>;

/** A person, acting as their personal account or as their organization, or an API key in its maker's name. */
export interface AccountActor {
  kind: 'account';
  userId: string;
  /** The account that owns what they make, and whose things they see. */
  accountId: string;
  role: Schema<'PlatformRole'> | null;
  permissions: readonly Permission[];
  sessionId?: string;
  apiKeyId?: string;
}

/** A creator's product, holding a token for a trace key. */
export interface TraceActor {
  kind: 'trace';
  keyId: string;
  projectId: string;
  environment: Schema<'TraceEnvironment'>;
}

export interface AnonymousActor {
  kind: 'anonymous';
}

export type Actor = AccountActor | TraceActor | AnonymousActor;

export const anonymous: AnonymousActor = { kind: 'anonymous' };
