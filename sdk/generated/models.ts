// Generated from openapi/ by `npm run generate`. Do not edit.

/**
 * Why a sign-in with a provider ended on the login page, as its `error` parameter.
 */
export type SignInFailure = (typeof SignInFailure)[keyof typeof SignInFailure];

export const SignInFailure = {
  denied: 'denied',
  expired: 'expired',
  'unverified-address': 'unverified-address',
  'provider-failed': 'provider-failed',
  'account-disabled': 'account-disabled',
  'rate-limited': 'rate-limited',
} as const;

/**
 * What went wrong, for programs. Later releases may add codes.
 */
export type ErrorCode = (typeof ErrorCode)[keyof typeof ErrorCode];

export const ErrorCode = {
  'invalid-request': 'invalid-request',
  unauthenticated: 'unauthenticated',
  'invalid-credentials': 'invalid-credentials',
  'code-required': 'code-required',
  'account-disabled': 'account-disabled',
  'not-admitted': 'not-admitted',
  'invalid-token': 'invalid-token',
  forbidden: 'forbidden',
  'not-entitled': 'not-entitled',
  'link-expired': 'link-expired',
  'not-found': 'not-found',
  'method-not-allowed': 'method-not-allowed',
  'wrong-state': 'wrong-state',
  'stale-revision': 'stale-revision',
  'already-exists': 'already-exists',
  'submission-missing': 'submission-missing',
  'terms-not-accepted': 'terms-not-accepted',
  'schedule-not-accepted': 'schedule-not-accepted',
  'use-case-not-allowed': 'use-case-not-allowed',
  'exclusivity-conflict': 'exclusivity-conflict',
  'limit-reached': 'limit-reached',
  'idempotency-key-reused': 'idempotency-key-reused',
  'request-in-progress': 'request-in-progress',
  'unsupported-version': 'unsupported-version',
  'too-large': 'too-large',
  'storage-limit': 'storage-limit',
  'storage-full': 'storage-full',
  'unsupported-media-type': 'unsupported-media-type',
  'file-type': 'file-type',
  'range-not-satisfiable': 'range-not-satisfiable',
  'address-refused': 'address-refused',
  'dead-link': 'dead-link',
  'site-error': 'site-error',
  'too-slow': 'too-slow',
  'login-required': 'login-required',
  'fetch-disallowed': 'fetch-disallowed',
  'no-media': 'no-media',
  'partly-searched': 'partly-searched',
  'rate-limited': 'rate-limited',
  internal: 'internal',
  unavailable: 'unavailable',
} as const;

export type FieldErrorIn = (typeof FieldErrorIn)[keyof typeof FieldErrorIn];

export const FieldErrorIn = {
  body: 'body',
  query: 'query',
  path: 'path',
  header: 'header',
} as const;

export interface FieldError {
  in: FieldErrorIn;
  /** A JSON Pointer into that part of the request. */
  pointer: string;
  message: string;
}

/**
 * RFC 9457 problem details.
 */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  code: ErrorCode;
  /** The cause, in words fit to show to a person. */
  message: string;
  /** Also sent as `X-Request-Id`, and written on the server's log lines for this request. */
  requestId: string;
  errors?: FieldError[];
}

export type HealthStatus = (typeof HealthStatus)[keyof typeof HealthStatus];

export const HealthStatus = {
  ok: 'ok',
} as const;

export interface Health {
  status: HealthStatus;
  version: string;
}

export type SignInProviderId = (typeof SignInProviderId)[keyof typeof SignInProviderId];

export const SignInProviderId = {
  google: 'google',
  oidc: 'oidc',
} as const;

/**
 * To sign in with it, send the browser to `GET /auth/providers/{id}`.
 */
export interface SignInProvider {
  id: SignInProviderId;
  label: string;
}

/**
 * A name from `useCases` in `GET /configuration`.
 * @minLength 1
 * @maxLength 60
 */
export type UseCase = string;

export type AssetType = (typeof AssetType)[keyof typeof AssetType];

export const AssetType = {
  Image: 'Image',
  Audio: 'Audio',
  Video: 'Video',
  Model: 'Model',
  Character: 'Character',
  Item: 'Item',
  Dataset: 'Dataset',
} as const;

/**
 * The features that the operator switches.
 */
export interface Flags {
  /** Shows Create Project and Add to Project. The API works either way. */
  feature_projects: boolean;
  /**
   * The types of which new assets can be created.
   * @maxItems 7
   */
  asset_types: AssetType[];
  /** Offers the Properties filter in the marketplace. */
  asset_properties: boolean;
  /** Shows the pages of properties. */
  view_properties: boolean;
  /**
   * The id of the account that the marketplace preselects.
   * @maxLength 64
   * @nullable
   */
  default_ip_owner: string | null;
  /** Tells an owner when an asset has been processed. */
  feature_atomization_notifications: boolean;
}

export interface AssetFormat {
  type: AssetType;
  /** Lower case, without the dot. */
  extensions: string[];
}

/**
 * Whether content match is on. Without ffmpeg, it cannot search sound or video.
 */
export type ServerConfigurationMatching =
  (typeof ServerConfigurationMatching)[keyof typeof ServerConfigurationMatching];

export const ServerConfigurationMatching = {
  on: 'on',
  'pictures-only': 'pictures-only',
  off: 'off',
} as const;

export type ServerConfigurationLimits = {
  /** The largest file that can be uploaded. */
  uploadBytes: number;
  /** The largest upload that can be matched. */
  matchBytes: number;
  /** With a malware scanner, a larger file is always Rejected. The scanner's own settings may allow less. */
  scanBytes?: number;
  /** The most that one account can store. */
  accountBytes: number;
};

/**
 * What this deployment offers.
 */
export interface ServerConfiguration {
  demo: boolean;
  signInProviders: SignInProvider[];
  useCases: UseCase[];
  flags: Flags;
  /** The asset types that can be published, and the files that each takes. */
  assetFormats: AssetFormat[];
  /** Whether content match is on. Without ffmpeg, it cannot search sound or video. */
  matching: ServerConfigurationMatching;
  limits: ServerConfigurationLimits;
}

/**
 * Case and surrounding spaces are ignored.
 * @minLength 1
 * @maxLength 254
 */
export type EmailAddress = string;

/**
 * @minLength 8
 * @maxLength 256
 */
export type NewPassword = string;

/**
 * The `token` of a link that we mailed. It works once.
 * @minLength 1
 * @maxLength 200
 */
export type MailedToken = string;

export interface Registration {
  email: EmailAddress;
  password: NewPassword;
  /**
   * @minLength 1
   * @maxLength 80
   */
  displayName?: string;
  invite?: MailedToken;
}

export interface Acknowledgement {
  message: string;
}

/**
 * Six digits from the authenticator app, or a recovery code. Each works once.
 * @minLength 1
 * @maxLength 40
 */
export type TwoStepCode = string;

export interface Credentials {
  email: EmailAddress;
  /**
   * @minLength 1
   * @maxLength 256
   */
  password: string;
  code?: TwoStepCode;
}

/**
 * An opaque, case-sensitive identifier.
 * @minLength 1
 * @maxLength 64
 */
export type Id = string;

export type PlatformRole = (typeof PlatformRole)[keyof typeof PlatformRole];

export const PlatformRole = {
  member: 'member',
  operator: 'operator',
} as const;

export type AccountType = (typeof AccountType)[keyof typeof AccountType];

export const AccountType = {
  User: 'User',
  Organization: 'Organization',
} as const;

/**
 * A user or an organization, as others see it.
 */
export interface Account {
  id: Id;
  type: AccountType;
  username?: string;
  displayName: string;
  /** A square WebP that needs no token. Resolve it against the server's origin. */
  logoUrl?: string;
}

export type OrganizationRole = (typeof OrganizationRole)[keyof typeof OrganizationRole];

export const OrganizationRole = {
  admin: 'admin',
  manager: 'manager',
  uploader: 'uploader',
  viewer: 'viewer',
} as const;

export interface Membership {
  organization: Account;
  role: OrganizationRole;
}

/**
 * What the caller may do in the account that it acts as.
 */
export type AccountPermission = (typeof AccountPermission)[keyof typeof AccountPermission];

export const AccountPermission = {
  'assets:read': 'assets:read',
  'assets:write': 'assets:write',
  'projects:read': 'projects:read',
  'projects:write': 'projects:write',
  'licenses:read': 'licenses:read',
  'licenses:write': 'licenses:write',
  'reports:read': 'reports:read',
  'keys:manage': 'keys:manage',
} as const;

/**
 * A user without a `role` is not admitted yet, and has no permissions.
 */
export type CurrentUserClaims = {
  organization?: Id;
  role?: PlatformRole;
};

export interface CurrentUser {
  uid: Id;
  email: string;
  emailVerified: boolean;
  hasPassword: boolean;
  twoStepEnabled: boolean;
  onWaitlist: boolean;
  username?: string;
  displayName: string;
  /** A user without a `role` is not admitted yet, and has no permissions. */
  claims: CurrentUserClaims;
  account: Account;
  membership?: Membership;
  permissions: AccountPermission[];
}

export interface Session {
  /** Send it as a Bearer token. */
  accessToken: string;
  /** Seconds until the token expires. */
  expiresIn: number;
  user: CurrentUser;
}

export interface AccountChoice {
  accountId: Id;
}

export interface MailedTokenInput {
  token: MailedToken;
}

export interface EmailAddressInput {
  email: EmailAddress;
}

export interface PasswordReset {
  token: MailedToken;
  password: NewPassword;
}

export interface ProfileChanges {
  /**
   * @minLength 1
   * @maxLength 80
   */
  displayName: string;
}

/**
 * Proves who asks. A user without a password must instead have signed in within the last 10 minutes.
 * @maxLength 256
 */
export type CurrentPassword = string;

export interface PasswordChange {
  currentPassword?: CurrentPassword;
  newPassword: NewPassword;
}

export interface EmailChange {
  currentPassword?: CurrentPassword;
  email: EmailAddress;
}

/**
 * A moment in UTC.
 */
export type Timestamp = string;

/**
 * The SHA-256 of a file's bytes, in lower-case hex.
 * @maxLength 64
 * @pattern ^[0-9a-f]{64}$
 */
export type Sha256 = string;

/**
 * A short-lived link that needs no Authorization header. Access is checked again when it is used.
 */
export interface SignedLink {
  url: string;
  expiresAt: Timestamp;
  filename: string;
  byteSize: number;
  sha256: Sha256;
}

export interface AccountClosing {
  currentPassword?: CurrentPassword;
}

/**
 * A login that has not ended.
 */
export interface Device {
  id: Id;
  name: string;
  /** The network address that it was last seen at. */
  address: string;
  current: boolean;
  createdAt: Timestamp;
  lastSeenAt: Timestamp;
}

/**
 * How many results match in all, counted up to 1,000. A search of a large catalogue may stop counting sooner.
 */
export type Hits = number;

/**
 * True when more results match than `hits` says.
 */
export type HitsCapped = boolean;

/**
 * Pass it back as `lastId` for the next page. Null on the last page.
 * @nullable
 */
export type NextCursor = string | null;

export interface DeviceList {
  results: Device[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface UsernameInput {
  /**
   * 3 to 30 letters, digits, dots, dashes and underscores. Unique whatever the case.
   * @maxLength 200
   */
  username: string;
}

export interface UsernameAvailability {
  username: string;
  available: boolean;
}

export interface TwoStepCodeInput {
  code: TwoStepCode;
}

/**
 * An account at a provider that signs the user in.
 */
export interface Identity {
  id: Id;
  /** The provider's label, or its host if it is no longer offered. */
  label: string;
  /** The address that it was linked by. */
  email: string;
  /** False for the user's only way in. */
  canUnlink: boolean;
  linkedAt: Timestamp;
}

export interface IdentityList {
  results: Identity[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface TwoStepStatus {
  enabled: boolean;
  recoveryCodesLeft: number;
}

export interface PasswordInput {
  currentPassword?: CurrentPassword;
}

export interface TwoStepSecret {
  /** In base 32, to type into an authenticator app. */
  secret: string;
  /** The same as an `otpauth:` address, for a QR code. */
  uri: string;
}

export interface RecoveryCodes {
  /** Shown only this once. */
  recoveryCodes: string[];
}

export interface PasswordAndCode {
  currentPassword?: CurrentPassword;
  code: TwoStepCode;
}

/**
 * @minLength 1
 * @maxLength 80
 */
export type OrganizationName = string;

/**
 * Follows the rules of a user's username, and shares their set of names.
 * @maxLength 200
 */
export type OrganizationUsername = string;

export interface NewOrganization {
  displayName: OrganizationName;
  username?: OrganizationUsername;
}

/**
 * `leave` is missing for the only admin.
 */
export type OrganizationAction = (typeof OrganizationAction)[keyof typeof OrganizationAction];

export const OrganizationAction = {
  edit: 'edit',
  manageMembers: 'manageMembers',
  moveAssets: 'moveAssets',
  leave: 'leave',
} as const;

/**
 * An organization, as one of its members sees it.
 */
export interface Organization {
  id: Id;
  type: AccountType;
  username?: string;
  displayName: string;
  /** Resolve it against the server's origin. */
  logoUrl?: string;
  role: OrganizationRole;
  allowedActions: OrganizationAction[];
}

export interface OrganizationChanges {
  displayName?: OrganizationName;
  username?: OrganizationUsername;
}

/**
 * The opaque reference that an upload issued to this account.
 * @minLength 1
 * @maxLength 128
 */
export type UploadPath = string;

export interface LogoInput {
  path: UploadPath;
}

export type MemberAction = (typeof MemberAction)[keyof typeof MemberAction];

export const MemberAction = {
  changeRole: 'changeRole',
  remove: 'remove',
} as const;

export interface Member {
  user: Account;
  /** Shown to admins only. */
  email?: string;
  role: OrganizationRole;
  joinedAt: Timestamp;
  allowedActions: MemberAction[];
}

export interface MemberList {
  results: Member[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Every permission but `keys:manage`. Writing does not include reading.
 */
export type ApiKeyScope = (typeof ApiKeyScope)[keyof typeof ApiKeyScope];

export const ApiKeyScope = {
  'assets:read': 'assets:read',
  'assets:write': 'assets:write',
  'projects:read': 'projects:read',
  'projects:write': 'projects:write',
  'licenses:read': 'licenses:read',
  'licenses:write': 'licenses:write',
  'reports:read': 'reports:read',
} as const;

export interface ApiKey {
  id: Id;
  name: string;
  /** How the secret starts, to tell keys apart. */
  prefix: string;
  scopes: ApiKeyScope[];
  account: Account;
  createdBy: Account;
  /** Whether its maker is no longer a member of the organization. */
  makerHasLeft: boolean;
  createdAt: Timestamp;
  expiresAt?: Timestamp;
  expired: boolean;
  /** Up to five minutes behind. */
  lastUsedAt?: string;
}

/**
 * Later releases may add types.
 */
export type AccountEventType = (typeof AccountEventType)[keyof typeof AccountEventType];

export const AccountEventType = {
  licensecreated: 'license.created',
  licenseterms_accepted: 'license.terms_accepted',
  licenseasset_added: 'license.asset_added',
  licenseasset_removed: 'license.asset_removed',
  licenseasset_reviewed: 'license.asset_reviewed',
  licenseasset_revoked: 'license.asset_revoked',
  licenselink_added: 'license.link_added',
  licenselink_removed: 'license.link_removed',
  licensecontract_added: 'license.contract_added',
  licensecontract_removed: 'license.contract_removed',
  licenseschedule_changed: 'license.schedule_changed',
  licenseschedule_accepted: 'license.schedule_accepted',
  licensecommented: 'license.commented',
  licensekey_replaced: 'license.key_replaced',
  licenselocation_declared: 'license.location_declared',
  licenselocation_accepted: 'license.location_accepted',
  licenselocation_declined: 'license.location_declined',
  licenselocation_withdrawn: 'license.location_withdrawn',
  licensereviewed: 'license.reviewed',
  licenseextended: 'license.extended',
  licenseamendment_proposed: 'license.amendment_proposed',
  licenseamendment_declined: 'license.amendment_declined',
  licenseamendment_withdrawn: 'license.amendment_withdrawn',
  licenseamended: 'license.amended',
  licenseexpiring: 'license.expiring',
  licenserevoked: 'license.revoked',
  licensecancelled: 'license.cancelled',
  licenseexpired: 'license.expired',
  licensesucceeded: 'license.succeeded',
  licensecontinued: 'license.continued',
  assetcreated: 'asset.created',
  assetupdated: 'asset.updated',
  assetvisibility_changed: 'asset.visibility_changed',
  assetarchived: 'asset.archived',
  assetrestored: 'asset.restored',
  assetmoved: 'asset.moved',
  assetsuspended: 'asset.suspended',
  assetreinstated: 'asset.reinstated',
  assetpublished: 'asset.published',
  assetrejected: 'asset.rejected',
  projectcreated: 'project.created',
  projectupdated: 'project.updated',
  offercreated: 'offer.created',
  offerclaimed: 'offer.claimed',
  offeraccepted: 'offer.accepted',
  offerdeclined: 'offer.declined',
  offerwithdrawn: 'offer.withdrawn',
  derivativerequested: 'derivative.requested',
  derivativeapproved: 'derivative.approved',
  derivativedenied: 'derivative.denied',
  derivativewithdrawn: 'derivative.withdrawn',
  derivativelapsed: 'derivative.lapsed',
  derivativerevised: 'derivative.revised',
  derivativeunlisted: 'derivative.unlisted',
  asset_recordconfirmed: 'asset_record.confirmed',
  license_recordconfirmed: 'license_record.confirmed',
  trace_keycreated: 'trace_key.created',
  trace_keyupdated: 'trace_key.updated',
  trace_keyreplaced: 'trace_key.replaced',
  trace_keydisabled: 'trace_key.disabled',
  trace_keyenabled: 'trace_key.enabled',
  revenue_importcreated: 'revenue_import.created',
  voidcreated: 'void.created',
  findingcreated: 'finding.created',
  findingupdated: 'finding.updated',
  findingdismissed: 'finding.dismissed',
  findingreopened: 'finding.reopened',
  findingoverridden: 'finding.overridden',
  findingdeleted: 'finding.deleted',
  takedownprepared: 'takedown.prepared',
  takedownupdated: 'takedown.updated',
  takedowndeleted: 'takedown.deleted',
  statementissued: 'statement.issued',
  statementconfirmed: 'statement.confirmed',
  paymentrecorded: 'payment.recorded',
  paymentreversed: 'payment.reversed',
  webhooktest: 'webhook.test',
} as const;

/**
 * The types to send. An empty list means all of them, and those that later releases add.
 * @maxItems 200
 */
export type WebhookEventTypes = AccountEventType[];

export type WebhookAction = (typeof WebhookAction)[keyof typeof WebhookAction];

export const WebhookAction = {
  edit: 'edit',
  pause: 'pause',
  resume: 'resume',
  rotateSecret: 'rotateSecret',
  test: 'test',
  retryFailed: 'retryFailed',
  delete: 'delete',
} as const;

export interface Webhook {
  id: Id;
  name: string;
  url: string;
  eventTypes: WebhookEventTypes;
  paused: boolean;
  /** Every attempt since then has failed. */
  failingSince?: string;
  lastDeliveredAt?: Timestamp;
  /** Whether the log holds an event that was given up on. */
  hasFailedDeliveries: boolean;
  /** Until then, the secret before this one signs too. */
  previousSecretExpiresAt?: string;
  /** The person who made it, or who last changed its address. */
  createdBy: Account;
  /** Whether that person is no longer a member of the organization. */
  makerHasLeft: boolean;
  createdAt: Timestamp;
  updatedAt: Timestamp;
  allowedActions: WebhookAction[];
}

export interface MemberRemoval {
  /** The organization's working keys that this person made. They go on working until they are revoked. */
  apiKeys: ApiKey[];
  /** The webhooks that this person made or last gave an address. They go on until they are paused or deleted. */
  webhooks: Webhook[];
}

export interface MemberChanges {
  role: OrganizationRole;
}

/**
 * It admits its address whatever the seat limit. One from an organization also makes a member of it.
 */
export interface Invite {
  id: Id;
  email: string;
  organization?: Account;
  role?: OrganizationRole;
  invitedBy: Account;
  createdAt: Timestamp;
  expiresAt: Timestamp;
}

export interface MemberInviteList {
  results: Invite[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewMemberInvite {
  email: EmailAddress;
  role: OrganizationRole;
}

export interface AssetMove {
  /**
   * @minItems 1
   * @maxItems 100
   */
  assetIds: Id[];
}

/**
 * The owner's own id for an asset, unique in its account. Case counts. Only the owner's side sees it.
 * @minLength 1
 * @maxLength 200
 */
export type ExternalId = string;

export type AssetStatus = (typeof AssetStatus)[keyof typeof AssetStatus];

export const AssetStatus = {
  Pending: 'Pending',
  Published: 'Published',
  Rejected: 'Rejected',
} as const;

export type RejectionReason = (typeof RejectionReason)[keyof typeof RejectionReason];

export const RejectionReason = {
  'malware-scanning': 'malware-scanning',
  'file-type': 'file-type',
  unreadable: 'unreadable',
} as const;

export interface Rejection {
  reason: RejectionReason;
  message: string;
  /** The name of what the scanner found. A file that it could not fully scan has none. */
  malware?: string;
}

export type Visibility = (typeof Visibility)[keyof typeof Visibility];

export const Visibility = {
  Private: 'Private',
  Public: 'Public',
} as const;

/**
 * The franchise or collection that an asset belongs to.
 */
export interface AssetProperty {
  id: Id;
  name: string;
  owner: Account;
}

export type HorizontalAlignment = (typeof HorizontalAlignment)[keyof typeof HorizontalAlignment];

export const HorizontalAlignment = {
  left: 'left',
  center: 'center',
  right: 'right',
} as const;

export type VerticalAlignment = (typeof VerticalAlignment)[keyof typeof VerticalAlignment];

export const VerticalAlignment = {
  top: 'top',
  center: 'center',
  bottom: 'bottom',
} as const;

/**
 * Which part of the preview stays in view when it is cropped.
 */
export interface PreviewAlignment {
  horizontal: HorizontalAlignment;
  vertical: VerticalAlignment;
}

/**
 * Links to WebP derivatives that fit inside 200 (`sm`), 400 (`md`) and 650 (`lg`) pixels; `xxl` is the largest there is. They load without an Authorization header, and are absent until they are made.
 */
export interface Previews {
  sm?: string;
  md?: string;
  lg?: string;
  xxl?: string;
  /** The links are absent because the watermark is still being drawn. */
  isBeingMarked?: boolean;
  alignment: PreviewAlignment;
}

export type MediaType = (typeof MediaType)[keyof typeof MediaType];

export const MediaType = {
  Source: 'Source',
  Preview: 'Preview',
} as const;

/**
 * @minLength 1
 * @maxLength 255
 */
export type Filename = string;

export type MediaStatus = (typeof MediaStatus)[keyof typeof MediaStatus];

export const MediaStatus = {
  Pending: 'Pending',
  Saved: 'Saved',
  Rejected: 'Rejected',
} as const;

/**
 * A file is served only once it is found clean, unless the server has no malware scanner.
 */
export type ScanResult = (typeof ScanResult)[keyof typeof ScanResult];

export const ScanResult = {
  clean: 'clean',
  'not-scanned': 'not-scanned',
} as const;

export interface Media {
  id: Id;
  type: MediaType;
  filename: Filename;
  status: MediaStatus;
  /** What holds up a Pending file, in words. */
  waitingFor?: string;
  failedStep?: RejectionReason;
  /** Why the file was rejected, in words. */
  failure?: string;
  byteSize: number;
  sha256: Sha256;
  /** Found from the bytes, not from the name. */
  contentType?: string;
  /** Upright, in pixels. */
  width?: number;
  height?: number;
  /** Of audio or video. */
  durationSeconds?: number;
  /** The first 30 seconds of audio or 10 of video, as MP4. It loads as a preview does, and takes a Range header. */
  clipUrl?: string;
  /** Why audio or video has no preview. */
  previewNote?: string;
  /** The number of files in an archive. */
  entryCount?: number;
  scan: ScanResult;
}

export type CoverageCriteria = (typeof CoverageCriteria)[keyof typeof CoverageCriteria];

export const CoverageCriteria = {
  None: 'None',
  All: 'All',
  Includes: 'Includes',
  Excludes: 'Excludes',
} as const;

/**
 * A row of platforms or territories. `values` lists what is included or excluded; for territories, ISO 3166 codes.
 */
export interface Coverage {
  /**
   * @minLength 1
   * @maxLength 60
   */
  name: string;
  criteria: CoverageCriteria;
  /**
   * @maxItems 250
   * @items.minLength 1
   * @items.maxLength 60
   */
  values?: string[];
}

/**
 * The licensor's share of revenue, in percent, with up to two decimals.
 * @minimum 0
 * @maximum 100
 */
export type RevenueShare = number;

export type Exclusivity = (typeof Exclusivity)[keyof typeof Exclusivity];

export const Exclusivity = {
  'Non-exclusive': 'Non-exclusive',
  Exclusive: 'Exclusive',
} as const;

export interface AssetTerms {
  useCases: UseCase[];
  platforms: Coverage[];
  territories: Coverage[];
  revenue: RevenueShare;
  exclusivity: Exclusivity;
  /** The credit that a licensee must give. Empty when none is required. */
  credit: string;
  /** The owner approves each request before the files can be downloaded. */
  evaluationNeedsApproval: boolean;
  /** The owner's terms of service. Absent when the asset has none. */
  tosId?: string;
}

export type AnchorStatus = (typeof AnchorStatus)[keyof typeof AnchorStatus];

export const AnchorStatus = {
  Pending: 'Pending',
  Confirmed: 'Confirmed',
} as const;

/**
 * 32 bytes, in hex.
 * @maxLength 66
 * @pattern ^0x[0-9a-f]{64}$
 */
export type ChainHash = string;

export type RecordKind = (typeof RecordKind)[keyof typeof RecordKind];

export const RecordKind = {
  assetpublished: 'asset.published',
  licensegranted: 'license.granted',
  licenseactivated: 'license.activated',
  licenseamended: 'license.amended',
  licenseended: 'license.ended',
} as const;

export interface BlockchainSummary {
  /** The Trace ID: the salted hash of the record. */
  token: string;
  transactionHash: ChainHash;
  /** The configured explorer, else our own record page. */
  explorerUrl: string;
  /** The registry contract. */
  address: string;
  network: string;
  /** True on a development chain such as the built-in one, which proves nothing to outsiders. */
  local: boolean;
  kind: RecordKind;
  anchoredAt: Timestamp;
}

/**
 * The newest record of an asset or license. `summary` is absent until that record is confirmed.
 */
export interface Blockchain {
  status: AnchorStatus;
  summary?: BlockchainSummary;
}

/**
 * `license` adds it to a project; `download` is for its owner and for licensees in production.
 */
export type AssetAction = (typeof AssetAction)[keyof typeof AssetAction];

export const AssetAction = {
  edit: 'edit',
  setVisibility: 'setVisibility',
  archive: 'archive',
  restore: 'restore',
  suspend: 'suspend',
  listVersions: 'listVersions',
  listRecords: 'listRecords',
  download: 'download',
  license: 'license',
  like: 'like',
  listLicenses: 'listLicenses',
  hold: 'hold',
  offer: 'offer',
} as const;

export type AssetPreviewImage = {
  url: string;
};

/**
 * Set while the operator has suspended it. Only its owner is told the reason.
 */
export type AssetSuspension = {
  suspendedAt: Timestamp;
  reason?: string;
};

export interface Asset {
  id: Id;
  externalId?: ExternalId;
  type: AssetType;
  title: string;
  description: string;
  status: AssetStatus;
  /** What a Pending asset waits for, in words. */
  waitingFor?: string;
  rejection?: Rejection;
  visibility: Visibility;
  labels: string[];
  owner: Account;
  property?: AssetProperty;
  /** How many people like it. */
  likes: number;
  /** Whether you like it. Always false for an API key. */
  liked: boolean;
  /** Rises when the media of a Published asset change. */
  version: number;
  /** Rises with every edit. */
  revision: number;
  previewImageUrl?: string;
  previewImage?: AssetPreviewImage;
  previews: Previews;
  /** Whether its previews carry a watermark. */
  watermark: boolean;
  media: Media[];
  terms: AssetTerms;
  blockchain?: Blockchain;
  createdAt: Timestamp;
  updatedAt: Timestamp;
  publishedAt?: Timestamp;
  archivedAt?: Timestamp;
  /** Set while the operator has suspended it. Only its owner is told the reason. */
  suspension?: AssetSuspension;
  /** What it derives from, if the caller owns it or may see that. */
  parentAssetId?: string;
  allowedActions: AssetAction[];
}

export interface AssetList {
  results: Asset[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface ApiKeyList {
  results: ApiKey[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewApiKey {
  /**
   * @minLength 1
   * @maxLength 60
   */
  name: string;
  /**
   * @minItems 1
   * @maxItems 20
   */
  scopes: ApiKeyScope[];
  expiresAt?: Timestamp;
}

export interface ApiKeyWithSecret {
  apiKey: ApiKey;
  /** Send it as a Bearer token. It is shown only now. */
  secret: string;
}

export interface WebhookList {
  results: Webhook[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * @minLength 1
 * @maxLength 60
 */
export type WebhookName = string;

/**
 * An https or http address, without a user name or password. A private address is refused unless the operator allows it.
 * @minLength 1
 * @maxLength 2000
 */
export type WebhookUrl = string;

export interface NewWebhook {
  name: WebhookName;
  url: WebhookUrl;
  eventTypes?: WebhookEventTypes;
}

export interface WebhookWithSecret {
  webhook: Webhook;
  /** It starts with `whsec_`, and is shown only now. */
  secret: string;
}

export interface EventEnvelope {
  /** The same in every delivery and in the list. Each account has its own. */
  id: string;
  timestamp: Timestamp;
  /** Its place in the event log. Positions rise, and skip what is not for you. */
  position: number;
  /** The account that the event is for. */
  accountId: string;
  subjectId: Id;
}

/**
 * When a successor is agreed, the expired license gets `license.succeeded` and the new one starts with `license.continued`. Later releases may add types.
 */
export type LicenseEventType = (typeof LicenseEventType)[keyof typeof LicenseEventType];

export const LicenseEventType = {
  licensecreated: 'license.created',
  licenseterms_accepted: 'license.terms_accepted',
  licenseasset_added: 'license.asset_added',
  licenseasset_removed: 'license.asset_removed',
  licenseasset_reviewed: 'license.asset_reviewed',
  licenseasset_revoked: 'license.asset_revoked',
  licenselink_added: 'license.link_added',
  licenselink_removed: 'license.link_removed',
  licensecontract_added: 'license.contract_added',
  licensecontract_removed: 'license.contract_removed',
  licenseschedule_changed: 'license.schedule_changed',
  licenseschedule_accepted: 'license.schedule_accepted',
  licensecommented: 'license.commented',
  licensekey_replaced: 'license.key_replaced',
  licenselocation_declared: 'license.location_declared',
  licenselocation_accepted: 'license.location_accepted',
  licenselocation_declined: 'license.location_declined',
  licenselocation_withdrawn: 'license.location_withdrawn',
  licensereviewed: 'license.reviewed',
  licenseextended: 'license.extended',
  licenseamendment_proposed: 'license.amendment_proposed',
  licenseamendment_declined: 'license.amendment_declined',
  licenseamendment_withdrawn: 'license.amendment_withdrawn',
  licenseamended: 'license.amended',
  licenseexpiring: 'license.expiring',
  licenserevoked: 'license.revoked',
  licensecancelled: 'license.cancelled',
  licenseexpired: 'license.expired',
  licensesucceeded: 'license.succeeded',
  licensecontinued: 'license.continued',
} as const;

export type Party = (typeof Party)[keyof typeof Party];

export const Party = {
  Licensor: 'Licensor',
  Licensee: 'Licensee',
} as const;

/**
 * Tentative and Active licenses are live. The others are final.
 */
export type LicenseStatus = (typeof LicenseStatus)[keyof typeof LicenseStatus];

export const LicenseStatus = {
  Tentative: 'Tentative',
  Active: 'Active',
  Revoked: 'Revoked',
  Expired: 'Expired',
  Cancelled: 'Cancelled',
} as const;

/**
 * People know `Development` as Build and `Production` as Launch.
 */
export type Phase = (typeof Phase)[keyof typeof Phase];

export const Phase = {
  Prototype: 'Prototype',
  Contract: 'Contract',
  Development: 'Development',
  Production: 'Production',
} as const;

/**
 * Where the current phase stands. `Open`: nothing to review. `Submitted`: it waits for the licensor. `Denied`: it waits for a new submission, and can still be approved.
 */
export type ReviewState = (typeof ReviewState)[keyof typeof ReviewState];

export const ReviewState = {
  Open: 'Open',
  Submitted: 'Submitted',
  Denied: 'Denied',
} as const;

/**
 * The `status`, except that a Tentative license is `Denied` while a denial stands, and otherwise `Requested` until its prototype is approved.
 */
export type DisplayStatus = (typeof DisplayStatus)[keyof typeof DisplayStatus];

export const DisplayStatus = {
  Requested: 'Requested',
  Denied: 'Denied',
  Tentative: 'Tentative',
  Active: 'Active',
  Revoked: 'Revoked',
  Expired: 'Expired',
  Cancelled: 'Cancelled',
} as const;

export type LicensedAssetStatus = (typeof LicensedAssetStatus)[keyof typeof LicensedAssetStatus];

export const LicensedAssetStatus = {
  Approved: 'Approved',
  Pending: 'Pending',
  Denied: 'Denied',
  Revoked: 'Revoked',
} as const;

export interface FileDigest {
  filename: Filename;
  byteSize: number;
  sha256: Sha256;
}

/**
 * The terms of service for an asset, and the revision that was accepted.
 */
export interface AcceptedRevision {
  id: Id;
  revision: number;
}

/**
 * How far the grant of one asset reaches. Naming no platform, or no territory, means all of them.
 */
export interface GrantScope {
  exclusivity: Exclusivity;
  platforms: Coverage[];
  territories: Coverage[];
}

export interface LicensedAssetState {
  assetId: Id;
  assetVersion: number;
  assetType: AssetType;
  title: string;
  status: LicensedAssetStatus;
  media: FileDigest[];
  terms: AssetTerms;
  termsOfService: AcceptedRevision;
  scope: GrantScope;
}

/**
 * Whether the share is of revenue before (`Gross`) or after (`Net`) store fees.
 */
export type RevenueBasis = (typeof RevenueBasis)[keyof typeof RevenueBasis];

export const RevenueBasis = {
  Gross: 'Gross',
  Net: 'Net',
} as const;

/**
 * Whether the share is of all the project's revenue, or only of what names one of this license's assets.
 */
export type RevenueScope = (typeof RevenueScope)[keyof typeof RevenueScope];

export const RevenueScope = {
  Project: 'Project',
  LicensedAssets: 'LicensedAssets',
} as const;

export interface Money {
  /**
   * In the currency's minor unit, such as cents.
   * @minimum 1
   * @maximum 1000000000000
   */
  amount: number;
  /**
   * An ISO 4217 code.
   * @minLength 3
   * @maxLength 3
   */
  currency: string;
}

/**
 * A day, which is the same in every time zone.
 * @maxLength 10
 */
export type CalendarDate = string;

/**
 * If this much revenue is reached by the date, the license renews at the end of its term.
 */
export interface RevenueThresholds {
  /**
   * In whole US dollars.
   * @minimum 1
   * @maximum 10000000000
   */
  amount: number;
  targetDate: CalendarDate;
  /**
   * @minimum 1
   * @maximum 120
   */
  renewalPeriodInMonths: number;
}

/**
 * Both days count.
 */
export interface DateRange {
  from: CalendarDate;
  to: CalendarDate;
}

export type ScheduleField = (typeof ScheduleField)[keyof typeof ScheduleField];

export const ScheduleField = {
  revenue: 'revenue',
  revenueBasis: 'revenueBasis',
  revenueScope: 'revenueScope',
  fixedFee: 'fixedFee',
  exclusivity: 'exclusivity',
  platforms: 'platforms',
  territories: 'territories',
  termOfContractInMonths: 'termOfContractInMonths',
  revenueThresholds: 'revenueThresholds',
  licenseeWillProvideRoyaltyStatements: 'licenseeWillProvideRoyaltyStatements',
  newElementsWillBeMadeAvailable: 'newElementsWillBeMadeAvailable',
  minSpendByLicenseeInUsd: 'minSpendByLicenseeInUsd',
  launchDates: 'launchDates',
  marketingDates: 'marketingDates',
} as const;

/**
 * The schedule. What the parties have not negotiated follows the assets' accepted terms: the highest share, and each asset's own exclusivity, platforms and territories.
 */
export interface LicenseTerms {
  revenue: RevenueShare;
  revenueBasis: RevenueBasis;
  revenueScope: RevenueScope;
  fixedFee?: Money;
  exclusivity: Exclusivity;
  platforms: Coverage[];
  territories: Coverage[];
  /**
   * Counted from contract approval, with any renewal.
   * @minimum 1
   */
  termOfContractInMonths: number;
  revenueThresholds?: RevenueThresholds;
  licenseeWillProvideRoyaltyStatements: boolean;
  newElementsWillBeMadeAvailable: boolean;
  /**
   * In whole dollars. It is recorded, not billed.
   * @minimum 0
   * @maximum 10000000000
   */
  minSpendByLicenseeInUsd: number;
  launchDates?: DateRange;
  marketingDates?: DateRange;
  /** Fields in which the assets differ. The value here is then the widest, and each asset's `scope` binds. */
  variesByAsset: ScheduleField[];
}

/**
 * What the licensor has changed or filed, and the licensee has yet to accept.
 */
export interface AwaitingLicensee {
  previousTerms?: LicenseTerms;
  contractId?: Id;
}

/**
 * An `Amendment` changes a license whose term is running; one with a longer term renews it. A `Successor` is a new license in place of one that expired in the last 90 days, and starts in the phase that it had reached.
 */
export type AmendmentKind = (typeof AmendmentKind)[keyof typeof AmendmentKind];

export const AmendmentKind = {
  Amendment: 'Amendment',
  Successor: 'Successor',
} as const;

/**
 * The proposal that waits for an answer, and the party that made it.
 */
export interface OpenAmendment {
  id: Id;
  kind: AmendmentKind;
  party: Party;
}

export interface ContractState {
  id: Id;
  name: string;
  filename: Filename;
  sha256: Sha256;
  approved: boolean;
  party: Party;
  createdAt: Timestamp;
}

export type ReviewOutcome = (typeof ReviewOutcome)[keyof typeof ReviewOutcome];

export const ReviewOutcome = {
  Approved: 'Approved',
  Denied: 'Denied',
} as const;

export interface ReviewSummary {
  id: Id;
  phase: Phase;
  outcome: ReviewOutcome;
  createdAt: Timestamp;
}

/**
 * A license as an event left it, and as one party sees it. Each field means what it does in `License`. Any change to one raises `revision`, except to the project's `name` and `description` and to the parties' names.
 */
export interface LicenseState {
  id: Id;
  revision: number;
  role: Party;
  projectId: Id;
  name: string;
  description: string;
  useCase: UseCase;
  status: LicenseStatus;
  phase: Phase;
  reviewState: ReviewState;
  displayStatus: DisplayStatus;
  licensor: Account;
  licensee: Account;
  licenseeAgreedToTac: boolean;
  assets: LicensedAssetState[];
  terms: LicenseTerms;
  awaitingLicensee?: AwaitingLicensee;
  openAmendment?: OpenAmendment;
  predecessorId?: Id;
  successorId?: Id;
  /** Newest first. */
  contracts: ContractState[];
  /** Oldest first. */
  reviews: ReviewSummary[];
  createdAt: Timestamp;
  updatedAt: Timestamp;
  submittedAt?: Timestamp;
  termStartsAt?: Timestamp;
  expiresAt: Timestamp;
  endedAt?: Timestamp;
  endReason?: string;
}

/**
 * What was done, as the license's history tells it. Without `party`, time or the system did it.
 */
export interface LicenseChange {
  party?: Party;
  /** The phase that a review judged. */
  phase?: Phase;
  outcome?: ReviewOutcome;
  comment?: string;
  reviewId?: Id;
  assetId?: Id;
  contractId?: Id;
  amendmentId?: Id;
  /** The link that was added or removed. */
  url?: string;
  previousTerms?: LicenseTerms;
}

export type LicenseChangedEventData = {
  license: LicenseState;
  change: LicenseChange;
};

/**
 * The subject is the license. Both parties get the event.
 */
export type LicenseChangedEvent = EventEnvelope & {
  type: LicenseEventType;
  data: LicenseChangedEventData;
};

export type AssetChangedEventType = (typeof AssetChangedEventType)[keyof typeof AssetChangedEventType];

export const AssetChangedEventType = {
  assetcreated: 'asset.created',
  assetupdated: 'asset.updated',
  assetvisibility_changed: 'asset.visibility_changed',
  assetarchived: 'asset.archived',
  assetrestored: 'asset.restored',
  assetmoved: 'asset.moved',
  assetsuspended: 'asset.suspended',
  assetreinstated: 'asset.reinstated',
} as const;

export type AssetChangedEventData = {
  title: string;
  visibility?: Visibility;
};

/**
 * The subject is the asset. Its licensees hear of a suspension and its end; the rest goes to the owner.
 */
export type AssetChangedEvent = EventEnvelope & {
  type: AssetChangedEventType;
  data: AssetChangedEventData;
};

export type AssetPublishedEventType = (typeof AssetPublishedEventType)[keyof typeof AssetPublishedEventType];

export const AssetPublishedEventType = {
  assetpublished: 'asset.published',
} as const;

export type AssetPublishedEventData = {
  title: string;
  assetType: AssetType;
  version: number;
  files: FileDigest[];
};

/**
 * A version of the asset has passed its checks.
 */
export type AssetPublishedEvent = EventEnvelope & {
  type: AssetPublishedEventType;
  data: AssetPublishedEventData;
};

export type AssetRejectedEventType = (typeof AssetRejectedEventType)[keyof typeof AssetRejectedEventType];

export const AssetRejectedEventType = {
  assetrejected: 'asset.rejected',
} as const;

export type AssetRejectedEventData = {
  title: string;
  rejection: Rejection;
};

/**
 * An upload has failed its checks.
 */
export type AssetRejectedEvent = EventEnvelope & {
  type: AssetRejectedEventType;
  data: AssetRejectedEventData;
};

export type ProjectChangedEventType = (typeof ProjectChangedEventType)[keyof typeof ProjectChangedEventType];

export const ProjectChangedEventType = {
  projectcreated: 'project.created',
  projectupdated: 'project.updated',
} as const;

export type ProjectChangedEventData = {
  name: string;
  description: string;
};

/**
 * The subject is the project. Its licensors hear of an update too.
 */
export type ProjectChangedEvent = EventEnvelope & {
  type: ProjectChangedEventType;
  data: ProjectChangedEventData;
};

export type OfferChangedEventType = (typeof OfferChangedEventType)[keyof typeof OfferChangedEventType];

export const OfferChangedEventType = {
  offercreated: 'offer.created',
  offerclaimed: 'offer.claimed',
  offeraccepted: 'offer.accepted',
  offerdeclined: 'offer.declined',
  offerwithdrawn: 'offer.withdrawn',
} as const;

export type OfferChangedEventData = {
  licensorId: Id;
  assetCount: number;
  licenseeId?: Id;
  comment?: string;
};

/**
 * The subject is the offer. An offer by link has no `licenseeId` until it is claimed.
 */
export type OfferChangedEvent = EventEnvelope & {
  type: OfferChangedEventType;
  data: OfferChangedEventData;
};

/**
 * An asset, under the title that it had at the time.
 */
export interface NamedAsset {
  id: Id;
  title: string;
}

export type DerivativeChangedEventType = (typeof DerivativeChangedEventType)[keyof typeof DerivativeChangedEventType];

export const DerivativeChangedEventType = {
  derivativerequested: 'derivative.requested',
  derivativeapproved: 'derivative.approved',
  derivativedenied: 'derivative.denied',
  derivativewithdrawn: 'derivative.withdrawn',
  derivativelapsed: 'derivative.lapsed',
  derivativerevised: 'derivative.revised',
  derivativeunlisted: 'derivative.unlisted',
} as const;

export type DerivativeChangedEventData = {
  asset: NamedAsset;
  parent: NamedAsset;
  licensorId: Id;
  licenseeId: Id;
  comment?: string;
};

/**
 * The subject is the approval of a derivative.
 */
export type DerivativeChangedEvent = EventEnvelope & {
  type: DerivativeChangedEventType;
  data: DerivativeChangedEventData;
};

export type RecordConfirmedEventType = (typeof RecordConfirmedEventType)[keyof typeof RecordConfirmedEventType];

export const RecordConfirmedEventType = {
  asset_recordconfirmed: 'asset_record.confirmed',
  license_recordconfirmed: 'license_record.confirmed',
} as const;

export type RecordConfirmedEventData = {
  hash: string;
};

/**
 * The chain has confirmed a ledger record. The subject is its asset or license.
 */
export type RecordConfirmedEvent = EventEnvelope & {
  type: RecordConfirmedEventType;
  data: RecordConfirmedEventData;
};

/**
 * Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only.
 */
export type TraceEnvironment = (typeof TraceEnvironment)[keyof typeof TraceEnvironment];

export const TraceEnvironment = {
  Build: 'Build',
  Launch: 'Launch',
} as const;

export type TraceKeyChangedEventType = (typeof TraceKeyChangedEventType)[keyof typeof TraceKeyChangedEventType];

export const TraceKeyChangedEventType = {
  trace_keycreated: 'trace_key.created',
  trace_keyupdated: 'trace_key.updated',
  trace_keyreplaced: 'trace_key.replaced',
  trace_keydisabled: 'trace_key.disabled',
  trace_keyenabled: 'trace_key.enabled',
} as const;

export type TraceKeyChangedEventData = {
  projectId: Id;
  environment: TraceEnvironment;
  regenerated?: boolean;
  reason?: string;
};

/**
 * The subject is the key. Only its creator gets these; licensors get `license.key_replaced`.
 */
export type TraceKeyChangedEvent = EventEnvelope & {
  type: TraceKeyChangedEventType;
  data: TraceKeyChangedEventData;
};

export type RevenueImportedEventType = (typeof RevenueImportedEventType)[keyof typeof RevenueImportedEventType];

export const RevenueImportedEventType = {
  revenue_importcreated: 'revenue_import.created',
} as const;

export type RevenueImportedEventData = {
  projectId: Id;
  environment: TraceEnvironment;
  filename: string;
  events: number;
};

/**
 * The subject is the import.
 */
export type RevenueImportedEvent = EventEnvelope & {
  type: RevenueImportedEventType;
  data: RevenueImportedEventData;
};

export type TraceEventsVoidedEventType = (typeof TraceEventsVoidedEventType)[keyof typeof TraceEventsVoidedEventType];

export const TraceEventsVoidedEventType = {
  voidcreated: 'void.created',
} as const;

export type TraceEventsVoidedEventData = {
  projectId: Id;
  environment: TraceEnvironment;
  reason: string;
  events: number;
};

/**
 * The subject is the void. `events` counts the voided events that this account may see.
 */
export type TraceEventsVoidedEvent = EventEnvelope & {
  type: TraceEventsVoidedEventType;
  data: TraceEventsVoidedEventData;
};

/**
 * How it was first recorded. `Manual` is by a person, and `Api` by an API key.
 */
export type FindingSource = (typeof FindingSource)[keyof typeof FindingSource];

export const FindingSource = {
  Scan: 'Scan',
  Watch: 'Watch',
  Import: 'Import',
  Manual: 'Manual',
  Api: 'Api',
} as const;

export type FindingStatus = (typeof FindingStatus)[keyof typeof FindingStatus];

export const FindingStatus = {
  Open: 'Open',
  Dismissed: 'Dismissed',
} as const;

export type FindingChangedEventType = (typeof FindingChangedEventType)[keyof typeof FindingChangedEventType];

export const FindingChangedEventType = {
  findingcreated: 'finding.created',
  findingupdated: 'finding.updated',
  findingdismissed: 'finding.dismissed',
  findingreopened: 'finding.reopened',
  findingoverridden: 'finding.overridden',
  findingdeleted: 'finding.deleted',
} as const;

export type FindingChangedEventData = {
  title: string;
  url?: string;
  source: FindingSource;
  status: FindingStatus;
  assetIds: Id[];
  /** The verdict that the owner set, if it did. */
  override?: boolean;
};

/**
 * The subject is the finding. Get it for its verdict, which changes with the licenses.
 */
export type FindingChangedEvent = EventEnvelope & {
  type: FindingChangedEventType;
  data: FindingChangedEventData;
};

/**
 * Licet sets only `Prepared`. A person records the others.
 */
export type TakedownStatus = (typeof TakedownStatus)[keyof typeof TakedownStatus];

export const TakedownStatus = {
  Prepared: 'Prepared',
  Sent: 'Sent',
  Removed: 'Removed',
  CounterNoticed: 'CounterNoticed',
  Restored: 'Restored',
  Rejected: 'Rejected',
  Withdrawn: 'Withdrawn',
} as const;

export type TakedownChangedEventType = (typeof TakedownChangedEventType)[keyof typeof TakedownChangedEventType];

export const TakedownChangedEventType = {
  takedownprepared: 'takedown.prepared',
  takedownupdated: 'takedown.updated',
  takedowndeleted: 'takedown.deleted',
} as const;

export type TakedownChangedEventData = {
  findingId: Id;
  url: string;
  recipientName: string;
  status: TakedownStatus;
  pdfSha256: Sha256;
  date?: CalendarDate;
  note?: string;
};

/**
 * The subject is the notice. `date` and `note` are those of the step that was recorded.
 */
export type TakedownChangedEvent = EventEnvelope & {
  type: TakedownChangedEventType;
  data: TakedownChangedEventData;
};

/**
 * A calendar month in UTC.
 * @maxLength 7
 * @pattern ^2\d{3}-(0[1-9]|1[0-2])$
 */
export type CalendarMonth = string;

/**
 * An ISO 4217 code.
 */
export type CurrencyCode = string;

/**
 * `Confirmed` by the creator, `Reported` by events alone, or `NotReported`: neither.
 */
export type ReportingStatus = (typeof ReportingStatus)[keyof typeof ReportingStatus];

export const ReportingStatus = {
  Confirmed: 'Confirmed',
  Reported: 'Reported',
  NotReported: 'NotReported',
} as const;

/**
 * In the currency's minor unit, such as cents.
 */
export type MinorUnits = number;

export type StatementIssuedEventType = (typeof StatementIssuedEventType)[keyof typeof StatementIssuedEventType];

export const StatementIssuedEventType = {
  statementissued: 'statement.issued',
  statementconfirmed: 'statement.confirmed',
} as const;

export type StatementIssuedEventData = {
  licenseId: Id;
  month: CalendarMonth;
  currency: CurrencyCode;
  reporting: ReportingStatus;
  due: MinorUnits;
};

/**
 * The subject is the statement. It was issued, or the creator confirmed its month.
 */
export type StatementIssuedEvent = EventEnvelope & {
  type: StatementIssuedEventType;
  data: StatementIssuedEventData;
};

export type PaymentChangedEventType = (typeof PaymentChangedEventType)[keyof typeof PaymentChangedEventType];

export const PaymentChangedEventType = {
  paymentrecorded: 'payment.recorded',
  paymentreversed: 'payment.reversed',
} as const;

export type PaymentChangedEventData = {
  licenseId: Id;
  amount: MinorUnits;
  currency: CurrencyCode;
  paidOn: CalendarDate;
  reference: string;
  reason?: string;
};

/**
 * The subject is the payment. A reversal has a `reason`.
 */
export type PaymentChangedEvent = EventEnvelope & {
  type: PaymentChangedEventType;
  data: PaymentChangedEventData;
};

export type WebhookTestEventType = (typeof WebhookTestEventType)[keyof typeof WebhookTestEventType];

export const WebhookTestEventType = {
  webhooktest: 'webhook.test',
} as const;

export type WebhookTestEventData = {
  name: string;
};

/**
 * Sent on request to the webhook that is its subject. It is not in the log, and its `position` is 0.
 */
export type WebhookTestEvent = EventEnvelope & {
  type: WebhookTestEventType;
  data: WebhookTestEventData;
};

/**
 * Something that happened, as one account may see it. `data` is as the event left it.
 */
export type AccountEvent =
  | LicenseChangedEvent
  | AssetChangedEvent
  | AssetPublishedEvent
  | AssetRejectedEvent
  | ProjectChangedEvent
  | OfferChangedEvent
  | DerivativeChangedEvent
  | RecordConfirmedEvent
  | TraceKeyChangedEvent
  | RevenueImportedEvent
  | TraceEventsVoidedEvent
  | FindingChangedEvent
  | TakedownChangedEvent
  | StatementIssuedEvent
  | PaymentChangedEvent
  | WebhookTestEvent;

export interface WebhookChanges {
  name?: WebhookName;
  url?: WebhookUrl;
  eventTypes?: WebhookEventTypes;
  /** While it is paused, its deliveries wait for up to 30 days. */
  paused?: boolean;
}

export interface SecretRotation {
  /**
   * How long the present secret goes on signing too. 24 by default. Give 0 if it has leaked.
   * @minimum 0
   * @maximum 168
   */
  overlapHours?: number;
}

/**
 * A Pending delivery waits for its first or next attempt. A Failed one was given up on.
 */
export type WebhookDeliveryStatus = (typeof WebhookDeliveryStatus)[keyof typeof WebhookDeliveryStatus];

export const WebhookDeliveryStatus = {
  Pending: 'Pending',
  Delivered: 'Delivered',
  Failed: 'Failed',
} as const;

export type WebhookDeliveryAction = (typeof WebhookDeliveryAction)[keyof typeof WebhookDeliveryAction];

export const WebhookDeliveryAction = {
  replay: 'replay',
} as const;

/**
 * One event on its way to one webhook.
 */
export interface WebhookDelivery {
  id: Id;
  eventId: Id;
  eventType: AccountEventType;
  status: WebhookDeliveryStatus;
  attemptCount: number;
  /** Only while it is Pending, and not paused. */
  nextAttemptAt?: string;
  createdAt: Timestamp;
  allowedActions: WebhookDeliveryAction[];
}

export interface HttpHeaders {
  [key: string]: string;
}

export interface WebhookAnswer {
  status: number;
  headers: HttpHeaders;
  /** Its first 4,096 bytes, read as UTF-8. */
  body: string;
  /** Whether the body went on. */
  truncated: boolean;
}

export interface WebhookAttempt {
  number: number;
  createdAt: Timestamp;
  durationMs: number;
  url: string;
  requestHeaders: HttpHeaders;
  answer?: WebhookAnswer;
  /** Why it failed. Absent if it succeeded. */
  failure?: string;
}

export type WebhookDeliveryDetail = WebhookDelivery & {
  /** The event as JSON, exactly as it is signed and sent. */
  body: string;
  /** The latest 50, newest first. */
  attempts: WebhookAttempt[];
};

export interface WebhookDeliveryList {
  results: WebhookDelivery[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface FileUpload {
  file: Blob | File;
  /**
   * Overrides the part's own name, in which browsers escape quotes ambiguously.
   * @minLength 1
   * @maxLength 255
   */
  filename?: string;
}

export interface UploadedFile {
  path: UploadPath;
  filename: Filename;
  byteSize: number;
  sha256: Sha256;
}

/**
 * `Receiving` until it is asked to finish, then `Joining` while the server puts the file together.
 */
export type ResumableUploadStatus = (typeof ResumableUploadStatus)[keyof typeof ResumableUploadStatus];

export const ResumableUploadStatus = {
  Receiving: 'Receiving',
  Joining: 'Joining',
  Finished: 'Finished',
} as const;

export interface ResumableUpload {
  id: Id;
  /** Where a tus client sends the bytes. */
  url: string;
  /** `Receiving` until it is asked to finish, then `Joining` while the server puts the file together. */
  status: ResumableUploadStatus;
  filename: Filename;
  byteSize: number;
  /** The offset to go on from. */
  receivedBytes: number;
  /** A day after its last bytes arrived. */
  expiresAt: string;
  file?: UploadedFile;
}

export interface StorageUsage {
  /** The account's original files, of every version, with its contracts and unused uploads. */
  storedBytes: number;
  /** The full size of its unfinished uploads. */
  uploadingBytes: number;
  /** The most that the two may add up to. */
  limitBytes: number;
}

export interface DownloadRequest {
  projectId: Id;
  /**
   * Asset ids. One that is repeated counts once.
   * @minItems 1
   * @maxItems 500
   */
  assets: Id[];
}

export type DownloadStatus = (typeof DownloadStatus)[keyof typeof DownloadStatus];

export const DownloadStatus = {
  Pending: 'Pending',
  Ready: 'Ready',
  Failed: 'Failed',
} as const;

/**
 * A ZIP of licensed assets. The live events `download.*` say when it has changed.
 */
export interface PreparedDownload {
  id: Id;
  projectId: Id;
  assets: Id[];
  status: DownloadStatus;
  /** Why it is Failed. */
  failure?: string;
  filename: string;
  /** The assets' files. The credits and the terms come on top. */
  fileCount: number;
  /** The size of those files. */
  totalBytes: number;
  /** How much of `totalBytes` is in the ZIP so far. */
  packedBytes: number;
  createdAt: Timestamp;
  expiresAt: Timestamp;
}

/**
 * Part of a link that the server gave. Use such a link as it is.
 * @maxLength 1000
 */
export type LinkSignature = string;

/**
 * Fits inside 200, 400 or 650 pixels.
 */
export type PreviewSize = (typeof PreviewSize)[keyof typeof PreviewSize];

export const PreviewSize = {
  sm: 'sm',
  md: 'md',
  lg: 'lg',
} as const;

/**
 * Each value fits the asset field of its name.
 */
export interface EmbeddedMetadata {
  title?: string;
  description?: string;
  labels: string[];
  credit?: string;
}

export interface ArchiveEntry {
  name: string;
  /** Unpacked. */
  byteSize: number;
}

export interface ArchiveEntryList {
  /** The first 1,000 files. */
  results: ArchiveEntry[];
  /** How many files there are in all. */
  hits: number;
}

export interface NewMedia {
  type?: MediaType;
  path: UploadPath;
  filename?: Filename;
}

/**
 * A property of the same owner, or null for none.
 * @maxLength 64
 * @nullable
 */
export type PropertyChoice = string | null;

/**
 * A field that is left out keeps its value, or takes its default on a new asset.
 */
export interface AssetTermsInput {
  /**
   * @minItems 1
   * @maxItems 50
   */
  useCases?: UseCase[];
  /** @maxItems 20 */
  platforms?: Coverage[];
  /** @maxItems 20 */
  territories?: Coverage[];
  revenue?: RevenueShare;
  exclusivity?: Exclusivity;
  /** @maxLength 300 */
  credit?: string;
  evaluationNeedsApproval?: boolean;
  /**
   * Your terms of service, or `default` for none.
   * @minLength 1
   * @maxLength 64
   */
  tosId?: string;
}

/**
 * The server makes the previews, so of these only `alignment` is read, and `previewAlignment` wins over it.
 */
export type AssetInputPreviews = {
  alignment?: PreviewAlignment;
};

/**
 * A new asset needs `type`, `title`, `newMedia` and `terms.useCases`. On an existing one, a field that is left out keeps its value.
 */
export interface AssetInput {
  /**
   * @maxLength 64
   * @pattern ^[A-Za-z0-9_-]{8,64}$
   */
  id?: string;
  /**
   * The revision that was edited. A stale one gets 409.
   * @minimum 1
   */
  revision?: number;
  /**
   * Your own id for it. One that another of your assets has gets 409. Null or blank clears it.
   * @maxLength 200
   * @nullable
   */
  externalId?: string | null;
  /** Answers 409 instead of creating the asset, if one of yours of this type and without an external id has exactly these source files. Two uploaders can then never both create it. */
  refuseDuplicate?: boolean;
  type?: AssetType;
  /**
   * @minLength 3
   * @maxLength 200
   */
  title?: string;
  /** @maxLength 300 */
  description?: string;
  /**
   * @maxItems 50
   * @items.maxLength 100
   */
  labels?: string[];
  visibility?: Visibility;
  /** @maxItems 100 */
  newMedia?: NewMedia[];
  /** @maxItems 100 */
  deleteMedia?: Id[];
  /** The server makes the previews, so of these only `alignment` is read, and `previewAlignment` wins over it. */
  previews?: AssetInputPreviews;
  previewAlignment?: PreviewAlignment;
  /** Draws a watermark on its previews. The files themselves are not changed. */
  watermark?: boolean;
  propertyId?: PropertyChoice | null;
  /**
   * The asset that it derives from, or null. A child of another owner's needs approval to be Public.
   * @maxLength 64
   * @nullable
   */
  parentAssetId?: string | null;
  terms?: AssetTermsInput;
}

export interface AssetLookup {
  /** @maxItems 1000 */
  ids?: Id[];
  /** @maxItems 1000 */
  externalIds?: ExternalId[];
  /**
   * Of source files. Each finds up to five assets, first those without an external id, then the oldest.
   * @maxItems 1000
   */
  sha256?: Sha256[];
}

/**
 * Give either `url` or `path`.
 */
export interface MatchQuery {
  /**
   * Of a picture, sound or video, or of a page that shows some.
   * @maxLength 2100
   */
  url?: string;
  /**
   * Of an upload.
   * @maxLength 200
   */
  path?: string;
  /** Deletes the upload once it has been searched, unless something else uses it. Otherwise it lasts a day. */
  discardUpload?: boolean;
}

/**
 * From 0.5 to 1, which byte-identical files have.
 * @minimum 0
 * @maximum 1
 */
export type MatchScore = number;

/**
 * `match` from a score of 0.7. Below that it is `possible`, and worth a look.
 */
export type MatchVerdict = (typeof MatchVerdict)[keyof typeof MatchVerdict];

export const MatchVerdict = {
  match: 'match',
  possible: 'possible',
} as const;

/**
 * What was alike, be it every byte, a picture, sound, or a video's frames in step.
 */
export type MatchBasis = (typeof MatchBasis)[keyof typeof MatchBasis];

export const MatchBasis = {
  identical: 'identical',
  picture: 'picture',
  sound: 'sound',
  video: 'video',
} as const;

/**
 * The page that showed the copy.
 */
export interface MatchPage {
  /** After any redirects. */
  url: string;
  title: string;
  /** How many of its media were compared. */
  searched: number;
  /** How many were beyond a limit or held back by the site. */
  unsearched: number;
}

/**
 * In shares of the picture's width and height, from its top left.
 */
export interface MatchCorner {
  x: number;
  y: number;
}

export type MatchSideKind = (typeof MatchSideKind)[keyof typeof MatchSideKind];

export const MatchSideKind = {
  picture: 'picture',
  sound: 'sound',
  video: 'video',
  other: 'other',
} as const;

/**
 * One of two files that are alike.
 */
export interface MatchSide {
  kind: MatchSideKind;
  filename?: string;
  /** A small WebP as a `data:` URI. That of a watermarked asset has the watermark. */
  picture?: string;
  /** `picture` is the poster of a video, and not the frame that is alike. */
  isPoster?: boolean;
  /** The outline, in `picture`, of what both show. */
  region?: MatchCorner[];
  /** Where the shared part starts in a recording. */
  startSeconds?: number;
}

export interface AssetMatch {
  asset: Asset;
  matchScore: MatchScore;
  verdict: MatchVerdict;
  basis: MatchBasis;
  isMirrored: boolean;
  /** How long the shared part of two recordings lasts. */
  durationSeconds?: number;
  mediaId: Id;
  /** The address of the copy. Absent for an upload. */
  mediaUrl?: string;
  page?: MatchPage;
  copy: MatchSide;
  original: MatchSide;
}

export interface VisibilityInput {
  visibility: Visibility;
}

/**
 * @maxLength 40
 * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
 */
export type DateOrTime = string;

export type AssetSortField = (typeof AssetSortField)[keyof typeof AssetSortField];

export const AssetSortField = {
  createdAt: 'createdAt',
  publishedAt: 'publishedAt',
  updatedAt: 'updatedAt',
  title: 'title',
  likes: 'likes',
} as const;

export type SortOrder = (typeof SortOrder)[keyof typeof SortOrder];

export const SortOrder = {
  asc: 'asc',
  desc: 'desc',
} as const;

export interface OwnerOption {
  /** The value for the `owner` filter. */
  key: string;
  id: Id;
  type: AccountType;
  username?: string;
  displayName: string;
}

export interface OwnerOptionList {
  results: OwnerOption[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface PropertyOption {
  id: Id;
  /** The value for the `propertyNames` filter. */
  name: string;
  owner: Account;
}

export interface PropertyOptionList {
  results: PropertyOption[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface AssetIdList {
  results: Id[];
  hits: number;
}

export type PropertyAction = (typeof PropertyAction)[keyof typeof PropertyAction];

export const PropertyAction = {
  edit: 'edit',
  delete: 'delete',
} as const;

/**
 * A franchise or collection. Its count and its preview come from the assets in it that the caller may see.
 */
export interface Property {
  id: Id;
  name: string;
  description: string;
  owner: Account;
  assetCount: number;
  previewImageUrl?: string;
  previews: Previews;
  createdAt: Timestamp;
  updatedAt: Timestamp;
  allowedActions: PropertyAction[];
}

export interface PropertyList {
  results: Property[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface PropertyInput {
  /**
   * Unique in the account, whatever its case.
   * @minLength 1
   * @maxLength 100
   */
  name: string;
  /**
   * Left out, it keeps its value.
   * @maxLength 300
   */
  description?: string;
}

/**
 * Plain text with blank lines between paragraphs, or a link.
 */
export type TermsRevisionContent = {
  text?: string;
  link?: string;
};

export interface TermsRevision {
  revision: number;
  createdAt: Timestamp;
  /** Plain text with blank lines between paragraphs, or a link. */
  content: TermsRevisionContent;
}

export type TermsOfServiceRevisions = {
  current: TermsRevision;
};

export interface TermsOfService {
  id: Id;
  name: string;
  updatedAt: Timestamp;
  revisions: TermsOfServiceRevisions;
}

export interface TermsOfServiceList {
  results: TermsOfService[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Either `text` or `link`. A link is http or https, and is taken as http without a scheme.
 */
export type TermsOfServiceInputContent = {
  /** @maxLength 50000 */
  text?: string;
  /** @maxLength 2048 */
  link?: string;
};

export interface TermsOfServiceInput {
  /**
   * @minLength 1
   * @maxLength 100
   */
  name: string;
  /** Either `text` or `link`. A link is http or https, and is taken as http without a scheme. */
  content: TermsOfServiceInputContent;
  /**
   * The revision that was edited. A stale one gets 409.
   * @minimum 1
   */
  revision?: number;
}

export interface TermsPreset {
  id: Id;
  name: string;
  terms: AssetTerms;
  createdAt: Timestamp;
}

export interface TermsPresetList {
  results: TermsPreset[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface TermsPresetInput {
  /**
   * @minLength 1
   * @maxLength 60
   */
  name: string;
  terms: AssetTermsInput;
}

/**
 * What a new asset of the account gets when its terms do not say.
 */
export interface TermsDefaults {
  evaluationNeedsApproval: boolean;
}

export type CommunityKind = (typeof CommunityKind)[keyof typeof CommunityKind];

export const CommunityKind = {
  owner: 'owner',
  property: 'property',
} as const;

export interface CommunityPreview {
  id: Id;
  type: AssetType;
  title: string;
  previews: Previews;
}

export type CommunityAction = (typeof CommunityAction)[keyof typeof CommunityAction];

export const CommunityAction = {
  follow: 'follow',
} as const;

/**
 * An owner or a property, as the marketplace shows it.
 */
export interface Community {
  kind: CommunityKind;
  id: Id;
  name: string;
  owner: Account;
  /** How many of its assets are in the marketplace, counted up to 1,000. */
  assetCount: number;
  /** True when it has more than `assetCount` says. */
  assetCountCapped: boolean;
  followerCount: number;
  /** Whether you follow it. Always false for an API key. */
  following: boolean;
  /** @maxItems 3 */
  newest: CommunityPreview[];
  allowedActions: CommunityAction[];
}

export interface CommunityList {
  results: Community[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewProject {
  /**
   * @minLength 3
   * @maxLength 50
   */
  name: string;
  /** @maxLength 300 */
  description?: string;
  useCase: UseCase;
}

/**
 * Where the caller's own account keeps the project. A Hidden one is left out of its lists of projects. An Archived one is, too, and is no longer suggested when an asset is added.
 */
export type ProjectStatus = (typeof ProjectStatus)[keyof typeof ProjectStatus];

export const ProjectStatus = {
  Active: 'Active',
  Hidden: 'Hidden',
  Archived: 'Archived',
} as const;

/**
 * A `Development` link is a build link.
 */
export type LinkType = (typeof LinkType)[keyof typeof LinkType];

export const LinkType = {
  Prototype: 'Prototype',
  Development: 'Development',
} as const;

export interface ProjectLink {
  id: Id;
  type: LinkType;
  url: string;
  name: string;
  description: string;
  createdAt: Timestamp;
  /** The same as `createdAt`: a link is replaced, never edited. */
  updatedAt: string;
}

/**
 * `proto` is the prototype link, and `prod` the build link.
 */
export type MilestoneId = (typeof MilestoneId)[keyof typeof MilestoneId];

export const MilestoneId = {
  proto: 'proto',
  prod: 'prod',
} as const;

export type MilestoneState = (typeof MilestoneState)[keyof typeof MilestoneState];

export const MilestoneState = {
  Submitted: 'Submitted',
  Settled: 'Settled',
} as const;

export type MilestoneStage = (typeof MilestoneStage)[keyof typeof MilestoneStage];

export const MilestoneStage = {
  Proto: 'Proto',
  Prod: 'Prod',
} as const;

export type MilestoneSubmission = {
  link: string;
  details: string;
};

/**
 * A view of the project's newest link of one type, and of its review. A settled one shows the link that was judged.
 */
export interface Milestone {
  id: MilestoneId;
  name: string;
  description: string;
  stage: MilestoneStage;
  phase: Phase;
  status: MilestoneState;
  required: boolean;
  approvalRequired: boolean;
  submission: MilestoneSubmission;
  submittedAt: Timestamp;
  settledStatus?: ReviewOutcome;
  settledAt?: Timestamp;
  /** What the licensor wrote when settling it. */
  comment?: string;
}

/**
 * Each is absent until its link is submitted. It is reviewed when its `phase` comes.
 */
export interface Milestones {
  proto?: Milestone;
  prod?: Milestone;
}

/**
 * Where the furthest milestone stands, unless the prototype is denied.
 */
export type MilestoneStatus = (typeof MilestoneStatus)[keyof typeof MilestoneStatus];

export const MilestoneStatus = {
  Prototyping: 'Prototyping',
  Prototype_Submitted: 'Prototype Submitted',
  Prototype_Approved: 'Prototype Approved',
  Prototype_Denied: 'Prototype Denied',
  Production_Submitted: 'Production Submitted',
  Production_Approved: 'Production Approved',
  Production_Denied: 'Production Denied',
} as const;

export interface LicensedFile {
  id: Id;
  filename: Filename;
  byteSize: number;
  sha256: Sha256;
}

export type EntitlementLevel = (typeof EntitlementLevel)[keyof typeof EntitlementLevel];

export const EntitlementLevel = {
  none: 'none',
  evaluation: 'evaluation',
  production: 'production',
} as const;

export type EntitlementReason = (typeof EntitlementReason)[keyof typeof EntitlementReason];

export const EntitlementReason = {
  'license-active': 'license-active',
  'license-tentative': 'license-tentative',
  'license-not-active': 'license-not-active',
  'license-revoked': 'license-revoked',
  'license-cancelled': 'license-cancelled',
  'license-expired': 'license-expired',
  'terms-not-accepted': 'terms-not-accepted',
  'asset-pending': 'asset-pending',
  'asset-denied': 'asset-denied',
  'asset-revoked': 'asset-revoked',
  'asset-suspended': 'asset-suspended',
  'not-licensed': 'not-licensed',
} as const;

export type LicensedAssetAction = (typeof LicensedAssetAction)[keyof typeof LicensedAssetAction];

export const LicensedAssetAction = {
  download: 'download',
  remove: 'remove',
  review: 'review',
  revoke: 'revoke',
} as const;

export type LicensedAssetEntitlement = {
  level: EntitlementLevel;
  reason: EntitlementReason;
};

/**
 * An asset with its terms, version and files as they were when the licensee accepted them.
 */
export interface LicensedAsset {
  licenseId: Id;
  assetId: Id;
  assetVersion: number;
  assetType: AssetType;
  title: string;
  description: string;
  status: LicensedAssetStatus;
  owner: Account;
  previewImageUrl?: string;
  previews: Previews;
  media: LicensedFile[];
  terms: AssetTerms;
  termsOfService: AcceptedRevision;
  scope: GrantScope;
  /** Where the schedule departs from this asset's accepted `terms`. */
  differences: ScheduleField[];
  publishedAt?: Timestamp;
  /** The asset's current version. An amendment can move the license to it. */
  latestVersion: number;
  entitlement: LicensedAssetEntitlement;
  acceptedBy: Account;
  createdAt: Timestamp;
  allowedActions: LicensedAssetAction[];
}

export type ContractAction = (typeof ContractAction)[keyof typeof ContractAction];

export const ContractAction = {
  download: 'download',
  remove: 'remove',
} as const;

/**
 * Only on a generated Schedule A. It is `Outdated` while the schedule or the assets are not as it states.
 */
export type ContractScheduleA = (typeof ContractScheduleA)[keyof typeof ContractScheduleA];

export const ContractScheduleA = {
  Current: 'Current',
  Outdated: 'Outdated',
} as const;

export interface Contract {
  id: Id;
  name: string;
  notes: string;
  documentId?: string;
  path: UploadPath;
  filename: Filename;
  byteSize: number;
  sha256: Sha256;
  scan: ScanResult;
  /** True for the one that contract approval froze. */
  approved: boolean;
  /** Only on a generated Schedule A. It is `Outdated` while the schedule or the assets are not as it states. */
  scheduleA?: ContractScheduleA;
  party: Party;
  uploadedBy: Account;
  createdAt: Timestamp;
  deletedAt?: Timestamp;
  allowedActions: ContractAction[];
}

/**
 * A review of the Contract phase keeps the contract and the schedule that it judged. That contract can still be downloaded after it is withdrawn.
 */
export interface LicenseReview {
  id: Id;
  phase: Phase;
  outcome: ReviewOutcome;
  comment: string;
  /** A copy of the links that were judged. */
  links: ProjectLink[];
  contractId?: Id;
  contract?: Contract;
  terms?: LicenseTerms;
  reviewedBy: Account;
  createdAt: Timestamp;
}

export type LicenseAction = (typeof LicenseAction)[keyof typeof LicenseAction];

export const LicenseAction = {
  acceptTerms: 'acceptTerms',
  addAsset: 'addAsset',
  describe: 'describe',
  submitMilestone: 'submitMilestone',
  uploadContract: 'uploadContract',
  changeSchedule: 'changeSchedule',
  acceptSchedule: 'acceptSchedule',
  approve: 'approve',
  deny: 'deny',
  extend: 'extend',
  proposeAmendment: 'proposeAmendment',
  proposeSuccessor: 'proposeSuccessor',
  declareLocation: 'declareLocation',
  comment: 'comment',
  revoke: 'revoke',
  cancel: 'cancel',
  viewTotals: 'viewTotals',
} as const;

export type LicenseBlockedActionsItem = {
  action: LicenseAction;
  reason: string;
};

export interface License {
  id: Id;
  projectId: Id;
  /** The project's name. */
  name: string;
  /** The project's description. */
  description: string;
  useCase: UseCase;
  status: LicenseStatus;
  phase: Phase;
  reviewState: ReviewState;
  displayStatus: DisplayStatus;
  milestones: Milestones;
  milestoneStatus: MilestoneStatus;
  submittedAt?: Timestamp;
  /** Rises with every change to the deal, but not with a comment or a new name. */
  revision: number;
  role: Party;
  licensor: Account;
  licensee: Account;
  /** The assets' owner, who is the licensor. */
  owner: Account;
  licenseeAgreedToTac: boolean;
  licenseeAgreedToTacAt?: Timestamp;
  /** The first of `assetIds`, if there is one. */
  assetId?: string;
  assetIds: Id[];
  assets: LicensedAsset[];
  terms: LicenseTerms;
  /** The fields of `terms` that a party has set. */
  negotiated: ScheduleField[];
  awaitingLicensee?: AwaitingLicensee;
  openAmendment?: OpenAmendment;
  predecessorId?: Id;
  successorId?: Id;
  /** Newest first. */
  contracts: Contract[];
  /** Oldest first. */
  reviews: LicenseReview[];
  blockchain?: Blockchain;
  createdAt: Timestamp;
  updatedAt: Timestamp;
  termStartsAt?: Timestamp;
  expiresAt: Timestamp;
  /** While revenue meets the threshold, when the renewal that follows `expiresAt` would end. */
  renewsUntil?: string;
  endedAt?: Timestamp;
  endReason?: string;
  allowedActions: LicenseAction[];
  /** What the caller could do on a live license, were it not for the reason given. */
  blockedActions: LicenseBlockedActionsItem[];
}

export type TraceKeyAction = (typeof TraceKeyAction)[keyof typeof TraceKeyAction];

export const TraceKeyAction = {
  edit: 'edit',
  regenerate: 'regenerate',
  replace: 'replace',
  disable: 'disable',
  enable: 'enable',
} as const;

export type TraceKeyCredentials = {
  clientId: string;
  clientSecretPreview: string;
  /** Only in the answer that made it. It is stored hashed. */
  clientSecret?: string;
};

export interface TraceKey {
  id: Id;
  projectId: Id;
  environment: TraceEnvironment;
  name: string;
  description: string;
  credentials: TraceKeyCredentials;
  createdAt: Timestamp;
  secretCreatedAt: Timestamp;
  disabledAt?: Timestamp;
  lastUsedAt?: Timestamp;
  allowedActions: TraceKeyAction[];
}

export type ProjectAction = (typeof ProjectAction)[keyof typeof ProjectAction];

export const ProjectAction = {
  edit: 'edit',
  addAsset: 'addAsset',
  addLink: 'addLink',
  removePrototypeLink: 'removePrototypeLink',
  removeDevelopmentLink: 'removeDevelopmentLink',
  hide: 'hide',
  archive: 'archive',
  restore: 'restore',
  manageTraceKeys: 'manageTraceKeys',
  viewEvents: 'viewEvents',
  importRevenue: 'importRevenue',
} as const;

/**
 * A licensor sees only its own licenses here, and the phase, images and assets of those.
 */
export interface Project {
  id: Id;
  name: string;
  description: string;
  useCase: UseCase;
  phase: Phase;
  status: ProjectStatus;
  role: Party;
  owner: Account;
  /** Previews of the licensed assets. */
  images: string[];
  links: ProjectLink[];
  /** Oldest first. Without `licenses:read`, this, `assets` and `images` are empty. */
  licenses: License[];
  /** The assets of the live licenses. */
  assets: LicensedAsset[];
  /** Its trace keys, without their secrets. Empty for a licensor. */
  applications: TraceKey[];
  createdAt: Timestamp;
  allowedActions: ProjectAction[];
}

export interface ProjectList {
  results: Project[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface ProjectChanges {
  /**
   * @minLength 3
   * @maxLength 50
   */
  name?: string;
  /** @maxLength 300 */
  description?: string;
  useCase?: UseCase;
}

export interface ProjectStatusInput {
  status: ProjectStatus;
}

export interface NewProjectLink {
  type: LinkType;
  /**
   * http or https. Without a scheme, `http://` is put in front.
   * @minLength 1
   * @maxLength 2000
   */
  url: string;
  /** @maxLength 100 */
  name?: string;
  /** @maxLength 300 */
  description?: string;
}

/**
 * What the asset is wanted for. It is the project's description.
 * @minLength 3
 * @maxLength 300
 */
export type RequestDescription = string;

/**
 * Ignored. The server's time is the time of acceptance.
 * @maxLength 40
 */
export type AgreedAt = string;

export type NewLicenseRequestAssetsItem = {
  id: Id;
  /**
   * The version that the person saw. An older one gets 409.
   * @minimum 1
   */
  version?: number;
};

/**
 * The terms that the person read. If the asset has others by now, the answer is 409.
 */
export type NewLicenseRequestTermsOfService = {
  id: Id;
  /** @minimum 1 */
  revision: number;
};

export interface NewLicenseRequest {
  /**
   * One asset. Add more with `licenses.addAsset`.
   * @minItems 1
   * @maxItems 1
   */
  assets: NewLicenseRequestAssetsItem[];
  useCase: UseCase;
  description: RequestDescription;
  /**
   * The new project's name. By default, the asset's title and the use case.
   * @minLength 3
   * @maxLength 50
   */
  name?: string;
  /** Accepts the asset's own terms of service, or else the default terms. It must be true. */
  licenseeAgreedToTac: boolean;
  licenseeAgreedToTacAt?: AgreedAt;
  /** The terms that the person read. If the asset has others by now, the answer is 409. */
  termsOfService?: NewLicenseRequestTermsOfService;
}

export type DocumentType = (typeof DocumentType)[keyof typeof DocumentType];

export const DocumentType = {
  ScheduleA: 'ScheduleA',
} as const;

/**
 * The contract's number in your own records.
 * @maxLength 100
 */
export type SuppliedDocumentId = string;

/**
 * A file is never moved, so both paths are the reference of its upload.
 */
export type UploadedDocumentStorageSpecs = {
  extension: string;
  /** The contract's id. */
  generatedDocumentId: string;
  generatedFileName: string;
  originalFileName: Filename;
  originalStorageFullPath: UploadPath;
  generatedStorageFullPath: UploadPath;
};

/**
 * One of the license's `contracts`.
 */
export interface UploadedDocument {
  documentType: DocumentType;
  /** A file is never moved, so both paths are the reference of its upload. */
  storageSpecs: UploadedDocumentStorageSpecs;
  uploadedAt: Timestamp;
  uploadedBy: Account;
  licenseeSuppliedDocumentId?: SuppliedDocumentId;
}

/**
 * `status`, `phase` and `revision` are as the event left them, except that a review names the phase it judged.
 */
export interface LicenseEvent {
  id: Id;
  type: LicenseEventType;
  createdOn: Timestamp;
  status: LicenseStatus;
  phase: Phase;
  revision: number;
  account?: Account;
  user?: Account;
  /** The API key that acted, if one did. `user` is then its maker. */
  apiKeyId?: string;
  outcome?: ReviewOutcome;
  reviewId?: Id;
  comment?: string;
  assetId?: Id;
  assetTitle?: string;
  contractId?: Id;
  contractName?: string;
  url?: string;
  party?: Party;
  previousTerms?: LicenseTerms;
  terms?: LicenseTerms;
  amendmentId?: Id;
  amendmentKind?: AmendmentKind;
  expiresAt?: Timestamp;
}

/**
 * By contract id.
 */
export type LicenseRequestUploads = { [key: string]: UploadedDocument };

/**
 * A license, with its documents and its latest events.
 */
export type LicenseRequest = License & {
  /** By contract id. */
  uploads: LicenseRequestUploads;
  /** The newest 100, oldest first. */
  events: LicenseEvent[];
};

/**
 * A field that is left out stays as it is. One that is sent holds for every asset on the license.
 */
export interface LicenseTermsInput {
  revenue?: RevenueShare;
  revenueBasis?: RevenueBasis;
  revenueScope?: RevenueScope;
  fixedFee?: Money;
  exclusivity?: Exclusivity;
  /** @maxItems 20 */
  platforms?: Coverage[];
  /** @maxItems 20 */
  territories?: Coverage[];
  /**
   * Counted from contract approval.
   * @minimum 1
   * @maximum 600
   */
  termOfContractInMonths?: number;
  revenueThresholds?: RevenueThresholds;
  licenseeWillProvideRoyaltyStatements?: boolean;
  newElementsWillBeMadeAvailable?: boolean;
  /**
   * In whole dollars. It is recorded, not billed.
   * @minimum 0
   * @maximum 10000000000
   */
  minSpendByLicenseeInUsd?: number;
  launchDates?: DateRange;
  marketingDates?: DateRange;
}

/**
 * The license's revision when the caller looked at it. A stale one gets 409.
 * @minimum 1
 */
export type SeenRevision = number;

/**
 * A field that is left out stays as it is.
 */
export interface LicenseRequestChanges {
  id: Id;
  description?: RequestDescription;
  useCase?: UseCase;
  terms?: LicenseTermsInput;
  /** True accepts the default terms on a license that has accepted none. */
  licenseeAgreedToTac?: boolean;
  licenseeAgreedToTacAt?: AgreedAt;
  revision?: SeenRevision;
}

export interface DescriptionChange {
  description: RequestDescription;
}

/**
 * Shown to the other party.
 * @maxLength 2000
 */
export type CommentText = string;

export type MilestoneChangesMilestoneSubmission = {
  /**
   * An http or https address. One without a scheme gets `http://`.
   * @minLength 1
   * @maxLength 2000
   */
  link: string;
  /** @maxLength 300 */
  details?: string;
};

/**
 * The licensee sends a `submission`. The licensor sends the status `Settled` and a `settledStatus`. The other fields of a `Milestone` are the server's, and are ignored.
 */
export type MilestoneChangesMilestone = {
  status?: MilestoneState;
  submission?: MilestoneChangesMilestoneSubmission;
  settledStatus?: ReviewOutcome;
  comment?: CommentText;
};

export interface MilestoneChanges {
  /** The licensee sends a `submission`. The licensor sends the status `Settled` and a `settledStatus`. The other fields of a `Milestone` are the server's, and are ignored. */
  milestone: MilestoneChangesMilestone;
  revision?: SeenRevision;
}

export interface UploadedDocumentList {
  results: UploadedDocument[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Ignored. The server decides where a file is kept.
 * @maxLength 1024
 */
export type DestinationPath = string;

export interface DocumentRegistration {
  sourcePath: UploadPath;
  destinationPath?: DestinationPath;
  licenseeSuppliedDocumentId?: SuppliedDocumentId;
}

export interface DocumentMove {
  sourcePath: UploadPath;
  destinationPath?: DestinationPath;
}

export type DocumentUploadUploadStorageSpecs = {
  originalStorageFullPath?: UploadPath;
};

/**
 * The other fields of an `UploadedDocument` are the server's, and are ignored.
 */
export type DocumentUploadUpload = {
  documentType?: DocumentType;
  licenseeSuppliedDocumentId?: SuppliedDocumentId;
  storageSpecs?: DocumentUploadUploadStorageSpecs;
};

/**
 * Name the uploaded file in `moveFileOpts.sourcePath`, or in `upload.storageSpecs.originalStorageFullPath`.
 */
export interface DocumentUpload {
  /** The other fields of an `UploadedDocument` are the server's, and are ignored. */
  upload?: DocumentUploadUpload;
  moveFileOpts?: DocumentMove;
}

/**
 * `organization` is there when the caller acts as one, and `license` when a live one holds the asset.
 */
export interface RequestInitPage {
  user: Account;
  organization?: Account;
  asset: Asset;
  license?: LicenseRequest;
}

/**
 * `asset` is absent once the caller may no longer see it. The license keeps it as it was accepted.
 */
export interface RequestEditPage {
  user: Account;
  organization?: Account;
  asset?: Asset;
  license: LicenseRequest;
}

export interface LicenseSearch {
  project?: Id;
  licensor?: Id;
  status?: LicenseStatus;
  /**
   * @minimum 1
   * @maximum 100
   */
  count?: number;
  /** @maxLength 2000 */
  lastId?: string;
}

export interface LicenseList {
  results: License[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * For a licensor: a `Submission` to review, or `PendingAssets`, a `Derivative` or a `Location` to approve. For a licensee: a `Denial` to answer, a `ScheduleChange` or a contract of the licensor's to accept, or the `NextStep` of a license with nothing submitted. For either: the other party's `Proposal` of an amendment or a successor. Later releases may add kinds.
 */
export type InboxKind = (typeof InboxKind)[keyof typeof InboxKind];

export const InboxKind = {
  Submission: 'Submission',
  PendingAssets: 'PendingAssets',
  Derivative: 'Derivative',
  Location: 'Location',
  Proposal: 'Proposal',
  ScheduleChange: 'ScheduleChange',
  Denial: 'Denial',
  NextStep: 'NextStep',
} as const;

/**
 * It is `Lapsed` once the derivative has another parent, or either asset another owner.
 */
export type DerivativeStatus = (typeof DerivativeStatus)[keyof typeof DerivativeStatus];

export const DerivativeStatus = {
  Requested: 'Requested',
  Approved: 'Approved',
  Denied: 'Denied',
  Withdrawn: 'Withdrawn',
  Lapsed: 'Lapsed',
} as const;

export type DerivativeAction = (typeof DerivativeAction)[keyof typeof DerivativeAction];

export const DerivativeAction = {
  approve: 'approve',
  deny: 'deny',
  withdraw: 'withdraw',
} as const;

/**
 * The licensor owns the parent, and the licensee the derivative.
 */
export interface DerivativeApproval {
  id: Id;
  status: DerivativeStatus;
  /** The license to the parent under which it was asked for. */
  licenseId: string;
  asset: NamedAsset;
  parent: NamedAsset;
  licensor: Account;
  licensee: Account;
  message: string;
  createdAt: Timestamp;
  /** The derivative's version when it was approved or denied. */
  reviewedVersion?: number;
  decidedAt?: Timestamp;
  /** What was said with the latest decision. */
  comment?: string;
  allowedActions: DerivativeAction[];
}

/**
 * A license has at most one item of each kind.
 */
export interface InboxItem {
  id: string;
  kind: InboxKind;
  waitingSince: Timestamp;
  /** By the server's clock. */
  waitingSeconds: number;
  license: License;
  derivative?: DerivativeApproval;
}

export interface InboxList {
  results: InboxItem[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * `title` is the project's name. Texts sort by their first 100 characters, whatever their case and accents.
 */
export type LicenseSortField = (typeof LicenseSortField)[keyof typeof LicenseSortField];

export const LicenseSortField = {
  createdAt: 'createdAt',
  title: 'title',
  description: 'description',
  licensor: 'licensor',
  licensee: 'licensee',
} as const;

export interface AssetReviewInput {
  outcome: ReviewOutcome;
  comment?: CommentText;
}

export interface AssetRevocation {
  reason?: CommentText;
}

/**
 * Fields to put back to their defaults. This is how a fee, a threshold or a date range is removed.
 * @maxItems 20
 */
export type ScheduleReset = ScheduleField[];

export interface ScheduleChanges {
  terms?: LicenseTermsInput;
  reset?: ScheduleReset;
  comment?: CommentText;
  revision?: SeenRevision;
}

export interface ScheduleAcceptance {
  revision: SeenRevision;
  comment?: CommentText;
}

export interface LicenseExtension {
  /**
   * Added to the time that is left.
   * @minimum 1
   * @maximum 365
   */
  days: number;
  comment?: CommentText;
  revision?: SeenRevision;
}

/**
 * A proposal has `Lapsed` when the deal that it would change has changed in another way, or its time is over.
 */
export type AmendmentStatus = (typeof AmendmentStatus)[keyof typeof AmendmentStatus];

export const AmendmentStatus = {
  Proposed: 'Proposed',
  Accepted: 'Accepted',
  Declined: 'Declined',
  Withdrawn: 'Withdrawn',
  Lapsed: 'Lapsed',
} as const;

export interface GrantedAsset {
  assetId: Id;
  assetVersion: number;
  title: string;
  scope: GrantScope;
  terms: AssetTerms;
  termsOfService: AcceptedRevision;
}

/**
 * What a license grants. A successor's term starts when it is accepted, so its `expiresAt` is absent.
 */
export interface DealSummary {
  terms: LicenseTerms;
  /** The Approved assets. */
  assets: GrantedAsset[];
  expiresAt?: Timestamp;
}

export type AmendmentAction = (typeof AmendmentAction)[keyof typeof AmendmentAction];

export const AmendmentAction = {
  accept: 'accept',
  decline: 'decline',
  withdraw: 'withdraw',
} as const;

export interface Amendment {
  id: Id;
  licenseId: Id;
  kind: AmendmentKind;
  status: AmendmentStatus;
  party: Party;
  proposedBy: Account;
  comment: string;
  before: DealSummary;
  after: DealSummary;
  createdAt: Timestamp;
  decidedBy?: Account;
  decidedAt?: Timestamp;
  decisionComment?: string;
  successorId?: Id;
  allowedActions: AmendmentAction[];
}

export interface AmendmentList {
  results: Amendment[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Without `kind` it is an `Amendment`, which must change something. A `Successor` need not.
 */
export interface NewAmendment {
  kind?: AmendmentKind;
  terms?: LicenseTermsInput;
  reset?: ScheduleReset;
  /**
   * Each joins with its current version and terms. One that the license holds moves to its current version.
   * @maxItems 100
   */
  addAssetIds?: Id[];
  /** @maxItems 100 */
  removeAssetIds?: Id[];
  comment?: CommentText;
  revision?: SeenRevision;
}

export interface AmendmentPreview {
  before: DealSummary;
  after: DealSummary;
}

export interface AmendmentAnswer {
  comment?: CommentText;
}

export type LocationStatus = (typeof LocationStatus)[keyof typeof LocationStatus];

export const LocationStatus = {
  Proposed: 'Proposed',
  Accepted: 'Accepted',
  Declined: 'Declined',
  Withdrawn: 'Withdrawn',
} as const;

export type LocationAction = (typeof LocationAction)[keyof typeof LocationAction];

export const LocationAction = {
  accept: 'accept',
  decline: 'decline',
  withdraw: 'withdraw',
} as const;

/**
 * A place where the licensee publishes. It covers the page at `url` and every page below it.
 */
export interface LicenseLocation {
  id: Id;
  licenseId: Id;
  /** In its normal form. */
  url: string;
  status: LocationStatus;
  /** Given when it was declared. */
  note: string;
  /** Given with the latest answer or withdrawal. */
  comment?: string;
  createdAt: Timestamp;
  acceptedAt?: Timestamp;
  endedAt?: Timestamp;
  endedBy?: Party;
  allowedActions: LocationAction[];
}

export interface LicenseLocationList {
  results: LicenseLocation[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewLocation {
  /**
   * A site, or a channel, path or page on one. The scheme may be left out.
   * @minLength 1
   * @maxLength 2100
   */
  url: string;
  note?: CommentText;
}

export interface LocationAnswer {
  comment?: CommentText;
}

export interface NewComment {
  comment: CommentText;
}

export interface LicenseReviewInput {
  phase: Phase;
  outcome: ReviewOutcome;
  comment?: CommentText;
  revision?: SeenRevision;
}

export interface NewContract {
  /**
   * @minLength 4
   * @maxLength 100
   */
  name: string;
  path: UploadPath;
  /** @maxLength 100 */
  documentId?: string;
  /** @maxLength 500 */
  notes?: string;
}

/**
 * The licensor revokes; the licensee cancels.
 */
export type LicenseStatusInputStatus = (typeof LicenseStatusInputStatus)[keyof typeof LicenseStatusInputStatus];

export const LicenseStatusInputStatus = {
  Revoked: 'Revoked',
  Cancelled: 'Cancelled',
} as const;

export interface LicenseStatusInput {
  /** The licensor revokes; the licensee cancels. */
  status: LicenseStatusInputStatus;
  reason?: CommentText;
}

export interface LicenseEventList {
  results: LicenseEvent[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * `Available`: no grant meets what was asked. `NonExclusiveOnly`: only non-exclusive grants do, so an exclusive one would be refused. `Reserved`: an exclusive grant meets some of it, so any grant of all of it would be refused. `NotOffered`: the asset does not allow this use case.
 */
export type AvailabilityStatus = (typeof AvailabilityStatus)[keyof typeof AvailabilityStatus];

export const AvailabilityStatus = {
  Available: 'Available',
  NonExclusiveOnly: 'NonExclusiveOnly',
  Reserved: 'Reserved',
  NotOffered: 'NotOffered',
} as const;

/**
 * Days on which a scope is granted, a possible renewal included. Grants of one scope that overlap are joined.
 */
export interface Reservation {
  scope: GrantScope;
  startsOn: CalendarDate;
  endsOn?: CalendarDate;
}

export interface UseCaseAvailability {
  useCase: UseCase;
  status: AvailabilityStatus;
  /** Up to 100, the exclusive ones first, then by their start. */
  reservations: Reservation[];
}

export interface UseCaseAvailabilityList {
  results: UseCaseAvailability[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export type HoldAction = (typeof HoldAction)[keyof typeof HoldAction];

export const HoldAction = {
  edit: 'edit',
  release: 'release',
} as const;

/**
 * A deal made elsewhere. By default it is exclusive, starts on the day it is recorded, and has no end.
 */
export interface Hold {
  id: Id;
  assetId: Id;
  name: string;
  useCases: UseCase[];
  exclusivity: Exclusivity;
  platforms: Coverage[];
  territories: Coverage[];
  startsOn: CalendarDate;
  endsOn?: CalendarDate;
  hasEnded: boolean;
  createdAt: Timestamp;
  updatedAt: Timestamp;
  allowedActions: HoldAction[];
}

export interface HoldList {
  results: Hold[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Naming no use case, platform or territory means all of them. Both days count, in UTC.
 */
export interface HoldInput {
  /**
   * What the deal is. Only the owner sees it.
   * @minLength 1
   * @maxLength 200
   */
  name: string;
  /** @maxItems 50 */
  useCases?: UseCase[];
  exclusivity?: Exclusivity;
  /** @maxItems 20 */
  platforms?: Coverage[];
  /** @maxItems 20 */
  territories?: Coverage[];
  startsOn?: CalendarDate;
  endsOn?: CalendarDate;
}

/**
 * It is `Accepted` once one of its assets is on a license of the recipient. Only an Open one expires.
 */
export type OfferStatus = (typeof OfferStatus)[keyof typeof OfferStatus];

export const OfferStatus = {
  Open: 'Open',
  Accepted: 'Accepted',
  Declined: 'Declined',
  Withdrawn: 'Withdrawn',
  Expired: 'Expired',
} as const;

/**
 * `license` adds its assets to a license, in the ordinary way.
 */
export type OfferAction = (typeof OfferAction)[keyof typeof OfferAction];

export const OfferAction = {
  license: 'license',
  decline: 'decline',
  withdraw: 'withdraw',
} as const;

export type OfferLicensesItem = {
  id: Id;
  projectName: string;
};

export interface Offer {
  id: Id;
  status: OfferStatus;
  owner: Account;
  recipient?: Account;
  /** It has no recipient until its link is claimed. */
  byLink: boolean;
  /** The single-use link, with its secret in `token`. It is given only once, on creation. */
  link?: string;
  message: string;
  terms?: LicenseTermsInput;
  /** Where a copy was found. It becomes a Proposed location of each license that takes the offer up. */
  location?: string;
  /** How many assets were offered. */
  assetCount: number;
  /** Those that the caller can open now. */
  assetIds: Id[];
  firstAsset?: Asset;
  /** The licenses that took it up. */
  licenses: OfferLicensesItem[];
  createdAt: Timestamp;
  expiresAt?: Timestamp;
  endedAt?: Timestamp;
  /** What was said when it was declined or withdrawn. */
  endComment?: string;
  allowedActions: OfferAction[];
}

export interface OfferList {
  results: Offer[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewOffer {
  /**
   * @minItems 1
   * @maxItems 100
   */
  assetIds: Id[];
  /**
   * The username or the id of a user or an organization. Leave it out for a single-use link.
   * @minLength 1
   * @maxLength 64
   */
  recipient?: string;
  message?: CommentText;
  expiresAt?: Timestamp;
  terms?: LicenseTermsInput;
}

export interface OfferToken {
  /**
   * The `token` parameter of the link.
   * @maxLength 200
   */
  token: string;
}

export type OfferLinkAction = (typeof OfferLinkAction)[keyof typeof OfferLinkAction];

export const OfferLinkAction = {
  claim: 'claim',
} as const;

export interface OfferLink {
  owner: Account;
  message: string;
  /** As in the offer. */
  location?: string;
  assetCount: number;
  expiresAt?: Timestamp;
  /** Set if the caller made the offer or has claimed it. */
  offerId?: string;
  allowedActions: OfferLinkAction[];
}

export interface OfferEnding {
  comment?: CommentText;
}

export type DerivationAction = (typeof DerivationAction)[keyof typeof DerivationAction];

export const DerivationAction = {
  request: 'request',
} as const;

/**
 * Without a parent of another owner, an asset needs nothing and has no `parentOwner`.
 */
export interface Derivation {
  mayBePublic: boolean;
  parentOwner?: Account;
  entitlement?: EntitlementLevel;
  approval?: DerivativeApproval;
  allowedActions: DerivationAction[];
}

export interface DerivativeApprovalList {
  results: DerivativeApproval[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewDerivativeApproval {
  assetId: Id;
  message?: CommentText;
}

export interface DerivativeReviewInput {
  outcome: ReviewOutcome;
  comment?: CommentText;
}

export interface DerivativeWithdrawal {
  comment?: CommentText;
}

export interface NewTraceKey {
  projectId: Id;
  environment: TraceEnvironment;
  /** @maxLength 100 */
  name?: string;
  /** @maxLength 300 */
  description?: string;
}

/**
 * One key for each environment at most, so it has no pages.
 */
export type TraceKeyList = TraceKey[];

export interface TraceKeyChanges {
  /** @maxLength 100 */
  name?: string;
  /** @maxLength 300 */
  description?: string;
  /** Build keys only. The old secret and its tokens stop at once. */
  regenerateSecret?: boolean;
}

export interface TraceKeyReplacement {
  /**
   * @minLength 1
   * @maxLength 500
   */
  reason: string;
}

/**
 * RFC 6749 section 4.4. The credentials go here or in a Basic Authorization header.
 */
export interface TokenRequest {
  /**
   * @minLength 1
   * @maxLength 100
   */
  grant_type: string;
  /** @maxLength 200 */
  client_id?: string;
  /** @maxLength 200 */
  client_secret?: string;
  /** @maxLength 200 */
  scope?: string;
}

/**
 * RFC 6749 section 5.2, with the fields of any other failure.
 */
export type OAuthError = Problem & {
  error: string;
  error_description: string;
};

export type TraceTokenTokenType = (typeof TraceTokenTokenType)[keyof typeof TraceTokenTokenType];

export const TraceTokenTokenType = {
  Bearer: 'Bearer',
} as const;

export interface TraceToken {
  access_token: string;
  token_type: TraceTokenTokenType;
  expires_in: number;
  scope: string;
}

export interface OAuthMetadata {
  issuer: string;
  token_endpoint: string;
  /** These keys check offline grants. Tokens are opaque. */
  jwks_uri: string;
  grant_types_supported: string[];
  token_endpoint_auth_methods_supported: string[];
  scopes_supported: string[];
  response_types_supported: string[];
}

export interface OfflineGrant {
  assetId: Id;
  /**
   * Null for an asset that was never licensed to the project.
   * @nullable
   */
  licenseId: string | null;
  level: EntitlementLevel;
  reason: EntitlementReason;
  /** A compact JWS with `alg` EdDSA and `typ` licet-grant+jwt. Its claims are `iss`, `aud` (the project), `sub` (the asset), `licenseId`, `level`, `environment`, `iat` and `exp`. Absent when the level is `none`, and while a license outlives its `expiresAt` because it waits for a review. */
  grant?: string;
  expiresAt?: Timestamp;
}

export interface OfflineGrantList {
  results: OfflineGrant[];
}

export interface PublicGrantKey {
  kid: string;
  kty: string;
  crv: string;
  x: string;
  alg: string;
  use: string;
}

/**
 * A JSON Web Key Set (RFC 7517) of Ed25519 keys (RFC 8037).
 */
export interface GrantKeySet {
  keys: PublicGrantKey[];
}

export interface Entitlement {
  assetId: Id;
  /**
   * Null for an asset that was never licensed to the project.
   * @nullable
   */
  licenseId: string | null;
  level: EntitlementLevel;
  reason: EntitlementReason;
}

export interface EntitlementList {
  results: Entitlement[];
}

/**
 * Chosen by the sender. Unique per project and environment. Case and spaces count.
 * @minLength 1
 * @maxLength 128
 */
export type TraceEventId = string;

export type TraceEventType = (typeof TraceEventType)[keyof typeof TraceEventType];

export const TraceEventType = {
  usage: 'usage',
  revenue: 'revenue',
} as const;

/**
 * A `revenue` event needs `amount` and `currency`. A `usage` event counts `quantity`, 1 by default.
 */
export interface TraceEvent {
  id: TraceEventId;
  type: TraceEventType;
  /** @maxLength 40 */
  occurredAt: string;
  assetId?: Id;
  /**
   * @minimum 0
   * @maximum 1000000000
   */
  quantity?: number;
  /**
   * In the currency's minor unit, such as cents. Negative for a refund.
   * @minimum -1000000000000
   * @maximum 1000000000000
   */
  amount?: number;
  /**
   * An ISO 4217 code.
   * @minLength 3
   * @maxLength 3
   */
  currency?: string;
  /** @maxLength 60 */
  platform?: string;
  /**
   * An ISO 3166 code.
   * @maxLength 6
   */
  territory?: string;
  /** @maxLength 2000 */
  url?: string;
}

export interface TraceEventBatch {
  /**
   * An event that is not valid is listed in `rejected`, and the others are still taken.
   * @minItems 1
   * @maxItems 1000
   */
  events: TraceEvent[];
}

export type TraceRejectionCode = (typeof TraceRejectionCode)[keyof typeof TraceRejectionCode];

export const TraceRejectionCode = {
  'invalid-event': 'invalid-event',
  'id-conflict': 'id-conflict',
  'unknown-currency': 'unknown-currency',
  'fractional-amount': 'fractional-amount',
  'amount-too-large': 'amount-too-large',
  'total-too-large': 'total-too-large',
  'asset-not-licensed': 'asset-not-licensed',
  'date-in-future': 'date-in-future',
} as const;

export type TraceReceiptRejectedItem = {
  id: TraceEventId;
  code: TraceRejectionCode;
  message: string;
};

export interface TraceReceipt {
  /** Events that were stored by this call. */
  accepted: number;
  /** Events that were already stored with the same content. */
  duplicates: number;
  rejected: TraceReceiptRejectedItem[];
}

/**
 * A state of the events of one project and environment. It rises with each stored batch and each void.
 * @minimum 0
 * @maximum 9007199254740991
 */
export type StreamRevision = number;

/**
 * Why an event that names an asset is outside the license, as that stood at the event's date. `license-not-active` is a Launch report before activation. `asset-not-granted` is an asset that was pending, denied or removed. Later releases may add reasons.
 */
export type TraceFlagReason = (typeof TraceFlagReason)[keyof typeof TraceFlagReason];

export const TraceFlagReason = {
  'license-ended': 'license-ended',
  'license-not-active': 'license-not-active',
  'asset-revoked': 'asset-revoked',
  'asset-not-granted': 'asset-not-granted',
  'platform-not-granted': 'platform-not-granted',
  'territory-not-granted': 'territory-not-granted',
} as const;

export type ReportedEventAction = (typeof ReportedEventAction)[keyof typeof ReportedEventAction];

export const ReportedEventAction = {
  void: 'void',
} as const;

/**
 * Set when the event no longer counts.
 */
export type ReportedEventVoided = {
  voidId: Id;
  reason: string;
  voidedAt: Timestamp;
};

export interface ReportedEvent {
  /** The sender's id. Where it holds the id of an asset that you may not see, `…` stands in for that part. */
  id: string;
  projectId: Id;
  environment: TraceEnvironment;
  type: TraceEventType;
  occurredAt: Timestamp;
  receivedAt: Timestamp;
  asset?: NamedAsset;
  quantity?: number;
  /** In the currency's minor unit. Negative for a refund. */
  amount?: number;
  currency?: string;
  platform?: string;
  territory?: string;
  /** Left out, like `asset`, when the event names another licensor's asset. */
  url?: string;
  /** The import that brought it. Only the creator sees this. */
  importId?: string;
  flag?: TraceFlagReason;
  /** Set when the event no longer counts. */
  voided?: ReportedEventVoided;
  allowedActions: ReportedEventAction[];
}

export interface ReportedEventList {
  results: ReportedEvent[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
  allowedActions: ReportedEventAction[];
}

/**
 * Exactly one of `ids`, `importId`, or `occurredFrom` with `occurredTo`. Both ends are included, and a date stands for its whole day in UTC. Events that are already voided are left alone.
 */
export interface VoidSelection {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  ids?: TraceEventId[];
  importId?: Id;
  occurredFrom?: DateOrTime;
  occurredTo?: DateOrTime;
  type?: TraceEventType;
}

export type EventTotalsRevenueItem = {
  currency: string;
  amount: number;
};

export interface EventTotals {
  events: number;
  /** The sum of the usage events' quantities. */
  usage: number;
  /** One sum for each currency, in its minor unit. */
  revenue: EventTotalsRevenueItem[];
  firstOccurredAt?: Timestamp;
  lastOccurredAt?: Timestamp;
}

/**
 * A licensor's `totals` cover only the events that it may see, and it is not shown `selection`.
 */
export interface EventVoid {
  id: Id;
  projectId: Id;
  environment: TraceEnvironment;
  reason: string;
  selection?: VoidSelection;
  totals: EventTotals;
  createdBy: Account;
  createdAt: Timestamp;
}

export interface EventVoidList {
  results: EventVoid[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * With the preview's `revision` as `asOfRevision`, events that arrived after the preview are left alone.
 */
export interface NewVoid {
  projectId: Id;
  environment: TraceEnvironment;
  selection: VoidSelection;
  /**
   * Shown to the licensors who can see the events.
   * @minLength 3
   * @maxLength 500
   */
  reason: string;
  asOfRevision?: StreamRevision;
}

export interface VoidPreviewRequest {
  projectId: Id;
  environment: TraceEnvironment;
  selection: VoidSelection;
}

export interface VoidPreview {
  totals: EventTotals;
  revision: StreamRevision;
  /** Those who would be told, and would see the reason. */
  licensors: Account[];
}

export interface RowCounts {
  /** Rows that are new. */
  accepted: number;
  /** Rows that were already counted. */
  duplicates: number;
  /** Rows that are no sale, such as totals. */
  skipped: number;
  /** Rows with a fault. */
  rejected: number;
}

export type RevenueImportAction = (typeof RevenueImportAction)[keyof typeof RevenueImportAction];

export const RevenueImportAction = {
  void: 'void',
} as const;

/**
 * Set when it was voided as a whole.
 */
export type RevenueImportVoided = {
  voidId: Id;
  reason: string;
  voidedAt: Timestamp;
};

/**
 * `totals` are of the events that it added.
 */
export interface RevenueImport {
  id: Id;
  projectId: Id;
  environment: TraceEnvironment;
  filename: string;
  sha256: string;
  counts: RowCounts;
  totals: EventTotals;
  /** Set when it was voided as a whole. */
  voided?: RevenueImportVoided;
  createdBy: Account;
  createdAt: Timestamp;
  allowedActions: RevenueImportAction[];
}

export interface RevenueImportList {
  results: RevenueImport[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * @maxLength 200
 */
export type ColumnHeading = string;

/**
 * The heading of the column that holds each field. In a request, one that is left out is recognised by its heading, and an empty one is not read.
 */
export interface ImportColumns {
  date?: ColumnHeading;
  amount?: ColumnHeading;
  currency?: ColumnHeading;
  id?: ColumnHeading;
  type?: ColumnHeading;
  asset?: ColumnHeading;
  platform?: ColumnHeading;
  territory?: ColumnHeading;
}

/**
 * The order of day, month and year, for dates that do not show it, such as 03/04/2027.
 */
export type DateOrder = (typeof DateOrder)[keyof typeof DateOrder];

export const DateOrder = {
  dmy: 'dmy',
  mdy: 'mdy',
  ymd: 'ymd',
} as const;

/**
 * `point` for 1,234.50 and `comma` for 1.234,50.
 */
export type DecimalMark = (typeof DecimalMark)[keyof typeof DecimalMark];

export const DecimalMark = {
  point: 'point',
  comma: 'comma',
} as const;

/**
 * What the file does not say itself.
 */
export interface ImportFormat {
  columns?: ImportColumns;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
  /**
   * For rows that name none.
   * @minLength 3
   * @maxLength 3
   */
  currency?: string;
  /**
   * For rows that name none.
   * @maxLength 60
   */
  platform?: string;
  /**
   * Of a workbook. By default the one with the most known headings.
   * @maxLength 100
   */
  sheet?: string;
}

export interface NewRevenueImport {
  projectId: Id;
  environment?: TraceEnvironment;
  /**
   * From `POST /files/upload`. A CSV, TSV or XLSX file of up to 10 MB and 50,000 rows.
   * @maxLength 200
   */
  path: string;
  format?: ImportFormat;
  /** Import the good rows of a file that has bad ones. */
  skipRejected?: boolean;
}

/**
 * As a spreadsheet program numbers it, counting titles and empty rows.
 */
export type RowNumber = number;

export interface SampleRow {
  row: RowNumber;
  /** The event's id. */
  id: string;
  occurredAt: Timestamp;
  /** In the currency's minor unit. */
  amount: number;
  currency: string;
  assetId?: Id;
  platform?: string;
  territory?: string;
  /** False if it is already counted. */
  isNew: boolean;
}

/**
 * A sum of other rows, a line of text, a usage event, or a sale that was voided.
 */
export type SkippedRowReason = (typeof SkippedRowReason)[keyof typeof SkippedRowReason];

export const SkippedRowReason = {
  total: 'total',
  note: 'note',
  usage: 'usage',
  voided: 'voided',
} as const;

export interface SkippedRow {
  row: RowNumber;
  /** A sum of other rows, a line of text, a usage event, or a sale that was voided. */
  reason: SkippedRowReason;
}

export type RowRejectionCode = (typeof RowRejectionCode)[keyof typeof RowRejectionCode];

export const RowRejectionCode = {
  'extra-cells': 'extra-cells',
  'missing-date': 'missing-date',
  'invalid-date': 'invalid-date',
  'ambiguous-date': 'ambiguous-date',
  'date-in-future': 'date-in-future',
  'missing-amount': 'missing-amount',
  'invalid-amount': 'invalid-amount',
  'ambiguous-amount': 'ambiguous-amount',
  'fractional-amount': 'fractional-amount',
  'amount-too-large': 'amount-too-large',
  'missing-currency': 'missing-currency',
  'unknown-currency': 'unknown-currency',
  'currency-mismatch': 'currency-mismatch',
  'asset-not-licensed': 'asset-not-licensed',
  'unknown-territory': 'unknown-territory',
  'invalid-platform': 'invalid-platform',
  'invalid-id': 'invalid-id',
  'id-conflict': 'id-conflict',
} as const;

export interface RejectedRow {
  row: RowNumber;
  /** The heading. Absent when the fault is in no one cell. */
  column?: string;
  /** The start of the cell. */
  value?: string;
  code: RowRejectionCode;
  message: string;
}

export type ImportPreviewMissingColumnsItem =
  (typeof ImportPreviewMissingColumnsItem)[keyof typeof ImportPreviewMissingColumnsItem];

export const ImportPreviewMissingColumnsItem = {
  date: 'date',
  amount: 'amount',
} as const;

export interface ImportPreview {
  filename: string;
  sheet?: string;
  sheets: string[];
  headerRow: RowNumber;
  /** An empty or repeated heading gets its column's number. */
  headings: string[];
  columns: ImportColumns;
  /** No row is read until `format.columns` names these. */
  missingColumns: ImportPreviewMissingColumnsItem[];
  /** Those that dates were read in. */
  dateOrders: DateOrder[];
  /** Those that amounts were read with. */
  decimalMarks: DecimalMark[];
  counts: RowCounts;
  totals: EventTotals;
  /** The first 10 sales. */
  sample: SampleRow[];
  /** The first 1,000. */
  skipped: SkippedRow[];
  /** The first 1,000. */
  rejected: RejectedRow[];
  /** Set if this very file was imported before, and that import is not voided. */
  importedAt?: string;
}

export interface AssetUsage {
  assetId: Id;
  title: string;
  quantity: number;
}

/**
 * Amounts are in the currency's minor unit.
 */
export interface RevenueTotal {
  currency: string;
  /** Revenue that bills under this license, net of refunds. */
  amount: number;
  /** The share of that amount, rounded half up for each month. */
  royalty: number;
}

/**
 * What the project's Launch key has reported under one license. `share` is the one in force now.
 */
export interface LicenseTotals {
  licenseId: Id;
  share: RevenueShare;
  /** Uses of this license's assets. */
  usage: number;
  usageByAsset: AssetUsage[];
  /** One entry for each currency. */
  revenue: RevenueTotal[];
}

/**
 * In UTC. A week starts on Monday.
 */
export type ReportInterval = (typeof ReportInterval)[keyof typeof ReportInterval];

export const ReportInterval = {
  day: 'day',
  week: 'week',
  month: 'month',
} as const;

/**
 * Voided events count nowhere.
 */
export interface ReportFigures {
  events: number;
  /** Uses, or revenue in the currency's minor unit, net of refunds. */
  total: number;
  /** The part of `total` that is outside the license. */
  flagged: number;
}

/**
 * The projects that reported these events.
 */
export type ReportingProjects = Id[];

export type ReportPeriod = ReportFigures & {
  from: CalendarDate;
  to: CalendarDate;
  projectIds: ReportingProjects;
  /** For revenue by month, where the share is exact. */
  owed?: number;
};

export type ReportRow = ReportFigures & {
  /**
   * An id, a platform as it was reported, or an ISO 3166 code. Null for events that name none. For a licensor, that takes in the assets of others.
   * @nullable
   */
  key: string | null;
  name: string;
  projectIds: ReportingProjects;
};

export interface ReportBreakdown {
  /** The largest totals first, and at most 250. */
  rows: ReportRow[];
  /** How many rows there are in all. */
  count: number;
}

/**
 * Events that are outside the license for one reason. They lie from `from` to `to`, which both count.
 */
export interface ReportFlag {
  reason: TraceFlagReason;
  licenseId: Id;
  projectId: Id;
  projectName: string;
  assetId: Id;
  assetTitle: string;
  /** The one that is not granted. */
  platform?: string;
  /** The one that is not granted. */
  territory?: string;
  from: Timestamp;
  to: Timestamp;
  events: number;
  total: number;
}

export type ActivityReportFlags = {
  /** The largest totals first, and at most 250. */
  rows: ReportFlag[];
  /** How many rows there are in all. */
  count: number;
};

export interface ActivityReport {
  party: Party;
  environment: TraceEnvironment;
  from: CalendarDate;
  to: CalendarDate;
  interval: ReportInterval;
  /** Of the project that was asked for. */
  projectName?: string;
  /** Of the asset that was asked for. */
  assetTitle?: string;
  summary: ReportFigures;
  /** Every period in order, the empty ones too. */
  periods: ReportPeriod[];
  assets: ReportBreakdown;
  projects: ReportBreakdown;
  platforms: ReportBreakdown;
  territories: ReportBreakdown;
  flags: ActivityReportFlags;
}

export type ActivityTable = (typeof ActivityTable)[keyof typeof ActivityTable];

export const ActivityTable = {
  periods: 'periods',
  assets: 'assets',
  projects: 'projects',
  platforms: 'platforms',
  territories: 'territories',
  flags: 'flags',
} as const;

export type ReportCurrency = ReportFigures & {
  currency: string;
  /** Under all of the licenses together. */
  owed?: number;
};

/**
 * The revenue that bills under one license. The same revenue can bill under several.
 */
export interface ReportLicense {
  licenseId: Id;
  projectId: Id;
  projectName: string;
  /** Its display name. */
  otherParty: string;
  /** Those that applied, oldest first. */
  shares: RevenueShare[];
  events: number;
  billed: number;
  owed?: number;
}

export type RevenueReport = ActivityReport & {
  /** Absent if none was asked for and nothing was reported. */
  currency?: string;
  /** The most events first. */
  currencies: ReportCurrency[];
  licenses: {
    /** The most revenue first, and at most 250. */
    rows: ReportLicense[];
    /** How many rows there are in all. */
    count: number;
  };
};

export type RevenueTable = (typeof RevenueTable)[keyof typeof RevenueTable];

export const RevenueTable = {
  periods: 'periods',
  assets: 'assets',
  projects: 'projects',
  platforms: 'platforms',
  territories: 'territories',
  flags: 'flags',
  licenses: 'licenses',
} as const;

/**
 * The `Signing` key and the `Retired` ones are published. A key has `Lapsed` once all its grants have.
 */
export type GrantKeyStatus = (typeof GrantKeyStatus)[keyof typeof GrantKeyStatus];

export const GrantKeyStatus = {
  Signing: 'Signing',
  Retired: 'Retired',
  Lapsed: 'Lapsed',
  Withdrawn: 'Withdrawn',
} as const;

export type GrantKeyAction = (typeof GrantKeyAction)[keyof typeof GrantKeyAction];

export const GrantKeyAction = {
  withdraw: 'withdraw',
} as const;

export interface GrantKey {
  /** The `kid` of its grants. */
  id: string;
  status: GrantKeyStatus;
  createdAt: Timestamp;
  publishedUntil?: Timestamp;
  allowedActions: GrantKeyAction[];
}

export interface GrantKeyList {
  results: GrantKey[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export type SetupCheckTopic = (typeof SetupCheckTopic)[keyof typeof SetupCheckTopic];

export const SetupCheckTopic = {
  mail: 'mail',
  scanner: 'scanner',
  chain: 'chain',
  'public-url': 'public-url',
  flags: 'flags',
} as const;

export interface SetupCheck {
  topic: SetupCheckTopic;
  ok: boolean;
  finding: string;
  /** How to mend it. Absent when it is in order. */
  remedy?: string;
}

export interface OperatorSetup {
  checks: SetupCheck[];
  /** An operator has put the greeting away. */
  finished: boolean;
}

/**
 * `written` went to the data folder.
 */
export type MailTestOutcome = (typeof MailTestOutcome)[keyof typeof MailTestOutcome];

export const MailTestOutcome = {
  sent: 'sent',
  written: 'written',
  failed: 'failed',
} as const;

export interface MailTest {
  /** `written` went to the data folder. */
  outcome: MailTestOutcome;
  message: string;
}

export interface Seats {
  /** @nullable */
  limit: number | null;
  /** Admitted users who are not disabled. */
  used: number;
}

export interface SeatLimit {
  /**
   * Null for no limit.
   * @minimum 0
   * @maximum 100000000
   * @nullable
   */
  limit: number | null;
}

export interface WaitlistEntry {
  id: Id;
  email: string;
  /** The address belongs to a user who has verified it. */
  verified: boolean;
  createdAt: Timestamp;
}

export interface WaitlistEntryList {
  results: WaitlistEntry[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export type AdmissionOutcome = (typeof AdmissionOutcome)[keyof typeof AdmissionOutcome];

export const AdmissionOutcome = {
  admitted: 'admitted',
  invited: 'invited',
} as const;

export interface Admission {
  outcome: AdmissionOutcome;
}

export interface PlatformInviteList {
  results: Invite[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export type ManagedAccountAction = (typeof ManagedAccountAction)[keyof typeof ManagedAccountAction];

export const ManagedAccountAction = {
  disable: 'disable',
  enable: 'enable',
  promote: 'promote',
  demote: 'demote',
  resetTwoStep: 'resetTwoStep',
} as const;

/**
 * What an operator sees of an account. It holds nothing of its assets, projects or licenses.
 */
export interface ManagedAccount {
  account: Account;
  email?: string;
  emailVerified?: boolean;
  role?: PlatformRole;
  createdAt: Timestamp;
  disabledAt?: Timestamp;
  disabledReason?: string;
  allowedActions: ManagedAccountAction[];
}

export interface ManagedAccountList {
  results: ManagedAccount[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface AccountDisabling {
  /**
   * Only operators see it.
   * @minLength 1
   * @maxLength 500
   */
  reason: string;
}

export interface PlatformRoleInput {
  role: PlatformRole;
}

export interface FlagChanges {
  /** Shows Create Project and Add to Project. The API works either way. */
  feature_projects?: boolean;
  /**
   * The types of which new assets can be created.
   * @maxItems 7
   */
  asset_types?: AssetType[];
  /** Offers the Properties filter in the marketplace. */
  asset_properties?: boolean;
  /** Shows the pages of properties. */
  view_properties?: boolean;
  /**
   * The id of the account that the marketplace preselects.
   * @maxLength 64
   * @nullable
   */
  default_ip_owner?: string | null;
  /** Tells an owner when an asset has been processed. */
  feature_atomization_notifications?: boolean;
}

export interface UseCaseList {
  /**
   * In the order in which they are offered.
   * @minItems 1
   * @maxItems 100
   */
  useCases: UseCase[];
}

export interface DefaultTermsInput {
  /**
   * Plain text with blank lines between paragraphs.
   * @minLength 1
   * @maxLength 50000
   */
  text: string;
  /**
   * The revision that was edited. A stale one gets 409.
   * @minimum 1
   */
  revision?: number;
}

export interface FailedJob {
  id: Id;
  kind: string;
  attempts: number;
  /** The last error, without mail addresses or SQL. */
  cause: string;
  failedAt: Timestamp;
  /** Why it cannot be retried. Absent if it can. */
  obstacle?: string;
}

export interface FailedJobList {
  results: FailedJob[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * `Suspended` while the upload is, unless the flag was dismissed.
 */
export type FlaggedUploadStatus = (typeof FlaggedUploadStatus)[keyof typeof FlaggedUploadStatus];

export const FlaggedUploadStatus = {
  Open: 'Open',
  Suspended: 'Suspended',
  Dismissed: 'Dismissed',
} as const;

export interface FlaggedAsset {
  id: Id;
  title: string;
  owner: Account;
  visibility: Visibility;
  /** Whether it is in the marketplace. */
  isListed: boolean;
  isSuspended: boolean;
  uploadedAt: Timestamp;
  file: MatchSide;
}

/**
 * Of two owners' files that match, the later is the `upload`. That does not say whose work it is.
 */
export interface FlaggedUpload {
  id: Id;
  status: FlaggedUploadStatus;
  matchScore: MatchScore;
  basis: MatchBasis;
  isMirrored: boolean;
  durationSeconds?: number;
  /** The upload names the original as its parent or an ancestor. */
  isDeclaredDerivative: boolean;
  upload: FlaggedAsset;
  original: FlaggedAsset;
  createdAt: Timestamp;
}

export interface FlaggedUploadList {
  results: FlaggedUpload[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface AnalyticsDay {
  date: string;
  /** Session Start events. */
  sessions: number;
  /** User Logged In events. */
  logins: number;
  /** User Logged Out events. */
  logouts: number;
  /** Page Viewed events. */
  pageViews: number;
}

export type AnalyticsPagesItem = {
  page: string;
  views: number;
};

export interface Analytics {
  /** Every day, oldest first. */
  days: AnalyticsDay[];
  /** The 50 most viewed route patterns. */
  pages: AnalyticsPagesItem[];
}

export type VisitInputEvent = (typeof VisitInputEvent)[keyof typeof VisitInputEvent];

export const VisitInputEvent = {
  Session_Start: 'Session Start',
  Page_Viewed: 'Page Viewed',
} as const;

export interface VisitInput {
  event: VisitInputEvent;
  /**
   * For Page Viewed, the route's pattern, never the address itself.
   * @maxLength 100
   * @pattern ^/[A-Za-z/:*-]*$
   */
  page?: string;
}

export interface AccountEventList {
  results: AccountEvent[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Says that something changed. Read the subject to learn how.
 */
export interface LiveEvent {
  /** Its place in the event log. Positions rise, and skip what is not for you. */
  position: number;
  /** The part before the dot says what the subject is. Later releases may add types. */
  type: string;
  subjectId: Id;
}

/**
 * Later releases may add kinds.
 */
export type NotificationKind = (typeof NotificationKind)[keyof typeof NotificationKind];

export const NotificationKind = {
  'license-requested': 'license-requested',
  'asset-awaiting-approval': 'asset-awaiting-approval',
  'asset-decided': 'asset-decided',
  'review-requested': 'review-requested',
  'review-decided': 'review-decided',
  'schedule-changed': 'schedule-changed',
  'amendment-proposed': 'amendment-proposed',
  'amendment-decided': 'amendment-decided',
  'license-commented': 'license-commented',
  'license-changed': 'license-changed',
  'key-replaced': 'key-replaced',
  'location-changed': 'location-changed',
  'license-revoked': 'license-revoked',
  'license-cancelled': 'license-cancelled',
  'license-expiring': 'license-expiring',
  'license-expired': 'license-expired',
  'license-renewed': 'license-renewed',
  'statement-issued': 'statement-issued',
  'payment-recorded': 'payment-recorded',
  'offer-received': 'offer-received',
  'offer-changed': 'offer-changed',
  'derivative-requested': 'derivative-requested',
  'derivative-decided': 'derivative-decided',
  'events-voided': 'events-voided',
  'finding-recorded': 'finding-recorded',
  'asset-published': 'asset-published',
  'asset-rejected': 'asset-rejected',
  'asset-suspended': 'asset-suspended',
  'webhook-failed': 'webhook-failed',
  'member-joined': 'member-joined',
  admitted: 'admitted',
  'chain-blocked': 'chain-blocked',
  'upload-flagged': 'upload-flagged',
} as const;

export interface UserNotification {
  id: Id;
  kind: NotificationKind;
  account: Account;
  subjectId: Id;
  title: string;
  message: string;
  /** The page of the web app that shows the subject, to someone who acts as `account`. */
  path: string;
  /** How many like events it stands for. `subjectId` and `createdAt` are those of the latest. */
  count: number;
  createdAt: Timestamp;
  read: boolean;
}

export interface NotificationList {
  results: UserNotification[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface UnreadCount {
  unread: number;
}

export interface NotificationPreference {
  kind: NotificationKind;
  topic: string;
  label: string;
  byMail: boolean;
}

export interface NotificationPreferenceList {
  results: NotificationPreference[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NotificationPreferenceInput {
  byMail: boolean;
}

export type FindingPlatform = (typeof FindingPlatform)[keyof typeof FindingPlatform];

export const FindingPlatform = {
  YOUTUBE: 'YOUTUBE',
  FACEBOOK: 'FACEBOOK',
  INSTAGRAM: 'INSTAGRAM',
  TIKTOK: 'TIKTOK',
  LINKEDIN: 'LINKEDIN',
  TWITTER: 'TWITTER',
  OTHER: 'OTHER',
} as const;

/**
 * The copy as it was first captured. It never changes.
 */
export interface FindingEvidence {
  filename: string;
  byteSize: number;
  sha256: Sha256;
  /** Where the server fetched it. Absent for an upload. */
  mediaUrl?: string;
  capturedAt: Timestamp;
  /** False if the account had no room, so that only the hash was kept. */
  isStored: boolean;
}

/**
 * `Revoke` when the use is authorized, and `DMCA` when it is not.
 */
export type FindingRemedy = (typeof FindingRemedy)[keyof typeof FindingRemedy];

export const FindingRemedy = {
  Revoke: 'Revoke',
  DMCA: 'DMCA',
} as const;

/**
 * Later releases may add reasons.
 */
export type FindingVerdictReason = (typeof FindingVerdictReason)[keyof typeof FindingVerdictReason];

export const FindingVerdictReason = {
  authorized: 'authorized',
  overridden: 'overridden',
  'not-licensed': 'not-licensed',
  'location-not-declared': 'location-not-declared',
  'location-not-accepted': 'location-not-accepted',
  'location-withdrawn': 'location-withdrawn',
  'license-tentative': 'license-tentative',
  'license-revoked': 'license-revoked',
  'license-cancelled': 'license-cancelled',
  'license-expired': 'license-expired',
  'asset-not-approved': 'asset-not-approved',
  'asset-revoked': 'asset-revoked',
  'asset-suspended': 'asset-suspended',
  'asset-moved': 'asset-moved',
} as const;

/**
 * The license whose licensee declared this place, if there is one.
 */
export type FindingVerdictLicense = {
  id: Id;
  status: LicenseStatus;
  projectId: Id;
  projectName: string;
  licensee: Account;
  /** The declared address that covers the finding. */
  location: string;
  /** What it authorizes at this place now. Empty if it authorizes nothing. */
  authorizedUseCases: string[];
};

/**
 * Worked out from the licenses as they stand at this moment.
 */
export interface FindingVerdict {
  reason: FindingVerdictReason;
  /** The reason, in a sentence. */
  message: string;
  /** The license whose licensee declared this place, if there is one. */
  license?: FindingVerdictLicense;
}

/**
 * @minimum 0
 * @maximum 1
 */
export type ConfidenceScore = number;

export type FindingOutlineItem = {
  x: number;
  y: number;
};

/**
 * The corners of a polygon, in shares of the picture's width and height.
 */
export type FindingOutline = FindingOutlineItem[];

export type FindingLikenessRegions = {
  inOriginal: FindingOutline;
  inCopy: FindingOutline;
};

/**
 * What content match found alike in the evidence and the asset.
 */
export interface FindingLikeness {
  mediaId: Id;
  basis: MatchBasis;
  regions?: FindingLikenessRegions;
  isMirrored?: boolean;
  originalStartSeconds?: number;
  copyStartSeconds?: number;
  durationSeconds?: number;
}

export interface FindingAsset {
  id: Id;
  title: string;
  /** Of the file that `likeness` names. Else of the asset. */
  previewImageUrl?: string;
  /** Those that the asset is offered for. */
  useCases: string[];
  confidenceScore?: ConfidenceScore;
  likeness?: FindingLikeness;
  isAuthorized: boolean;
  action: FindingRemedy;
  verdict: FindingVerdict;
}

export interface FindingTakedown {
  id: Id;
  status: TakedownStatus;
  recipientName: string;
  createdAt: Timestamp;
}

export type FindingOfferLicensesItem = {
  id: Id;
  projectName: string;
  status: LicenseStatus;
};

export interface FindingOffer {
  id: Id;
  status: OfferStatus;
  recipient?: Account;
  /** The licenses that took it up. */
  licenses: FindingOfferLicensesItem[];
  createdAt: Timestamp;
  expiresAt?: Timestamp;
}

export type FindingAction = (typeof FindingAction)[keyof typeof FindingAction];

export const FindingAction = {
  edit: 'edit',
  delete: 'delete',
  dismiss: 'dismiss',
  reopen: 'reopen',
  override: 'override',
  downloadEvidence: 'downloadEvidence',
  revoke: 'revoke',
  prepareTakedown: 'prepareTakedown',
  offerLicense: 'offerLicense',
} as const;

export type FindingOverride = {
  isAuthorized: boolean;
  note: string;
  createdBy: Account;
  createdAt: Timestamp;
};

/**
 * A copy of the account's assets at one place. It is authorized when every one of its assets is.
 */
export interface Finding {
  id: Id;
  /** Absent for a file that was scanned without one. */
  url?: string;
  title: string;
  platforms: FindingPlatform[];
  status: FindingStatus;
  source: FindingSource;
  /** As entered or imported. 0 when unknown. */
  impressions: number;
  firstSeenAt: Timestamp;
  lastSeenAt: Timestamp;
  /** A signed link to a WebP of the evidence. */
  contentPreview?: string;
  evidence?: FindingEvidence;
  isAuthorized: boolean;
  action: FindingRemedy;
  verdict: FindingVerdict;
  override?: FindingOverride;
  /** The best match first. */
  assets: FindingAsset[];
  /** Newest first. */
  takedowns: FindingTakedown[];
  /** Newest first. */
  offers: FindingOffer[];
  createdAt: Timestamp;
  updatedAt: Timestamp;
  allowedActions: FindingAction[];
}

export interface FindingList {
  results: Finding[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export type NewFindingAssetsItem = {
  id: Id;
  confidenceScore?: ConfidenceScore;
};

export interface NewFinding {
  /**
   * The page where the copy is. It is not fetched.
   * @minLength 1
   * @maxLength 2100
   */
  url: string;
  /**
   * By default the address.
   * @maxLength 200
   */
  title?: string;
  /**
   * Taken from `url` if empty, or if left out with a new `url`.
   * @maxItems 7
   */
  platforms?: FindingPlatform[];
  /**
   * @minimum 0
   * @maximum 100000000000
   */
  impressions?: number;
  firstSeenAt?: Timestamp;
  lastSeenAt?: Timestamp;
  /**
   * The account's own.
   * @minItems 1
   * @maxItems 50
   */
  assets: NewFindingAssetsItem[];
  /**
   * From `POST /files/upload`, such as a screenshot. A finding's evidence cannot be replaced.
   * @maxLength 200
   */
  evidencePath?: string;
}

export interface FindingSummary {
  /** How many findings. */
  matches: number;
  /** How many different assets they name. */
  assets: number;
  impressions: number;
  authorized: number;
  notAuthorized: number;
}

/**
 * Give `url`, `path` or both.
 */
export interface NewFindingScan {
  /**
   * A page or a medium to fetch. With `path`, only where the file was found, and not fetched.
   * @maxLength 2100
   */
  url?: string;
  /**
   * Of an upload.
   * @maxLength 200
   */
  path?: string;
  /** Deletes the upload afterwards. The evidence is a copy of its own. */
  discardUpload?: boolean;
}

export type FindingScanPossibleItem = {
  id: Id;
  title: string;
  matchScore: MatchScore;
};

export interface FindingScan {
  /** New and known ones. */
  findings: Finding[];
  /** How many of them are new. */
  created: number;
  /** Assets that were too unlike to be recorded, but are worth a look. */
  possible: FindingScanPossibleItem[];
  /** How many media were compared. */
  searched: number;
  /** How many were beyond a limit or held back by the site. */
  unsearched: number;
}

export interface NewFindingImport {
  /**
   * Of an uploaded CSV, TSV or XLSX file, up to 10 MB and 10,000 rows.
   * @maxLength 200
   */
  path: string;
  dateOrder?: DateOrder;
  /** Import the good rows of a file that has bad ones. */
  skipRejected?: boolean;
}

export interface FindingImportRow {
  row: RowNumber;
  url: string;
  title: string;
  /** Their titles. */
  assets: string[];
  platforms: FindingPlatform[];
  impressions: number;
  firstSeenAt: Timestamp;
  isNew: boolean;
}

export type RejectedFindingRowCode = (typeof RejectedFindingRowCode)[keyof typeof RejectedFindingRowCode];

export const RejectedFindingRowCode = {
  'extra-cells': 'extra-cells',
  'missing-value': 'missing-value',
  'invalid-value': 'invalid-value',
  'unknown-asset': 'unknown-asset',
  'ambiguous-asset': 'ambiguous-asset',
  'ambiguous-date': 'ambiguous-date',
} as const;

export interface RejectedFindingRow {
  row: RowNumber;
  /** The heading. Absent when the fault is in no one cell. */
  column?: string;
  /** The start of the cell. */
  value?: string;
  code: RejectedFindingRowCode;
  message: string;
}

/**
 * Of findings, which several rows may share. `rejected` counts rows.
 */
export type FindingImportCounts = {
  created: number;
  updated: number;
  unchanged: number;
  rejected: number;
};

export interface FindingImport {
  filename: string;
  unreadColumns: string[];
  /** Of findings, which several rows may share. `rejected` counts rows. */
  counts: FindingImportCounts;
  /** The first good rows. */
  sample: FindingImportRow[];
  /** The first 1,000 bad rows. */
  rejected: RejectedFindingRow[];
}

export type FindingChangesAssetsItem = {
  id: Id;
  confidenceScore?: ConfidenceScore;
};

export interface FindingChanges {
  /**
   * The page where the copy is. It is not fetched.
   * @minLength 1
   * @maxLength 2100
   */
  url?: string;
  /**
   * By default the address.
   * @maxLength 200
   */
  title?: string;
  /**
   * Taken from `url` if empty, or if left out with a new `url`.
   * @maxItems 7
   */
  platforms?: FindingPlatform[];
  /**
   * @minimum 0
   * @maximum 100000000000
   */
  impressions?: number;
  firstSeenAt?: Timestamp;
  lastSeenAt?: Timestamp;
  /**
   * The account's own.
   * @minItems 1
   * @maxItems 50
   */
  assets?: FindingChangesAssetsItem[];
  /**
   * From `POST /files/upload`, such as a screenshot. A finding's evidence cannot be replaced.
   * @maxLength 200
   */
  evidencePath?: string;
}

export interface FindingOverrideInput {
  isAuthorized: boolean;
  /**
   * Why, such as a deal made elsewhere.
   * @maxLength 500
   */
  note?: string;
}

/**
 * A `page` is a web page or a single medium. A `feed` is RSS, Atom or JSON Feed.
 */
export type WatchKind = (typeof WatchKind)[keyof typeof WatchKind];

export const WatchKind = {
  page: 'page',
  feed: 'feed',
  sitemap: 'sitemap',
} as const;

export type WatchFrequency = (typeof WatchFrequency)[keyof typeof WatchFrequency];

export const WatchFrequency = {
  hourly: 'hourly',
  daily: 'daily',
  weekly: 'weekly',
} as const;

export interface WatchProblem {
  url: string;
  code: ErrorCode;
  message: string;
}

export type WatchAction = (typeof WatchAction)[keyof typeof WatchAction];

export const WatchAction = {
  edit: 'edit',
  check: 'check',
  pause: 'pause',
  resume: 'resume',
  delete: 'delete',
} as const;

/**
 * It is `Incomplete` when something could not be read at its last check. `problems` says what.
 */
export type WatchStatus = (typeof WatchStatus)[keyof typeof WatchStatus];

export const WatchStatus = {
  Checking: 'Checking',
  Watching: 'Watching',
  Incomplete: 'Incomplete',
  Paused: 'Paused',
} as const;

export type WatchPages = {
  total: number;
  waiting: number;
  withProblems: number;
};

export interface Watch {
  id: Id;
  url: string;
  kind?: WatchKind;
  frequency: WatchFrequency;
  /** It is `Incomplete` when something could not be read at its last check. `problems` says what. */
  status: WatchStatus;
  pages: WatchPages;
  /** How many findings its pages gave when each was last checked. */
  copies: number;
  /** That of its own address, and then those of up to three pages. */
  problems: WatchProblem[];
  /** When its last check began. */
  checkedAt?: string;
  /** A paused one has none. */
  nextCheckAt?: string;
  createdAt: string;
  allowedActions: WatchAction[];
}

export interface WatchList {
  results: Watch[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewWatch {
  /**
   * The https or http address of a page, a feed or a sitemap. Licet tells which it is.
   * @minLength 1
   * @maxLength 2000
   */
  url: string;
  frequency?: WatchFrequency;
}

export interface WatchChanges {
  frequency?: WatchFrequency;
  paused?: boolean;
}

/**
 * `Assets` takes the found assets off each license. `License` ends each license whole. `Assets` by default.
 */
export type RevocationScope = (typeof RevocationScope)[keyof typeof RevocationScope];

export const RevocationScope = {
  Assets: 'Assets',
  License: 'License',
} as const;

export type NewFindingRevocationLicensesItem = {
  id: Id;
  revision: number;
};

export interface NewFindingRevocation {
  assetId?: Id;
  scope?: RevocationScope;
  reason?: CommentText;
  /**
   * As the preview gave them. If they have changed since, the answer is 409 `stale-revision`.
   * @maxItems 1000
   */
  licenses: NewFindingRevocationLicensesItem[];
}

export interface RevokedLicense {
  id: Id;
  /** Before the revocation. */
  revision: number;
  projectName: string;
  licensee: Account;
  /** Revoking its last asset ends a license too. */
  endsLicense: boolean;
  revokedAssets: NamedAsset[];
  keptAssets: NamedAsset[];
  /** Its Accepted locations. The revoked assets are no longer authorized at any of them. */
  locations: string[];
}

export type FindingRevocationOtherFindingsItem = {
  id: Id;
  title: string;
};

/**
 * What a revocation ends. It has no licenses and clears no override if there is nothing to revoke.
 */
export interface FindingRevocation {
  /** Every license that authorizes the assets at this place. */
  licenses: RevokedLicense[];
  /** The owner had marked the finding Authorized, and that mark goes. */
  clearsOverride: boolean;
  /** The newest 10 of the other Open findings that stop being authorized. */
  otherFindings: FindingRevocationOtherFindingsItem[];
  otherFindingCount: number;
}

/**
 * By default, all of the finding's assets that are not authorized.
 * @minItems 1
 * @maxItems 50
 */
export type FindingAssetIds = Id[];

export interface NewFindingOffer {
  assetIds?: FindingAssetIds;
  message?: CommentText;
  expiresAt?: Timestamp;
  terms?: LicenseTermsInput;
}

/**
 * The person who will sign the notice.
 */
export interface TakedownSender {
  /** @maxLength 200 */
  name: string;
  /**
   * Such as "Counsel".
   * @maxLength 200
   */
  role?: string;
  /**
   * The legal name of the copyright owner.
   * @maxLength 200
   */
  ownerName: string;
  /**
   * Postal, on one line or several.
   * @maxLength 500
   */
  address: string;
  /** @maxLength 50 */
  phone: string;
  /** @maxLength 254 */
  email?: string;
}

/**
 * The service provider that hosts the copy.
 */
export interface TakedownRecipient {
  /** @maxLength 200 */
  name: string;
  /**
   * Its designated agent's postal, mail or web address.
   * @maxLength 500
   */
  address?: string;
}

export interface TakedownDraft {
  url: string;
  /** Those that it would name. */
  assets: NamedAsset[];
  sender?: TakedownSender;
  recipient?: TakedownRecipient;
  /** What weakens this notice, or speaks against it, in sentences for the person who signs. */
  cautions: string[];
}

export interface NewTakedown {
  assetIds?: FindingAssetIds;
  sender: TakedownSender;
  recipient: TakedownRecipient;
  /**
   * More about the work, such as where it is published or its registration number.
   * @maxLength 1000
   */
  workDetails?: string;
  /** It must be true. A person has looked at the copy, and considered whether the law allows it. */
  hasConsideredFairUse: boolean;
}

export interface TakedownStep {
  status?: TakedownStatus;
  date: CalendarDate;
  note: string;
  createdBy: Account;
  createdAt: Timestamp;
}

export type TakedownAction = (typeof TakedownAction)[keyof typeof TakedownAction];

export const TakedownAction = {
  addStep: 'addStep',
  delete: 'delete',
} as const;

/**
 * A notice under 17 U.S.C. § 512(c)(3), as it was prepared. Only its status and steps ever change.
 */
export interface Takedown {
  id: Id;
  findingId: Id;
  url: string;
  assets: NamedAsset[];
  sender: TakedownSender;
  recipient: TakedownRecipient;
  /** The unsigned notice. */
  text: string;
  pdfSha256: Sha256;
  status: TakedownStatus;
  /** Those that can follow. */
  nextStatuses: TakedownStatus[];
  /** In the order in which they were recorded. */
  steps: TakedownStep[];
  createdAt: Timestamp;
  allowedActions: TakedownAction[];
}

export interface TakedownList {
  results: Takedown[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Give a status, a note or both.
 */
export interface NewTakedownStep {
  status?: TakedownStatus;
  date?: CalendarDate;
  /**
   * Such as a ticket number. Only your account sees it.
   * @maxLength 1000
   */
  note?: string;
}

export interface Ledger {
  chainId: number;
  registry: string;
  signer: string;
  local: boolean;
  /** In the demo only. */
  rpcUrl?: string;
}

/**
 * All that the public may know of a record.
 */
export interface LedgerRecord {
  hash: ChainHash;
  status: AnchorStatus;
  summary?: BlockchainSummary;
  /** For a license's record: whether that license is live now. */
  inForce?: boolean;
}

export type CertificateFormat = (typeof CertificateFormat)[keyof typeof CertificateFormat];

export const CertificateFormat = {
  'licet-certificate/1': 'licet-certificate/1',
} as const;

export type CertificateRecord = { [key: string]: unknown };

export type CertificateAnchor = {
  chainId: number;
  registry: string;
  /** The account that signed this certificate. */
  signer: string;
  transactionHash: ChainHash;
  anchoredAt: Timestamp;
};

export interface Certificate {
  format: CertificateFormat;
  record: CertificateRecord;
  salt: ChainHash;
  hash: ChainHash;
  proof: ChainHash[];
  root: ChainHash;
  anchor: CertificateAnchor;
  signature: string;
}

export type OwnRecordAction = (typeof OwnRecordAction)[keyof typeof OwnRecordAction];

export const OwnRecordAction = {
  downloadCertificate: 'downloadCertificate',
} as const;

/**
 * A record, as its license's parties or its asset's owner see it.
 */
export interface OwnRecord {
  hash: ChainHash;
  kind: RecordKind;
  occurredAt: Timestamp;
  /** Of the asset. */
  version?: number;
  /** Of the license. */
  revision?: number;
  status: AnchorStatus;
  summary?: BlockchainSummary;
  allowedActions: OwnRecordAction[];
}

export interface OwnRecordList {
  results: OwnRecord[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface CertificateFile {
  /**
   * The bytes of the JSON or PDF file, up to 3 MB, in base64.
   * @maxLength 4000000
   * @pattern ^[A-Za-z0-9+/]*={0,2}$
   */
  file: string;
}

export type CertificateCheckFaultCode = (typeof CertificateCheckFaultCode)[keyof typeof CertificateCheckFaultCode];

export const CertificateCheckFaultCode = {
  unreadable: 'unreadable',
  altered: 'altered',
  'other-signer': 'other-signer',
  'not-anchored': 'not-anchored',
} as const;

export type CertificateCheckFault = {
  code: CertificateCheckFaultCode;
  message: string;
};

/**
 * For a PDF, the check covers every byte of the file.
 */
export type CertificateCheckFormat = (typeof CertificateCheckFormat)[keyof typeof CertificateCheckFormat];

export const CertificateCheckFormat = {
  json: 'json',
  pdf: 'pdf',
} as const;

export type CertificateCheckFactsItem = {
  label: string;
  value: string;
};

export type CertificateCheckRecord = { [key: string]: unknown };

/**
 * It has `fault` if the certificate does not hold, and the other fields only if it does.
 */
export interface CertificateCheck {
  holds: boolean;
  fault?: CertificateCheckFault;
  /** For a PDF, the check covers every byte of the file. */
  format?: CertificateCheckFormat;
  hash?: ChainHash;
  anchoredAt?: Timestamp;
  /** True on a development chain, which proves nothing to outsiders. */
  local?: boolean;
  /** For a license's record: whether that license is live now. */
  inForce?: boolean;
  /** Whether the license or asset has changed since this record. */
  superseded?: boolean;
  /** What else the verifier should know. */
  notes?: string[];
  /** An outline of the record, in words. */
  facts?: CertificateCheckFactsItem[];
  record?: CertificateCheckRecord;
}

export type ChainProblemCode = (typeof ChainProblemCode)[keyof typeof ChainProblemCode];

export const ChainProblemCode = {
  endpoint: 'endpoint',
  'empty-wallet': 'empty-wallet',
  'fee-cap': 'fee-cap',
  'known-key': 'known-key',
} as const;

export interface ChainProblem {
  code: ChainProblemCode;
  message: string;
  since: Timestamp;
  endedAt?: Timestamp;
}

export type ChainStatusWallet = {
  /** A decimal number of the chain's own coin. */
  balance: string;
  /** About how many transactions that pays for at the present fee, up to 1,000,000. */
  anchorsLeft: number;
};

export type ChainStatusOpenTransactionPurpose =
  (typeof ChainStatusOpenTransactionPurpose)[keyof typeof ChainStatusOpenTransactionPurpose];

export const ChainStatusOpenTransactionPurpose = {
  deployment: 'deployment',
  anchor: 'anchor',
} as const;

export type ChainStatusOpenTransaction = {
  hash: ChainHash;
  purpose: ChainStatusOpenTransactionPurpose;
  nonce: number;
  signedAt: Timestamp;
  /** The most that it offers for each unit of gas. */
  feeGwei: string;
  /** How often its fee has been raised. */
  replacements: number;
  /** 0 until it is mined, and absent if the node cannot be asked. */
  confirmations?: number;
};

export interface ChainStatus {
  local: boolean;
  chainId?: number;
  network?: string;
  /** Absent until it is deployed. */
  registry?: string;
  /** The address of the wallet. */
  signer: string;
  requiredConfirmations: number;
  /** A decimal number. */
  maxFeeGwei: string;
  /** Why the node could not be asked just now. `wallet` is then absent. */
  nodeFailure?: string;
  wallet?: ChainStatusWallet;
  waitingRecords: number;
  oldestWaitingAt?: Timestamp;
  openTransaction?: ChainStatusOpenTransaction;
  lastProblem?: ChainProblem;
}

/**
 * Credit that counts like a payment, because the license has ended and its last month is stated.
 */
export type CreditedAmount = number;

/**
 * All of a license's issued statements and payments in one currency.
 */
export interface Balance {
  currency: CurrencyCode;
  due: MinorUnits;
  paid: MinorUnits;
  credited: CreditedAmount;
  /** `due` minus `paid` and `credited`. Negative if too much was paid. */
  outstanding: number;
  /** Zero or negative. It lowers the next statement. */
  carriedForward: number;
}

/**
 * A `Royalty` is for the statement's month, and an `Adjustment` for an earlier one whose revenue has changed.
 */
export type StatementLineType = (typeof StatementLineType)[keyof typeof StatementLineType];

export const StatementLineType = {
  Royalty: 'Royalty',
  Adjustment: 'Adjustment',
  FixedFee: 'FixedFee',
} as const;

/**
 * The revenue of a month under one set of terms. An amendment splits a month.
 */
export interface BilledRevenue {
  from: Timestamp;
  /** The first moment that it does not cover. */
  to: string;
  share: RevenueShare;
  basis: RevenueBasis;
  scope: RevenueScope;
  eventCount: number;
  revenue: MinorUnits;
}

/**
 * `amount` is `total`, what is owed for its month or for the fee in all, minus `alreadyStated`.
 */
export interface StatementLine {
  type: StatementLineType;
  month?: CalendarMonth;
  /** The whole month's, net of refunds. A fee has none. */
  revenue?: number;
  periods: BilledRevenue[];
  total: MinorUnits;
  alreadyStated: MinorUnits;
  amount: MinorUnits;
  /** For an adjustment, the `eventsRevision` at which its month was last stated. What changed since caused it. */
  previousRevision?: number;
}

/**
 * `total` plus `broughtForward` is `due` if it is positive, and otherwise `carriedForward`.
 */
export interface StatementFigures {
  licenseId: Id;
  month: CalendarMonth;
  currency: CurrencyCode;
  reporting: ReportingStatus;
  lines: StatementLine[];
  total: MinorUnits;
  broughtForward: MinorUnits;
  due: MinorUnits;
  carriedForward: MinorUnits;
}

export type StatementAction = (typeof StatementAction)[keyof typeof StatementAction];

export const StatementAction = {
  confirm: 'confirm',
} as const;

/**
 * What a statement would say if it were issued now.
 */
export type DraftStatement = StatementFigures & {
  issuesOn: CalendarDate;
  allowedActions: StatementAction[];
};

/**
 * `Reached` renews the license at the end of its term, unless refunds or voids undo it first.
 */
export type ThresholdStatus = (typeof ThresholdStatus)[keyof typeof ThresholdStatus];

export const ThresholdStatus = {
  Open: 'Open',
  Reached: 'Reached',
  Renewed: 'Renewed',
  Missed: 'Missed',
} as const;

export interface ThresholdProgress {
  status: ThresholdStatus;
  /** US cents that bill, net of refunds, dated by the target date. */
  revenue: number;
  /** In US cents. */
  target: number;
  targetDate: CalendarDate;
  renewalPeriodInMonths: number;
  /** The end of the term, before any renewal. */
  decidesAt: string;
}

export type RoyaltiesAction = (typeof RoyaltiesAction)[keyof typeof RoyaltiesAction];

export const RoyaltiesAction = {
  recordPayment: 'recordPayment',
} as const;

export interface LicenseRoyalties {
  licenseId: Id;
  balances: Balance[];
  /** The months that are still open, oldest first. */
  drafts: DraftStatement[];
  threshold?: ThresholdProgress;
  allowedActions: RoyaltiesAction[];
}

export type PaymentStatus = (typeof PaymentStatus)[keyof typeof PaymentStatus];

export const PaymentStatus = {
  NothingDue: 'NothingDue',
  Owed: 'Owed',
  PartlyPaid: 'PartlyPaid',
  Paid: 'Paid',
} as const;

/**
 * Once it is issued, only `confirmedAt`, `allowedActions` and how far it is settled change.
 */
export type Statement = StatementFigures & {
  id: Id;
  issuedAt: Timestamp;
  /** Of the project's Launch events when it was issued. List events as of it to trace a line. */
  eventsRevision: number;
  projectId: Id;
  projectName: string;
  licensorName: string;
  licenseeName: string;
  confirmedAt?: Timestamp;
  /** Payments settle the oldest statement of their currency first. */
  paid: number;
  credited: CreditedAmount;
  outstanding: MinorUnits;
  paymentStatus: PaymentStatus;
  allowedActions: StatementAction[];
};

export interface StatementList {
  results: Statement[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface MonthConfirmation {
  month: CalendarMonth;
}

export type PaymentAction = (typeof PaymentAction)[keyof typeof PaymentAction];

export const PaymentAction = {
  reverse: 'reverse',
} as const;

/**
 * A reversed payment stays on record and counts for nothing.
 */
export interface Payment {
  id: Id;
  licenseId: Id;
  amount: MinorUnits;
  currency: CurrencyCode;
  paidOn: CalendarDate;
  reference: string;
  recordedBy: Account;
  recordedAt: Timestamp;
  reversedAt?: Timestamp;
  reversalReason?: string;
  allowedActions: PaymentAction[];
}

export interface PaymentList {
  results: Payment[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface NewPayment {
  /**
   * In the currency's minor unit.
   * @minimum 1
   * @maximum 1000000000000
   */
  amount: number;
  /**
   * An ISO 4217 code.
   * @minLength 3
   * @maxLength 3
   */
  currency: string;
  /**
   * The day it arrived. Today, in UTC, by default.
   * @maxLength 10
   */
  paidOn?: string;
  /**
   * Such as the bank's or an invoice number.
   * @maxLength 200
   */
  reference?: string;
}

export interface PaymentReversal {
  /**
   * The licensee sees it.
   * @minLength 1
   * @maxLength 500
   */
  reason: string;
}

/**
 * The rows of one role and currency.
 */
export interface MonthCloseTotal {
  role: Party;
  currency: CurrencyCode;
  due: MinorUnits;
  paid: MinorUnits;
  credited: CreditedAmount;
  outstanding: MinorUnits;
  earlierOutstanding: MinorUnits;
}

export type MonthCloseAction = (typeof MonthCloseAction)[keyof typeof MonthCloseAction];

export const MonthCloseAction = {
  confirm: 'confirm',
  recordPayment: 'recordPayment',
} as const;

/**
 * One license and currency, with its statement or its draft. It has neither if it only owes for earlier months.
 */
export interface MonthCloseRow {
  licenseId: Id;
  isDraft: boolean;
  statementId?: Id;
  projectName: string;
  role: Party;
  licensor: Account;
  licensee: Account;
  currency: CurrencyCode;
  reporting?: ReportingStatus;
  paymentStatus?: PaymentStatus;
  revenue: MinorUnits;
  royalty: MinorUnits;
  adjustments: MinorUnits;
  fixedFee: MinorUnits;
  broughtForward: MinorUnits;
  due: MinorUnits;
  carriedForward: MinorUnits;
  paid: MinorUnits;
  credited: CreditedAmount;
  outstanding: MinorUnits;
  /** What is still unpaid of earlier months. */
  earlierOutstanding: number;
  allowedActions: MonthCloseAction[];
}

export interface MonthClose {
  month: CalendarMonth;
  issuesOn: CalendarDate;
  firstMonth?: CalendarMonth;
  licenseCount: number;
  /** Licenses with no events and no confirmation for the month. */
  notReportedCount: number;
  totals: MonthCloseTotal[];
  /** By project and currency. */
  rows: MonthCloseRow[];
}

export interface ScheduleAFiling {
  /** @maxLength 500 */
  notes?: string;
  revision?: SeenRevision;
}

/**
 * A permission, prohibition or duty, as the ODRL Information Model 2.2 defines them.
 */
export interface OdrlRule {
  [key: string]: unknown;
}

export interface OdrlAgreement {
  '@context': string;
  '@type': string;
  uid: string;
  conflict: string;
  permission: OdrlRule[];
  prohibition?: OdrlRule[];
  obligation?: OdrlRule[];
  [key: string]: unknown;
}

/**
 * `account` and `user` are absent when the system acted, as for an expiry. Their names are as they are now.
 */
export interface AuditEntry {
  /** Its place in the trail, from 1 and without gaps. */
  number: number;
  eventId: Id;
  /** The part before the dot says what the subject is. Later releases may add types. */
  type: string;
  subjectId: Id;
  /** The type in words. */
  action: string;
  /** Names, outcomes and comments from the event. */
  details: string[];
  account?: Account;
  user?: Account;
  /** The API key that acted, if one did. `user` is then its maker. */
  apiKeyId?: string;
  createdAt: Timestamp;
  /** The SHA-256 of all that the event recorded. */
  dataHash: string;
  /** The SHA-256 of this entry together with the hash before it. */
  hash: string;
}

export interface AuditEntryList {
  results: AuditEntry[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface AuditVerification {
  intact: boolean;
  /** How many entries passed. */
  entries: number;
  /** The hash of the last of those. Note it for a later `knownHash`. */
  latestHash?: string;
  /** What is wrong, when it is not intact. */
  fault?: string;
  /** Whether the database itself refuses to change entries and events. */
  appendOnly: boolean;
}

/**
 * What is left out stays as it is on each asset.
 */
export interface BulkEdit {
  /**
   * @minItems 1
   * @maxItems 100
   */
  ids: Id[];
  visibility?: Visibility;
  /**
   * @maxItems 50
   * @items.maxLength 100
   */
  addLabels?: string[];
  /**
   * @maxItems 50
   * @items.maxLength 100
   */
  removeLabels?: string[];
  propertyId?: PropertyChoice | null;
  terms?: AssetTermsInput;
  archived?: boolean;
}

export interface AssetVersion {
  version: number;
  current: boolean;
  publishedAt: Timestamp;
  media: Media[];
  /** How many live licenses hold this version. */
  licenseCount: number;
}

export interface AssetVersionList {
  results: AssetVersion[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

/**
 * Only assets that the caller may see.
 */
export interface Lineage {
  /** The parent first. It ends before the first one that the caller may not see. */
  ancestors: Asset[];
  /** The newest 24. */
  children: Asset[];
  moreChildren: boolean;
}

export interface SuspendedAsset {
  id: Id;
  title: string;
  owner: Account;
  reason: string;
  suspendedAt: Timestamp;
}

export interface SuspendedAssetList {
  results: SuspendedAsset[];
  hits: Hits;
  hitsCapped: HitsCapped;
  next: NextCursor | null;
}

export interface SuspensionInput {
  /**
   * Shown to the owner.
   * @minLength 1
   * @maxLength 500
   */
  reason: string;
}

/**
 * Any other failure, such as a body that is too large (413) or of the wrong type (415), or an idempotency key that is in use (409). A 503 is an outage, so send the request again after the seconds in `Retry-After`.
 */
export type FailureResponse = Problem;

/**
 * The request is malformed. `errors` names each field.
 */
export type BadRequestResponse = Problem;

/**
 * Too many attempts. Wait for the seconds in `Retry-After`.
 */
export type TooManyRequestsResponse = Problem;

/**
 * The credentials are missing, wrong or expired.
 */
export type UnauthorizedResponse = Problem;

/**
 * The caller may not do this.
 */
export type ForbiddenResponse = Problem;

/**
 * It does not exist, or the caller may not see it.
 */
export type NotFoundResponse = Problem;

/**
 * The step is out of order, repeated or stale. Nothing was changed.
 */
export type ConflictResponse = Problem;

/**
 * The request is past a stated limit.
 */
export type TooLargeResponse = Problem;

/**
 * The request names another version of tus than 1.0.0.
 */
export type UnsupportedVersionResponse = Problem;

/**
 * The range starts past the end of the file.
 */
export type RangeNotSatisfiableResponse = Problem;

/**
 * A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again.
 */
export type IdempotencyKeyParameter = string;

/**
 * The page size.
 */
export type CountParameter = number;

/**
 * The `next` cursor of the page before.
 */
export type LastIdParameter = string;

/**
 * An offset, for jumping to a page. Ignored when `lastId` is given.
 */
export type FromParameter = number;

/**
 * Words to look for. Each must begin a word of the title, description or tags.
 */
export type SearchParameter = string;

/**
 * Another name for `search`.
 */
export type SearchQueryParameter = string;

export type MatchWordsParameter = (typeof MatchWordsParameter)[keyof typeof MatchWordsParameter];

export const MatchWordsParameter = {
  all: 'all',
  any: 'any',
} as const;

/**
 * Any of these use cases.
 */
export type UseCaseParameter = UseCase[];

/**
 * Another name for `useCase`.
 */
export type UseCasesParameter = UseCase[];

/**
 * Any of these asset types.
 */
export type TypeParameter = AssetType[];

/**
 * Another name for `type`.
 */
export type TypesParameter = AssetType[];

export type OwnerParameter = Id;

/**
 * Any of these account ids, besides `owner`.
 */
export type OwnersParameter = Id[];

export type PropertyParameter = Id;

/**
 * Any property with one of these names, whatever their case and accents.
 */
export type PropertyNamesParameter = string[];

export type CreatedFromParameter = DateOrTime;

export type CreatedToParameter = DateOrTime;

export type VisibilityParameter = Visibility;

export type ForProjectParameter = Id;

export type SortFieldParameter = AssetSortField;

export type SortOrderParameter = SortOrder;

export type SourceParameter = (typeof SourceParameter)[keyof typeof SourceParameter];

export const SourceParameter = {
  pagination: 'pagination',
} as const;

/**
 * A part of the name.
 */
export type OptionSearchParameter = string;

/**
 * Words split by spaces or commas. Any one of them must be in the project's name or description.
 */
export type KeywordsParameter = string;

/**
 * Any of these statuses. Only `Active` by default.
 */
export type ProjectStatusParameter = ProjectStatus[];

/**
 * Any of these phases.
 */
export type PhaseParameter = Phase[];

/**
 * Words split by spaces. Each must be in the project's name or description, the other party's name or the title of an asset, whatever its case and accents.
 */
export type LicenseSearchParameter = string;

/**
 * Any of these statuses.
 */
export type LicenseStatusParameter = LicenseStatus[];

/**
 * Any of these display statuses.
 */
export type DisplayStatusParameter = DisplayStatus[];

export type ReviewStateParameter = ReviewState;

export type HeldAssetParameter = Id;

export type LicenseSortFieldParameter = LicenseSortField;

export type LicenseSortOrderParameter = SortOrder;

export type TraceEventsProjectIdParameter = Id;

export type TraceEventsLicenseIdParameter = Id;

/**
 * With `licenseId`, only the revenue that bills under it.
 */
export type TraceEventsBilledParameter = boolean;

export type TraceEventsEnvironmentParameter = TraceEnvironment;

export type TraceEventsTypeParameter = TraceEventType;

export type TraceEventsEventIdParameter = TraceEventId;

export type TraceEventsAssetIdParameter = Id;

export type TraceEventsCurrencyParameter = string;

/**
 * As it was reported. Case counts.
 */
export type TraceEventsPlatformParameter = string;

/**
 * An ISO 3166 code.
 */
export type TraceEventsTerritoryParameter = string;

export type TraceEventsOccurredFromParameter = DateOrTime;

export type TraceEventsOccurredToParameter = DateOrTime;

export type TraceEventsImportIdParameter = Id;

/**
 * Only voided events, or only those that count. Both by default.
 */
export type TraceEventsVoidedParameter = boolean;

export type TraceEventsVoidIdParameter = Id;

export type TraceEventsAsOfRevisionParameter = StreamRevision;

export type TraceEventsSinceRevisionParameter = StreamRevision;

export type ReportFromParameter = CalendarDate;

export type ReportToParameter = CalendarDate;

export type ReportIntervalParameter = ReportInterval;

export type ReportEnvironmentParameter = TraceEnvironment;

export type ReportProjectIdParameter = Id;

export type ReportAssetIdParameter = Id;

/**
 * Words to look for. Each must be in the title, the address, a platform or an asset's title.
 */
export type FindingSearchParameter = string;

/**
 * Any of these. `Open` by default.
 */
export type FindingStatusParameter = FindingStatus[];

export type FindingIsAuthorizedParameter = boolean;

export type ClosingMonthParameter = CalendarMonth;

export type ClosingRoleParameter = Party;

export type GetContract200 = { [key: string]: unknown };

export type ListDevicesParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListMembersParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListMemberInvitesParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListApiKeysParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListWebhooksParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListWebhookDeliveriesParams = {
  status?: WebhookDeliveryStatus;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetEmbeddedMetadataParams = {
  path: UploadPath;
};

export type ListAssetsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListAssetsByIdsParams = {
  /**
   * Separated by commas.
   * @minItems 1
   * @maxItems 100
   */
  ids: Id[];
};

export type SearchAssetsParams = {
  /**
   * Words to look for. Each must begin a word of the title, description or tags.
   * @maxLength 200
   */
  search?: SearchParameter;
  /**
   * Another name for `search`.
   * @maxLength 200
   */
  query?: SearchQueryParameter;
  /** Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
  matchWords?: MatchWordsParameter;
  /**
   * Any of these use cases.
   * @maxItems 100
   */
  useCase?: UseCaseParameter;
  /**
   * Another name for `useCase`.
   * @maxItems 100
   */
  useCases?: UseCasesParameter;
  /**
   * Any of these asset types.
   * @maxItems 100
   */
  type?: TypeParameter;
  /**
   * Another name for `type`.
   * @maxItems 100
   */
  types?: TypesParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  owner?: OwnerParameter;
  /**
   * Any of these account ids, besides `owner`.
   * @maxItems 100
   */
  owners?: OwnersParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  property?: PropertyParameter;
  /**
   * Any property with one of these names, whatever their case and accents.
   * @maxItems 100
   * @items.minLength 1
   * @items.maxLength 100
   */
  propertyNames?: PropertyNamesParameter;
  /**
   * Created at this time or later. A date stands for the start of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdFrom?: CreatedFromParameter;
  /**
   * Created at this time or earlier. A date stands for the end of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdTo?: CreatedToParameter;
  visibility?: VisibilityParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  project?: ForProjectParameter;
  /** `createdAt` by default. */
  sortField?: SortFieldParameter;
  /** `desc` by default. */
  sortOrder?: SortOrderParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
  /** Says that a pager sent the request. It does not change the answer. */
  source?: SourceParameter;
};

export type SearchProjectAssetsParams = {
  /**
   * Words to look for. Each must begin a word of the title, description or tags.
   * @maxLength 200
   */
  search?: SearchParameter;
  /**
   * Another name for `search`.
   * @maxLength 200
   */
  query?: SearchQueryParameter;
  /** Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
  matchWords?: MatchWordsParameter;
  /**
   * Any of these use cases.
   * @maxItems 100
   */
  useCase?: UseCaseParameter;
  /**
   * Another name for `useCase`.
   * @maxItems 100
   */
  useCases?: UseCasesParameter;
  /**
   * Any of these asset types.
   * @maxItems 100
   */
  type?: TypeParameter;
  /**
   * Another name for `type`.
   * @maxItems 100
   */
  types?: TypesParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  owner?: OwnerParameter;
  /**
   * Any of these account ids, besides `owner`.
   * @maxItems 100
   */
  owners?: OwnersParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  property?: PropertyParameter;
  /**
   * Any property with one of these names, whatever their case and accents.
   * @maxItems 100
   * @items.minLength 1
   * @items.maxLength 100
   */
  propertyNames?: PropertyNamesParameter;
  /**
   * Created at this time or later. A date stands for the start of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdFrom?: CreatedFromParameter;
  /**
   * Created at this time or earlier. A date stands for the end of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdTo?: CreatedToParameter;
  visibility?: VisibilityParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  project?: ForProjectParameter;
  /** `createdAt` by default. */
  sortField?: SortFieldParameter;
  /** `desc` by default. */
  sortOrder?: SortOrderParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
  /** Says that a pager sent the request. It does not change the answer. */
  source?: SourceParameter;
};

export type SearchOwnedAssetsParams = {
  /**
   * Words to look for. Each must begin a word of the title, description or tags.
   * @maxLength 200
   */
  search?: SearchParameter;
  /**
   * Another name for `search`.
   * @maxLength 200
   */
  query?: SearchQueryParameter;
  /** Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
  matchWords?: MatchWordsParameter;
  /**
   * Any of these use cases.
   * @maxItems 100
   */
  useCase?: UseCaseParameter;
  /**
   * Another name for `useCase`.
   * @maxItems 100
   */
  useCases?: UseCasesParameter;
  /**
   * Any of these asset types.
   * @maxItems 100
   */
  type?: TypeParameter;
  /**
   * Another name for `type`.
   * @maxItems 100
   */
  types?: TypesParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  owner?: OwnerParameter;
  /**
   * Any of these account ids, besides `owner`.
   * @maxItems 100
   */
  owners?: OwnersParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  property?: PropertyParameter;
  /**
   * Any property with one of these names, whatever their case and accents.
   * @maxItems 100
   * @items.minLength 1
   * @items.maxLength 100
   */
  propertyNames?: PropertyNamesParameter;
  /**
   * Created at this time or later. A date stands for the start of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdFrom?: CreatedFromParameter;
  /**
   * Created at this time or earlier. A date stands for the end of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdTo?: CreatedToParameter;
  visibility?: VisibilityParameter;
  status?: AssetStatus;
  externalId?: ExternalId;
  /** True finds the archived assets, which are otherwise left out. */
  archived?: boolean;
  /** `createdAt` by default. */
  sortField?: SortFieldParameter;
  /** `desc` by default. */
  sortOrder?: SortOrderParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
  /** Says that a pager sent the request. It does not change the answer. */
  source?: SourceParameter;
};

export type ListAssetOwnersParams = {
  type?: AccountType;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  owner?: OwnerParameter;
  /**
   * A part of the name.
   * @maxLength 200
   */
  search?: OptionSearchParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListAssetPropertiesParams = {
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  owner?: OwnerParameter;
  /**
   * A part of the name.
   * @maxLength 200
   */
  search?: OptionSearchParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListLicensedAssetIdsParams = {
  /**
   * Words to look for. Each must begin a word of the title, description or tags.
   * @maxLength 200
   */
  search?: SearchParameter;
  /**
   * Another name for `search`.
   * @maxLength 200
   */
  query?: SearchQueryParameter;
  /** Whether `all` the words of the search must be found, which is the default, or `any` one of them. */
  matchWords?: MatchWordsParameter;
  /**
   * Any of these use cases.
   * @maxItems 100
   */
  useCase?: UseCaseParameter;
  /**
   * Another name for `useCase`.
   * @maxItems 100
   */
  useCases?: UseCasesParameter;
  /**
   * Any of these asset types.
   * @maxItems 100
   */
  type?: TypeParameter;
  /**
   * Another name for `type`.
   * @maxItems 100
   */
  types?: TypesParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  owner?: OwnerParameter;
  /**
   * Any of these account ids, besides `owner`.
   * @maxItems 100
   */
  owners?: OwnersParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  property?: PropertyParameter;
  /**
   * Any property with one of these names, whatever their case and accents.
   * @maxItems 100
   * @items.minLength 1
   * @items.maxLength 100
   */
  propertyNames?: PropertyNamesParameter;
  /**
   * Created at this time or later. A date stands for the start of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdFrom?: CreatedFromParameter;
  /**
   * Created at this time or earlier. A date stands for the end of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  createdTo?: CreatedToParameter;
  visibility?: VisibilityParameter;
  /** `createdAt` by default. */
  sortField?: SortFieldParameter;
  /** `desc` by default. */
  sortOrder?: SortOrderParameter;
};

export type ListLikedAssetsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListPopularAssetsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListTrendingAssetsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListFollowedAssetsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListCommunitiesParams = {
  /** `owner` by default. */
  kind?: CommunityKind;
  /**
   * A part of the name.
   * @maxLength 200
   */
  search?: string;
  /** If true, only those that you follow. */
  following?: boolean;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListLicenseeProjectsParams = {
  /**
   * Words split by spaces or commas. Any one of them must be in the project's name or description.
   * @maxLength 200
   */
  query?: KeywordsParameter;
  /**
   * Any of these use cases.
   * @maxItems 100
   */
  useCase?: UseCaseParameter;
  /**
   * Any of these statuses. Only `Active` by default.
   * @maxItems 100
   */
  status?: ProjectStatusParameter;
  /**
   * Any of these phases.
   * @maxItems 100
   */
  phase?: PhaseParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListLicensorProjectsParams = {
  /**
   * Words split by spaces or commas. Any one of them must be in the project's name or description.
   * @maxLength 200
   */
  query?: KeywordsParameter;
  /**
   * Any of these use cases.
   * @maxItems 100
   */
  useCase?: UseCaseParameter;
  /**
   * Any of these statuses. Only `Active` by default.
   * @maxItems 100
   */
  status?: ProjectStatusParameter;
  /**
   * Any of these phases.
   * @maxItems 100
   */
  phase?: PhaseParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListAssetProjectsParams = {
  assetId: Id;
  /** Your side of the license. Either by default. */
  role?: Party;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetProjectsCsvLinkParams = {
  /** Which of the two lists. `Licensee` by default. */
  role?: Party;
  /**
   * Words split by spaces or commas. Any one of them must be in the project's name or description.
   * @maxLength 200
   */
  query?: KeywordsParameter;
  /**
   * Any of these use cases.
   * @maxItems 100
   */
  useCase?: UseCaseParameter;
  /**
   * Any of these statuses. Only `Active` by default.
   * @maxItems 100
   */
  status?: ProjectStatusParameter;
  /**
   * Any of these phases.
   * @maxItems 100
   */
  phase?: PhaseParameter;
};

export type GetRequestInitPageParams = {
  assetId: Id;
};

export type GetRequestEditPageParams = {
  assetId: Id;
  licenseId: Id;
};

export type CreateLicenseParams = {
  /** A project of yours. */
  project: Id;
  /** The account that owns the assets. */
  licensor: Id;
};

export type ListLicenseInboxParams = {
  /** Your side of the license. Either by default. */
  role?: Party;
  /**
   * Any of these kinds. By default all but `NextStep`, for which nobody is waiting.
   * @maxItems 100
   */
  kind?: InboxKind[];
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListLicensesParams = {
  /**
   * Words split by spaces. Each must be in the project's name or description, the other party's name or the title of an asset, whatever its case and accents.
   * @maxLength 200
   */
  search?: LicenseSearchParameter;
  /**
   * Any of these statuses.
   * @maxItems 100
   */
  status?: LicenseStatusParameter;
  /**
   * Any of these display statuses.
   * @maxItems 100
   */
  displayStatus?: DisplayStatusParameter;
  /**
   * Any of these phases.
   * @maxItems 100
   */
  phase?: PhaseParameter;
  /** Where the current phase stands. `Open`: nothing to review. `Submitted`: it waits for the licensor. `Denied`: it waits for a new submission, and can still be approved. */
  reviewState?: ReviewStateParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: HeldAssetParameter;
  /** `title` is the project's name. Texts sort by their first 100 characters, whatever their case and accents. */
  sortField?: LicenseSortFieldParameter;
  /** By default `desc` for `createdAt`, and `asc` for the others. */
  sortOrder?: LicenseSortOrderParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetLicensesCsvLinkParams = {
  /**
   * Words split by spaces. Each must be in the project's name or description, the other party's name or the title of an asset, whatever its case and accents.
   * @maxLength 200
   */
  search?: LicenseSearchParameter;
  /**
   * Any of these statuses.
   * @maxItems 100
   */
  status?: LicenseStatusParameter;
  /**
   * Any of these display statuses.
   * @maxItems 100
   */
  displayStatus?: DisplayStatusParameter;
  /**
   * Any of these phases.
   * @maxItems 100
   */
  phase?: PhaseParameter;
  /** Where the current phase stands. `Open`: nothing to review. `Submitted`: it waits for the licensor. `Denied`: it waits for a new submission, and can still be approved. */
  reviewState?: ReviewStateParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: HeldAssetParameter;
  /** `title` is the project's name. Texts sort by their first 100 characters, whatever their case and accents. */
  sortField?: LicenseSortFieldParameter;
  /** By default `desc` for `createdAt`, and `asc` for the others. */
  sortOrder?: LicenseSortOrderParameter;
};

export type AcceptLicenseTermsParams = {
  /**
   * The revision that the person read. If the terms have been revised since, the answer is 409.
   * @minimum 1
   */
  revision?: number;
};

export type ListAmendmentsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
};

export type ListLocationsParams = {
  /**
   * Any of these.
   * @maxItems 100
   */
  status?: LocationStatus[];
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
};

export type ListLicenseEventsParams = {
  /** `asc`, which is oldest first, by default. */
  sortOrder?: SortOrder;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListAssetAvailabilityParams = {
  /**
   * By default, all that the asset allows.
   * @maxItems 100
   */
  useCase?: UseCase[];
  /**
   * Names of platform rows. By default, every platform.
   * @maxItems 100
   * @items.minLength 1
   * @items.maxLength 60
   */
  platform?: string[];
  /**
   * ISO 3166 codes. By default, the whole world.
   * @maxItems 100
   * @items.minLength 1
   * @items.maxLength 60
   */
  territory?: string[];
  /** The first day, in UTC. Today by default. */
  startsOn?: CalendarDate;
  /** The last day, in UTC. By default there is none. */
  endsOn?: CalendarDate;
};

export type ListHoldsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListOffersParams = {
  /** Give `Licensor` for those that you sent, `Licensee` for those that you received. Both by default. */
  role?: Party;
  /**
   * Any of these.
   * @maxItems 100
   */
  status?: OfferStatus[];
  /** Only those that hold this asset. */
  assetId?: Id;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListDerivativeApprovalsParams = {
  /** Give `Licensor` for those that you decide, `Licensee` for those that you made. Both by default. */
  role?: Party;
  /**
   * Any of these.
   * @maxItems 100
   */
  status?: DerivativeStatus[];
  /** Only those whose derivative or parent is this asset. */
  assetId?: Id;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListTraceKeysParams = {
  projectId: Id;
};

export type ListGrantsParams = {
  /**
   * @minItems 1
   * @maxItems 100
   */
  assetId: Id[];
};

export type ListEntitlementsParams = {
  /**
   * Only these assets. All that were licensed to the project by default.
   * @maxItems 100
   */
  assetId?: Id[];
};

export type ListTraceEventsParams = {
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  projectId?: TraceEventsProjectIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  licenseId?: TraceEventsLicenseIdParameter;
  /** With `licenseId`, only the revenue that bills under it. */
  billed?: TraceEventsBilledParameter;
  /** Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only. */
  environment?: TraceEventsEnvironmentParameter;
  type?: TraceEventsTypeParameter;
  /**
   * Chosen by the sender. Unique per project and environment. Case and spaces count.
   * @minLength 1
   * @maxLength 128
   */
  eventId?: TraceEventsEventIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: TraceEventsAssetIdParameter;
  /**
   * @minLength 3
   * @maxLength 3
   */
  currency?: TraceEventsCurrencyParameter;
  /**
   * As it was reported. Case counts.
   * @minLength 1
   * @maxLength 60
   */
  platform?: TraceEventsPlatformParameter;
  /**
   * An ISO 3166 code.
   * @maxLength 6
   */
  territory?: TraceEventsTerritoryParameter;
  /**
   * At this time or later. A date stands for the start of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  occurredFrom?: TraceEventsOccurredFromParameter;
  /**
   * At this time or earlier. A date stands for the end of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  occurredTo?: TraceEventsOccurredToParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  importId?: TraceEventsImportIdParameter;
  /** Only voided events, or only those that count. Both by default. */
  voided?: TraceEventsVoidedParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  voidId?: TraceEventsVoidIdParameter;
  /**
   * A state of the events of one project and environment. It rises with each stored batch and each void.
   * @minimum 0
   * @maximum 9007199254740991
   */
  asOfRevision?: TraceEventsAsOfRevisionParameter;
  /**
   * A state of the events of one project and environment. It rises with each stored batch and each void.
   * @minimum 0
   * @maximum 9007199254740991
   */
  sinceRevision?: TraceEventsSinceRevisionParameter;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetTraceEventsCsvLinkParams = {
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  projectId?: TraceEventsProjectIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  licenseId?: TraceEventsLicenseIdParameter;
  /** With `licenseId`, only the revenue that bills under it. */
  billed?: TraceEventsBilledParameter;
  /** Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only. */
  environment?: TraceEventsEnvironmentParameter;
  type?: TraceEventsTypeParameter;
  /**
   * Chosen by the sender. Unique per project and environment. Case and spaces count.
   * @minLength 1
   * @maxLength 128
   */
  eventId?: TraceEventsEventIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: TraceEventsAssetIdParameter;
  /**
   * @minLength 3
   * @maxLength 3
   */
  currency?: TraceEventsCurrencyParameter;
  /**
   * As it was reported. Case counts.
   * @minLength 1
   * @maxLength 60
   */
  platform?: TraceEventsPlatformParameter;
  /**
   * An ISO 3166 code.
   * @maxLength 6
   */
  territory?: TraceEventsTerritoryParameter;
  /**
   * At this time or later. A date stands for the start of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  occurredFrom?: TraceEventsOccurredFromParameter;
  /**
   * At this time or earlier. A date stands for the end of its day in UTC.
   * @maxLength 40
   * @pattern ^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$
   */
  occurredTo?: TraceEventsOccurredToParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  importId?: TraceEventsImportIdParameter;
  /** Only voided events, or only those that count. Both by default. */
  voided?: TraceEventsVoidedParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  voidId?: TraceEventsVoidIdParameter;
  /**
   * A state of the events of one project and environment. It rises with each stored batch and each void.
   * @minimum 0
   * @maximum 9007199254740991
   */
  asOfRevision?: TraceEventsAsOfRevisionParameter;
  /**
   * A state of the events of one project and environment. It rises with each stored batch and each void.
   * @minimum 0
   * @maximum 9007199254740991
   */
  sinceRevision?: TraceEventsSinceRevisionParameter;
};

export type ListTraceEventVoidsParams = {
  projectId: Id;
  environment?: TraceEnvironment;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListRevenueImportsParams = {
  projectId: Id;
  environment?: TraceEnvironment;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetActivityReportParams = {
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredFrom?: ReportFromParameter;
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredTo?: ReportToParameter;
  /** In UTC. A week starts on Monday. */
  interval?: ReportIntervalParameter;
  /** Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only. */
  environment?: ReportEnvironmentParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  projectId?: ReportProjectIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: ReportAssetIdParameter;
  /**
   * As it was reported. Case counts.
   * @minLength 1
   * @maxLength 60
   */
  platform?: TraceEventsPlatformParameter;
  /**
   * An ISO 3166 code.
   * @maxLength 6
   */
  territory?: TraceEventsTerritoryParameter;
};

export type GetActivityReportCsvLinkParams = {
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredFrom?: ReportFromParameter;
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredTo?: ReportToParameter;
  /** In UTC. A week starts on Monday. */
  interval?: ReportIntervalParameter;
  /** Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only. */
  environment?: ReportEnvironmentParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  projectId?: ReportProjectIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: ReportAssetIdParameter;
  /**
   * As it was reported. Case counts.
   * @minLength 1
   * @maxLength 60
   */
  platform?: TraceEventsPlatformParameter;
  /**
   * An ISO 3166 code.
   * @maxLength 6
   */
  territory?: TraceEventsTerritoryParameter;
  /** `periods` by default. */
  table?: ActivityTable;
};

export type GetRevenueReportParams = {
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredFrom?: ReportFromParameter;
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredTo?: ReportToParameter;
  /** In UTC. A week starts on Monday. */
  interval?: ReportIntervalParameter;
  /** Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only. */
  environment?: ReportEnvironmentParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  projectId?: ReportProjectIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: ReportAssetIdParameter;
  /**
   * As it was reported. Case counts.
   * @minLength 1
   * @maxLength 60
   */
  platform?: TraceEventsPlatformParameter;
  /**
   * An ISO 3166 code.
   * @maxLength 6
   */
  territory?: TraceEventsTerritoryParameter;
  /**
   * The currency to break down. By default the one with the most events.
   * @minLength 3
   * @maxLength 3
   */
  currency?: string;
};

export type GetRevenueReportCsvLinkParams = {
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredFrom?: ReportFromParameter;
  /**
   * A day, which is the same in every time zone.
   * @maxLength 10
   */
  occurredTo?: ReportToParameter;
  /** In UTC. A week starts on Monday. */
  interval?: ReportIntervalParameter;
  /** Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only. */
  environment?: ReportEnvironmentParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  projectId?: ReportProjectIdParameter;
  /**
   * An opaque, case-sensitive identifier.
   * @minLength 1
   * @maxLength 64
   */
  assetId?: ReportAssetIdParameter;
  /**
   * As it was reported. Case counts.
   * @minLength 1
   * @maxLength 60
   */
  platform?: TraceEventsPlatformParameter;
  /**
   * An ISO 3166 code.
   * @maxLength 6
   */
  territory?: TraceEventsTerritoryParameter;
  /**
   * By default each currency has its own rows.
   * @minLength 3
   * @maxLength 3
   */
  currency?: string;
  /** `periods` by default. */
  table?: RevenueTable;
};

export type ListWaitlistParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListPlatformInvitesParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type SearchAccountsParams = {
  /**
   * Part of a name, username or address.
   * @maxLength 254
   */
  search?: string;
  type?: AccountType;
  only?: SearchAccountsOnly;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type SearchAccountsOnly = (typeof SearchAccountsOnly)[keyof typeof SearchAccountsOnly];

export const SearchAccountsOnly = {
  operators: 'operators',
  disabled: 'disabled',
} as const;

export type ListFailedJobsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListFlaggedUploadsParams = {
  /** `Open` by default. */
  status?: FlaggedUploadStatus;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetAnalyticsParams = {
  /**
   * How many days, ending today (UTC). 30 by default.
   * @minimum 1
   * @maximum 366
   */
  days?: number;
};

export type ListAccountEventsParams = {
  /**
   * The `position` of the last event that you have. Without it, the list starts at the first.
   * @minimum 0
   * @maximum 999999999999999
   */
  after?: number;
  /**
   * Any of these types.
   * @maxItems 100
   */
  type?: AccountEventType[];
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
};

export type ListNotificationsParams = {
  /** True leaves out those that you have read. */
  unread?: boolean;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListFindingsParams = {
  /**
   * Words to look for. Each must be in the title, the address, a platform or an asset's title.
   * @maxLength 200
   */
  search?: FindingSearchParameter;
  /**
   * Any of these. `Open` by default.
   * @maxItems 100
   */
  status?: FindingStatusParameter;
  isAuthorized?: FindingIsAuthorizedParameter;
  /** The latest or largest first. `firstSeenAt` by default. */
  sortField?: ListFindingsSortField;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListFindingsSortField = (typeof ListFindingsSortField)[keyof typeof ListFindingsSortField];

export const ListFindingsSortField = {
  firstSeenAt: 'firstSeenAt',
  lastSeenAt: 'lastSeenAt',
  impressions: 'impressions',
} as const;

export type GetFindingSummaryParams = {
  /**
   * Words to look for. Each must be in the title, the address, a platform or an asset's title.
   * @maxLength 200
   */
  search?: FindingSearchParameter;
  /**
   * Any of these. `Open` by default.
   * @maxItems 100
   */
  status?: FindingStatusParameter;
};

export type GetFindingsCsvLinkParams = {
  /**
   * Words to look for. Each must be in the title, the address, a platform or an asset's title.
   * @maxLength 200
   */
  search?: FindingSearchParameter;
  /**
   * Any of these. `Open` by default.
   * @maxItems 100
   */
  status?: FindingStatusParameter;
  isAuthorized?: FindingIsAuthorizedParameter;
};

export type ListWatchesParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type PreviewFindingRevocationParams = {
  /** Only this one of the finding's assets. */
  assetId?: Id;
  scope?: RevocationScope;
};

export type GetTakedownDraftParams = {
  /** Only this one of the finding's assets. */
  assetId?: Id;
};

export type ListTakedownsParams = {
  findingId?: Id;
  /**
   * Any of these.
   * @maxItems 100
   */
  status?: TakedownStatus[];
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetTakedownNoticeLinkParams = {
  /** `pdf` by default. */
  format?: GetTakedownNoticeLinkFormat;
};

export type GetTakedownNoticeLinkFormat =
  (typeof GetTakedownNoticeLinkFormat)[keyof typeof GetTakedownNoticeLinkFormat];

export const GetTakedownNoticeLinkFormat = {
  pdf: 'pdf',
  txt: 'txt',
} as const;

export type ListLicenseRecordsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListAssetRecordsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetCertificateLinkParams = {
  /** `pdf` by default. */
  format?: GetCertificateLinkFormat;
};

export type GetCertificateLinkFormat = (typeof GetCertificateLinkFormat)[keyof typeof GetCertificateLinkFormat];

export const GetCertificateLinkFormat = {
  pdf: 'pdf',
  json: 'json',
} as const;

export type ListStatementsParams = {
  month?: CalendarMonth;
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListPaymentsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type GetMonthCloseParams = {
  /**
   * A calendar month in UTC.
   * @maxLength 7
   * @pattern ^2\d{3}-(0[1-9]|1[0-2])$
   */
  month?: ClosingMonthParameter;
  /** Only the licenses on which you are this party. */
  role?: ClosingRoleParameter;
};

export type GetMonthCloseCsvLinkParams = {
  /**
   * A calendar month in UTC.
   * @maxLength 7
   * @pattern ^2\d{3}-(0[1-9]|1[0-2])$
   */
  month?: ClosingMonthParameter;
  /** Only the licenses on which you are this party. */
  role?: ClosingRoleParameter;
};

export type ListLicenseAuditParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type VerifyLicenseAuditParams = {
  /** The hash of an entry that you noted earlier. The trail must still hold it. */
  knownHash?: Sha256;
};

export type ListAccountAuditParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type VerifyAccountAuditParams = {
  /** The hash of an entry that you noted earlier. The trail must still hold it. */
  knownHash?: Sha256;
};

export type ListAssetVersionsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};

export type ListSuspendedAssetsParams = {
  /**
   * The page size.
   * @minimum 1
   * @maximum 100
   */
  count?: CountParameter;
  /**
   * The `next` cursor of the page before.
   * @maxLength 2000
   */
  lastId?: LastIdParameter;
  /**
   * An offset, for jumping to a page. Ignored when `lastId` is given.
   * @minimum 0
   * @maximum 1000
   */
  from?: FromParameter;
};
