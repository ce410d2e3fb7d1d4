import type { Schema } from '../api';

/** An event holds the state that it left, because its readers run later, when the rows may have changed again. */
export interface AssetSnapshot {
  id: string;
  ownerId: string;
  type: Schema<'AssetType'>;
  title: string;
  version: number;
  files: { filename: string; byteSize: number; sha256: string }[];
}

export interface LicenseSnapshot {
  id: string;
  revision: number;
  status: Schema<'LicenseStatus'>;
  phase: Schema<'Phase'>;
  project: { id: string; name: string; useCase: string };
  licensor: Schema<'Account'>;
  licensee: Schema<'Account'>;
  terms: Schema<'LicenseTerms'>;
  /** The Approved assets. */
  assets: (Omit<AssetSnapshot, 'ownerId'> & Pick<Schema<'LicensedAsset'>, 'terms' | 'termsOfService' | 'scope'>)[];
  /** Null until contract approval. */
  contract: { id: string; sha256: string } | null;
  predecessorId: string | null;
  termStartsAt: string | null;
  expiresAt: string;
  endedAt: string | null;
}

/** The rest of a license's state, which the ledger does not record. */
export interface LicenseStanding extends Omit<
  Schema<'LicenseState'>,
  Exclude<keyof LicenseSnapshot, 'status' | 'endedAt'> | 'role' | 'projectId' | 'name' | 'useCase'
> {
  held: { id: string; status: Schema<'LicensedAssetStatus'> }[];
  /** The assets that the snapshot leaves out. */
  unapproved: LicenseSnapshot['assets'];
}

export type LicenseEventDetails = Partial<
  Omit<Schema<'LicenseEvent'>, 'id' | 'type' | 'createdOn' | 'status' | 'revision' | 'account' | 'user' | 'apiKeyId'>
>;

export interface LicenseEventData extends LicenseEventDetails {
  license: LicenseSnapshot;
  standing: LicenseStanding;
  /** True if the change put something new before the licensor for review. */
  submitted?: boolean;
}

interface OfferEventData {
  licensorId: string;
  /** Null until its link is claimed. */
  licenseeId: string | null;
  assetCount: number;
  comment?: string;
}

interface DerivativeEventData {
  asset: Schema<'NamedAsset'>;
  parent: Schema<'NamedAsset'>;
  licensorId: string;
  licenseeId: string;
  comment?: string;
}

interface TraceKeyEventData {
  projectId: string;
  environment: Schema<'TraceEnvironment'>;
}

interface UnderLicense {
  licenseId: string;
  licensorId: string;
  licenseeId: string;
  projectName: string;
}

export type StatementEventType = 'statement.issued' | 'statement.confirmed';

type StatementEventData = UnderLicense & Pick<Schema<'Statement'>, 'month' | 'currency' | 'reporting' | 'due'>;

type PaymentEventData = UnderLicense &
  Pick<Schema<'Payment'>, 'amount' | 'currency' | 'paidOn' | 'reference'> & { reason?: string };

type HoldEventData = Omit<Schema<'Hold'>, 'id' | 'hasEnded' | 'createdAt' | 'updatedAt' | 'allowedActions'>;

interface WebhookEventData {
  name: string;
  /** Only its origin. */
  url: string;
}

export type FindingEventType = Extract<Schema<'AccountEventType'>, `finding.${string}`>;

type FindingEventData = Pick<Schema<'Finding'>, 'title' | 'url' | 'source' | 'status'> & {
  assetIds: string[];
  override?: boolean;
};

type TakedownEventData = Pick<Schema<'Takedown'>, 'findingId' | 'url' | 'status' | 'pdfSha256'> & {
  recipientName: string;
  date?: string;
  note?: string;
};

type Nothing = Record<string, never>;

/** Every event type, with its data. The part of the name before the dot says what `subjectId` is. */
export interface EventData
  extends Record<Schema<'LicenseEventType'>, LicenseEventData>, Record<FindingEventType, FindingEventData> {
  'account.created': { type: Schema<'AccountType'> };
  'account.closed': Nothing;
  'account.exported': Nothing;
  'account.admitted': Nothing;
  'account.updated': { changed: 'displayName' | 'username' | 'logo' | 'email' | 'password' };
  'account.identity_linked': { issuer: string };
  'account.identity_unlinked': { issuer: string };
  'account.two_step_changed': { change: 'on' | 'off' | 'recoveryCodes' };
  'account.signed_in': Nothing;
  'account.signed_out': Nothing;
  'invite.sent': { organizationId: string | null; role: Schema<'OrganizationRole'> | null };
  'invite.withdrawn': Nothing;
  'organization.member_joined': { userId: string; role: Schema<'OrganizationRole'> };
  'organization.role_changed': { userId: string; role: Schema<'OrganizationRole'> };
  'organization.member_removed': { userId: string };
  'organization.member_left': { userId: string };
  'api_key.created': { name: string; scopes: Schema<'ApiKeyScope'>[] };
  'api_key.revoked': { name: string };
  /** These three carry only the origin of the address. */
  'watch.created': { url: string };
  'watch.updated': { url: string };
  'watch.deleted': { url: string };
  'webhook.created': WebhookEventData;
  'webhook.updated': WebhookEventData;
  'webhook.paused': WebhookEventData;
  'webhook.resumed': WebhookEventData;
  'webhook.secret_rotated': WebhookEventData;
  'webhook.deleted': WebhookEventData;
  /** A delivery was given up on. At most once a day for each webhook. */
  'webhook.failed': { name: string };
  'asset.created': { title: string };
  'asset.updated': { title: string; revision: number };
  'asset.moved': { title: string; from: string; to: string };
  'asset.visibility_changed': { title: string; visibility: Schema<'Visibility'> };
  'asset.archived': { title: string };
  'asset.restored': { title: string };
  /** Licensees are in the audience of these two, so they do not hold the reason. */
  'asset.suspended': { title: string };
  'asset.reinstated': { title: string };
  /** Its files began or stopped waiting for the scanner, or its watermark was drawn. */
  'asset.progressed': Nothing;
  /** Once for each version. */
  'asset.published': { asset: AssetSnapshot };
  'asset.rejected': { title: string } & Schema<'Rejection'>;
  /** For the match indexes alone. The subject is the first of those fingerprints. */
  'fingerprints.changed': { added: string[]; removed: string[] };
  'account.disabled': { reason: string };
  'account.enabled': Nothing;
  'account.two_step_reset': Nothing;
  'account.role_changed': { role: Schema<'PlatformRole'> };
  'waitlist_entry.admitted': Schema<'Admission'>;
  'waitlist_entry.removed': Nothing;
  'grant_key.rotated': { retiredId: string };
  'grant_key.withdrawn': Nothing;
  'job.retried': { kind: string };
  'job.dismissed': { kind: string };
  'deployment.seat_limit_changed': Schema<'SeatLimit'>;
  'deployment.flags_changed': Schema<'FlagChanges'>;
  'deployment.use_cases_changed': Schema<'UseCaseList'>;
  'deployment.terms_revised': { revision: number };
  'deployment.mail_tested': Pick<Schema<'MailTest'>, 'outcome'>;
  'deployment.setup_finished': Nothing;
  /** Records cannot reach the chain. The audience is the operators. */
  'deployment.chain_blocked': { message: string };
  /** The subject of these three is the flag. Neither owner is ever their audience. */
  'deployment.upload_flagged': { title: string; isDeclaredDerivative: boolean };
  'deployment.upload_flag_dismissed': { assetId: string; originalAssetId: string };
  'deployment.upload_flag_reopened': { assetId: string; originalAssetId: string };
  /** The chain has confirmed a ledger record. The subject is the asset or the license. */
  'asset_record.confirmed': { hash: string };
  'license_record.confirmed': { hash: string };
  /** The subject is the person whose notifications they are. */
  'notifications.changed': Nothing;
  'property.created': { name: string };
  'property.updated': { name: string };
  'property.deleted': { name: string };
  'terms.created': { name: string };
  'terms.revised': { name: string; revision: number };
  'terms.deleted': { name: string };
  'terms_preset.created': { name: string };
  'terms_preset.deleted': { name: string };
  /** The subject is the account. */
  'terms_defaults.changed': Schema<'TermsDefaults'>;
  /** These four have no audience: nobody learns who likes or follows what. */
  'asset.liked': Nothing;
  'asset.unliked': Nothing;
  'account.followed': { kind: Schema<'CommunityKind'>; id: string };
  'account.unfollowed': { kind: Schema<'CommunityKind'>; id: string };
  'project.created': { name: string; description: string };
  'project.updated': { name: string; description: string };
  'project.status_changed': { status: Schema<'ProjectStatus'> };
  'project.link_added': { url: string };
  'project.link_removed': { url: string };
  'download.requested': { name: string; projectId: string; assetIds: string[] };
  'download.progressed': Nothing;
  'download.ready': Nothing;
  'download.failed': Nothing;
  'statement.issued': StatementEventData;
  'statement.confirmed': StatementEventData;
  'payment.recorded': PaymentEventData;
  'payment.reversed': PaymentEventData;
  'hold.created': HoldEventData;
  'hold.updated': HoldEventData;
  'hold.released': HoldEventData;
  'offer.created': OfferEventData;
  'offer.claimed': OfferEventData;
  'offer.accepted': OfferEventData;
  'offer.declined': OfferEventData;
  'offer.withdrawn': OfferEventData;
  'takedown.prepared': TakedownEventData;
  'takedown.updated': TakedownEventData;
  'takedown.deleted': TakedownEventData;
  'derivative.requested': DerivativeEventData;
  'derivative.approved': DerivativeEventData;
  'derivative.denied': DerivativeEventData;
  'derivative.withdrawn': DerivativeEventData;
  'derivative.lapsed': DerivativeEventData;
  /** An Approved derivative has a new version. */
  'derivative.revised': DerivativeEventData;
  /** It turned Private, because its owner lost production entitlement to the parent. */
  'derivative.unlisted': DerivativeEventData;
  /** One for each account that can see some of the events, and `events` counts those alone. */
  'void.created': {
    creatorId: string;
    projectId: string;
    name: string;
    environment: Schema<'TraceEnvironment'>;
    reason: string;
    events: number;
  };
  'revenue_import.created': {
    projectId: string;
    environment: Schema<'TraceEnvironment'>;
    filename: string;
    events: number;
  };
  'trace_key.created': TraceKeyEventData;
  'trace_key.updated': TraceKeyEventData & { regenerated: boolean };
  /** Only the creator hears this. Each licensor gets `license.key_replaced`. */
  'trace_key.replaced': TraceKeyEventData & { reason: string };
  'trace_key.disabled': TraceKeyEventData;
  'trace_key.enabled': TraceKeyEventData;
}

export type EventType = keyof EventData;
