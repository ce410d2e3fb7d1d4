// Generated from openapi/ by `npm run generate`. Do not edit.

import type { RequestOptions, Transport } from '../src/options';
import { paginate, type PagePromise, wholeList, withCursor } from '../src/pagination';
import type {
  AcceptLicenseTermsParams,
  AccountChoice,
  AccountClosing,
  AccountDisabling,
  AccountEventList,
  Acknowledgement,
  ActivityReport,
  Admission,
  Amendment,
  AmendmentAnswer,
  AmendmentList,
  AmendmentPreview,
  Analytics,
  ApiKey,
  ApiKeyList,
  ApiKeyWithSecret,
  ArchiveEntryList,
  Asset,
  AssetIdList,
  AssetInput,
  AssetList,
  AssetLookup,
  AssetMatch,
  AssetMove,
  AssetReviewInput,
  AssetRevocation,
  AssetVersionList,
  AuditEntryList,
  AuditVerification,
  BulkEdit,
  Certificate,
  CertificateCheck,
  CertificateFile,
  ChainHash,
  ChainStatus,
  Community,
  CommunityKind,
  CommunityList,
  Contract,
  CreateLicenseParams,
  Credentials,
  CurrentUser,
  DefaultTermsInput,
  Derivation,
  DerivativeApproval,
  DerivativeApprovalList,
  DerivativeReviewInput,
  DerivativeWithdrawal,
  DescriptionChange,
  DeviceList,
  DocumentRegistration,
  DocumentUpload,
  DownloadRequest,
  EmailAddressInput,
  EmailChange,
  EmbeddedMetadata,
  EntitlementList,
  EventVoid,
  EventVoidList,
  FailedJobList,
  FileUpload,
  Finding,
  FindingChanges,
  FindingImport,
  FindingList,
  FindingOverrideInput,
  FindingRevocation,
  FindingScan,
  FindingSummary,
  FlagChanges,
  FlaggedUploadList,
  Flags,
  GetActivityReportCsvLinkParams,
  GetActivityReportParams,
  GetAnalyticsParams,
  GetCertificateLinkParams,
  GetContract200,
  GetEmbeddedMetadataParams,
  GetFindingSummaryParams,
  GetFindingsCsvLinkParams,
  GetLicensesCsvLinkParams,
  GetMonthCloseCsvLinkParams,
  GetMonthCloseParams,
  GetProjectsCsvLinkParams,
  GetRequestEditPageParams,
  GetRequestInitPageParams,
  GetRevenueReportCsvLinkParams,
  GetRevenueReportParams,
  GetTakedownDraftParams,
  GetTakedownNoticeLinkParams,
  GetTraceEventsCsvLinkParams,
  GrantKey,
  GrantKeyList,
  GrantKeySet,
  Health,
  Hold,
  HoldInput,
  HoldList,
  Id,
  IdentityList,
  ImportPreview,
  InboxList,
  Invite,
  Ledger,
  LedgerRecord,
  License,
  LicenseEvent,
  LicenseEventList,
  LicenseExtension,
  LicenseList,
  LicenseLocation,
  LicenseLocationList,
  LicenseRequest,
  LicenseRequestChanges,
  LicenseReviewInput,
  LicenseRoyalties,
  LicenseSearch,
  LicenseStatusInput,
  LicenseTotals,
  Lineage,
  ListAccountAuditParams,
  ListAccountEventsParams,
  ListAmendmentsParams,
  ListApiKeysParams,
  ListAssetAvailabilityParams,
  ListAssetOwnersParams,
  ListAssetProjectsParams,
  ListAssetPropertiesParams,
  ListAssetRecordsParams,
  ListAssetVersionsParams,
  ListAssetsByIdsParams,
  ListAssetsParams,
  ListCommunitiesParams,
  ListDerivativeApprovalsParams,
  ListDevicesParams,
  ListEntitlementsParams,
  ListFailedJobsParams,
  ListFindingsParams,
  ListFlaggedUploadsParams,
  ListFollowedAssetsParams,
  ListGrantsParams,
  ListHoldsParams,
  ListLicenseAuditParams,
  ListLicenseEventsParams,
  ListLicenseInboxParams,
  ListLicenseRecordsParams,
  ListLicensedAssetIdsParams,
  ListLicenseeProjectsParams,
  ListLicensesParams,
  ListLicensorProjectsParams,
  ListLikedAssetsParams,
  ListLocationsParams,
  ListMemberInvitesParams,
  ListMembersParams,
  ListNotificationsParams,
  ListOffersParams,
  ListPaymentsParams,
  ListPlatformInvitesParams,
  ListPopularAssetsParams,
  ListRevenueImportsParams,
  ListStatementsParams,
  ListSuspendedAssetsParams,
  ListTakedownsParams,
  ListTraceEventVoidsParams,
  ListTraceEventsParams,
  ListTraceKeysParams,
  ListTrendingAssetsParams,
  ListWaitlistParams,
  ListWatchesParams,
  ListWebhookDeliveriesParams,
  ListWebhooksParams,
  LocationAnswer,
  LogoInput,
  MailTest,
  MailedTokenInput,
  ManagedAccount,
  ManagedAccountList,
  MatchQuery,
  Member,
  MemberChanges,
  MemberInviteList,
  MemberList,
  MemberRemoval,
  MilestoneChanges,
  MilestoneId,
  MonthClose,
  MonthConfirmation,
  NewAmendment,
  NewApiKey,
  NewComment,
  NewContract,
  NewDerivativeApproval,
  NewFinding,
  NewFindingImport,
  NewFindingOffer,
  NewFindingRevocation,
  NewFindingScan,
  NewLicenseRequest,
  NewLocation,
  NewMemberInvite,
  NewOffer,
  NewOrganization,
  NewPayment,
  NewProject,
  NewProjectLink,
  NewRevenueImport,
  NewTakedown,
  NewTakedownStep,
  NewTraceKey,
  NewVoid,
  NewWatch,
  NewWebhook,
  NotificationKind,
  NotificationList,
  NotificationPreference,
  NotificationPreferenceInput,
  NotificationPreferenceList,
  OAuthMetadata,
  OdrlAgreement,
  Offer,
  OfferEnding,
  OfferLink,
  OfferList,
  OfferToken,
  OfflineGrantList,
  OperatorSetup,
  Organization,
  OrganizationChanges,
  OwnRecordList,
  OwnerOptionList,
  Party,
  PasswordAndCode,
  PasswordChange,
  PasswordInput,
  PasswordReset,
  Payment,
  PaymentList,
  PaymentReversal,
  PlatformInviteList,
  PlatformRoleInput,
  PreparedDownload,
  PreviewFindingRevocationParams,
  ProfileChanges,
  Project,
  ProjectChanges,
  ProjectLink,
  ProjectList,
  ProjectStatusInput,
  Property,
  PropertyInput,
  PropertyList,
  PropertyOptionList,
  RecoveryCodes,
  Registration,
  ReportedEventList,
  RequestEditPage,
  RequestInitPage,
  ResumableUpload,
  RevenueImport,
  RevenueImportList,
  RevenueReport,
  ScheduleAFiling,
  ScheduleAcceptance,
  ScheduleChanges,
  SearchAccountsParams,
  SearchAssetsParams,
  SearchOwnedAssetsParams,
  SearchProjectAssetsParams,
  SeatLimit,
  Seats,
  SecretRotation,
  ServerConfiguration,
  Session,
  SignedLink,
  Statement,
  StatementList,
  StorageUsage,
  SuspendedAsset,
  SuspendedAssetList,
  SuspensionInput,
  Takedown,
  TakedownDraft,
  TakedownList,
  TermsDefaults,
  TermsOfService,
  TermsOfServiceInput,
  TermsOfServiceList,
  TermsPreset,
  TermsPresetInput,
  TermsPresetList,
  TermsRevision,
  TokenRequest,
  TraceEventBatch,
  TraceKey,
  TraceKeyChanges,
  TraceKeyList,
  TraceKeyReplacement,
  TraceReceipt,
  TraceToken,
  TwoStepCodeInput,
  TwoStepSecret,
  TwoStepStatus,
  UnreadCount,
  UploadedDocumentList,
  UploadedFile,
  UseCaseAvailabilityList,
  UseCaseList,
  UserNotification,
  UsernameAvailability,
  UsernameInput,
  VerifyAccountAuditParams,
  VerifyLicenseAuditParams,
  VisibilityInput,
  VisitInput,
  VoidPreview,
  VoidPreviewRequest,
  WaitlistEntryList,
  Watch,
  WatchChanges,
  WatchList,
  Webhook,
  WebhookChanges,
  WebhookDeliveryDetail,
  WebhookDeliveryList,
  WebhookList,
  WebhookWithSecret,
} from './models';
import * as operations from './operations';

export const createResources = (transport: Transport) => ({
  /** The state and settings of the deployment. */
  system: {
    /**
     * Check that the server is ready
     *
     * Answers 503 while the server starts or stops, and while its database does not answer.
     */
    getHealth: (options?: RequestOptions): Promise<Health> => operations.getHealth({ ...options, transport }),
    /**
     * Check that the server's process is alive
     *
     * Answers 200 whatever the state of the database and the other parts, and also during start-up.
     */
    getLiveness: (options?: RequestOptions): Promise<Health> => operations.getLiveness({ ...options, transport }),
    /** Get this contract */
    getContract: (options?: RequestOptions): Promise<GetContract200> =>
      operations.getContract({ ...options, transport }),
    /** Get the use cases, flags, formats and limits */
    getConfiguration: (options?: RequestOptions): Promise<ServerConfiguration> =>
      operations.getConfiguration({ ...options, transport }),
    /**
     * Count a visit or a page view
     *
     * It adds one to a daily total. Nothing about the caller is stored.
     */
    countVisit: (body: VisitInput, options?: RequestOptions): Promise<void> =>
      operations.countVisit(body, { ...options, transport }),
  },
  /** Signing up, in and out. */
  auth: {
    /**
     * Create a user account
     *
     * Mails a link that verifies the address, unless an `invite` for it is given. Answers alike whether or not the address already has an account.
     */
    register: (body: Registration, options?: RequestOptions): Promise<Acknowledgement> =>
      operations.register(body, { ...options, transport }),
    /**
     * Sign in
     *
     * Also sets the httpOnly cookie that `POST /auth/refresh` takes. With two-step sign-in on, the right password without a `code` answers 401 `code-required`.
     */
    login: (body: Credentials, options?: RequestOptions): Promise<Session> =>
      operations.login(body, { ...options, transport }),
    /**
     * Trade the refresh cookie for a new access token
     *
     * The cookie is replaced each time. Sending one that was already used ends that login.
     */
    refresh: (options?: RequestOptions): Promise<Session> => operations.refreshSession({ ...options, transport }),
    /**
     * Sign out
     *
     * Ends the login that the token belongs to, with its refresh cookie.
     */
    logout: (options?: RequestOptions): Promise<void> => operations.logout({ ...options, transport }),
    /**
     * Act as your organization or your personal account
     *
     * The login remembers the choice. Tokens that were issued before keep their account.
     */
    switchAccount: (body: AccountChoice, options?: RequestOptions): Promise<Session> =>
      operations.switchAccount(body, { ...options, transport }),
    /**
     * Verify an address with a mailed token
     *
     * Also confirms a change of address. A verified user is admitted while seats remain.
     */
    verifyEmail: (body: MailedTokenInput, options?: RequestOptions): Promise<Acknowledgement> =>
      operations.verifyEmail(body, { ...options, transport }),
    /**
     * Mail the verification link again
     *
     * Answers alike for any address.
     */
    resendVerification: (body: EmailAddressInput, options?: RequestOptions): Promise<Acknowledgement> =>
      operations.resendVerification(body, { ...options, transport }),
    /**
     * Mail a link to reset a password
     *
     * Answers alike for any address.
     */
    requestPasswordReset: (body: EmailAddressInput, options?: RequestOptions): Promise<Acknowledgement> =>
      operations.requestPasswordReset(body, { ...options, transport }),
    /**
     * Set a new password with a mailed token
     *
     * Ends every login of that user.
     */
    resetPassword: (body: PasswordReset, options?: RequestOptions): Promise<Acknowledgement> =>
      operations.resetPassword(body, { ...options, transport }),
    /**
     * Give the code after signing in with a provider
     *
     * Takes the cookie that the provider's callback set. After a password, give the code to `POST /auth/login` instead.
     */
    completeSignIn: (body: TwoStepCodeInput, options?: RequestOptions): Promise<Session> =>
      operations.completeSignIn(body, { ...options, transport }),
  },
  /** The signed-in user. */
  account: {
    /** Get the signed-in user */
    get: (options?: RequestOptions): Promise<CurrentUser> => operations.getCurrentUser({ ...options, transport }),
    /** Change your display name */
    updateProfile: (body: ProfileChanges, options?: RequestOptions): Promise<CurrentUser> =>
      operations.updateProfile(body, { ...options, transport }),
    /**
     * Change your password
     *
     * Ends your other logins.
     */
    changePassword: (body: PasswordChange, options?: RequestOptions): Promise<CurrentUser> =>
      operations.changePassword(body, { ...options, transport }),
    /**
     * Change your address
     *
     * Mails a link to the new address. The old one holds until that is followed.
     */
    changeEmail: (body: EmailChange, options?: RequestOptions): Promise<Acknowledgement> =>
      operations.changeEmail(body, { ...options, transport }),
    /**
     * Export your data
     *
     * Makes a JSON file of what we hold on you and your personal account, whichever account you act as. It holds no password, key or token.
     */
    exportData: (options?: RequestOptions): Promise<SignedLink> => operations.exportOwnData({ ...options, transport }),
    /**
     * Close your account for good
     *
     * Erases you and your personal account, but for the records of its licenses. Gets 409 while that account has a live license, while an organization still needs you as its admin, and for the last operator.
     */
    close: (body: AccountClosing, options?: RequestOptions): Promise<void> =>
      operations.closeAccount(body, { ...options, transport }),
    /** List where you are signed in */
    listDevices: (params?: ListDevicesParams, options?: RequestOptions): PagePromise<DeviceList> =>
      paginate((cursor) => operations.listDevices(withCursor(params, cursor), { ...options, transport })),
    /** End one of your logins */
    signOutDevice: (id: string, options?: RequestOptions): Promise<void> =>
      operations.signOutDevice(id, { ...options, transport }),
    /**
     * Check whether you can take a username
     *
     * A name that you cannot take gets 400, with the reason as its `message`.
     */
    validateUsername: (body: UsernameInput, options?: RequestOptions): Promise<UsernameAvailability> =>
      operations.validateUsername(body, { ...options, transport }),
    /** Set your username */
    updateUsername: (body: UsernameInput, options?: RequestOptions): Promise<CurrentUser> =>
      operations.updateUsername(body, { ...options, transport }),
    /** List the linked sign-in providers */
    listIdentities: (options?: RequestOptions): PagePromise<IdentityList> =>
      wholeList(operations.listIdentities({ ...options, transport })),
    /**
     * Unlink a sign-in provider
     *
     * Refused for the user's only way in.
     */
    unlinkIdentity: (id: Id, options?: RequestOptions): Promise<void> =>
      operations.unlinkIdentity(id, { ...options, transport }),
  },
  /** A code from an authenticator app at each sign-in. */
  twoStep: {
    /** Get the state of two-step sign-in */
    get: (options?: RequestOptions): Promise<TwoStepStatus> => operations.getTwoStep({ ...options, transport }),
    /**
     * Get a secret for an authenticator app
     *
     * Nothing changes at sign-in until `POST /me/two-step/on` confirms it.
     */
    setUp: (body: PasswordInput, options?: RequestOptions): Promise<TwoStepSecret> =>
      operations.setUpTwoStep(body, { ...options, transport }),
    /**
     * Turn two-step sign-in on
     *
     * Takes a code from the app that was just set up, and ends the user's other logins.
     */
    turnOn: (body: TwoStepCodeInput, options?: RequestOptions): Promise<RecoveryCodes> =>
      operations.turnOnTwoStep(body, { ...options, transport }),
    /** Turn two-step sign-in off */
    turnOff: (body: PasswordAndCode, options?: RequestOptions): Promise<TwoStepStatus> =>
      operations.turnOffTwoStep(body, { ...options, transport }),
    /** Replace the recovery codes */
    regenerateRecoveryCodes: (body: PasswordAndCode, options?: RequestOptions): Promise<RecoveryCodes> =>
      operations.regenerateRecoveryCodes(body, { ...options, transport }),
  },
  /** Accounts that several people share. */
  organizations: {
    /**
     * Create an organization
     *
     * The caller becomes its admin, and acts as it from the next sign-in or switch. A user belongs to one organization at most.
     */
    create: (body: NewOrganization, options?: RequestOptions): Promise<Organization> =>
      operations.createOrganization(body, { ...options, transport }),
    /**
     * Get your organization
     *
     * For its members, whichever account they act as. That holds for every call under this path.
     */
    get: (id: string, options?: RequestOptions): Promise<Organization> =>
      operations.getOrganization(id, { ...options, transport }),
    /** Change an organization's name or username */
    update: (id: string, body: OrganizationChanges, options?: RequestOptions): Promise<Organization> =>
      operations.updateOrganization(id, body, { ...options, transport }),
    /**
     * Set an organization's logo
     *
     * Takes an uploaded PNG, JPEG, WebP or GIF of up to 10 MB, and fits it into a square of 256 pixels.
     */
    setLogo: (id: string, body: LogoInput, options?: RequestOptions): Promise<Organization> =>
      operations.setOrganizationLogo(id, body, { ...options, transport }),
    /** Remove an organization's logo */
    removeLogo: (id: string, options?: RequestOptions): Promise<Organization> =>
      operations.removeOrganizationLogo(id, { ...options, transport }),
    /** List an organization's members */
    listMembers: (id: string, params?: ListMembersParams, options?: RequestOptions): PagePromise<MemberList> =>
      paginate((cursor) => operations.listMembers(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Change a member's role
     *
     * The only admin cannot step down. An admin who does loses the invites that they sent.
     */
    updateMember: (id: string, userId: Id, body: MemberChanges, options?: RequestOptions): Promise<Member> =>
      operations.updateMember(id, userId, body, { ...options, transport }),
    /**
     * Remove a member
     *
     * They lose access at once, and the invites that they sent are withdrawn.
     */
    removeMember: (id: string, userId: Id, options?: RequestOptions): Promise<MemberRemoval> =>
      operations.removeMember(id, userId, { ...options, transport }),
    /**
     * Leave an organization
     *
     * The only admin cannot leave.
     */
    leave: (id: string, options?: RequestOptions): Promise<void> =>
      operations.leaveOrganization(id, { ...options, transport }),
    /** List an organization's open invites */
    listInvites: (
      id: string,
      params?: ListMemberInvitesParams,
      options?: RequestOptions,
    ): PagePromise<MemberInviteList> =>
      paginate((cursor) => operations.listMemberInvites(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Invite someone to an organization
     *
     * It replaces an earlier invite to that address.
     */
    invite: (id: string, body: NewMemberInvite, options?: RequestOptions): Promise<Invite> =>
      operations.inviteMember(id, body, { ...options, transport }),
    /** Withdraw an invite */
    withdrawInvite: (id: string, inviteId: Id, options?: RequestOptions): Promise<void> =>
      operations.withdrawMemberInvite(id, inviteId, { ...options, transport }),
    /**
     * Move your personal assets into your organization
     *
     * All of them move or none does. An asset under a live license answers 409. It cannot be undone.
     */
    moveAssets: (id: string, body: AssetMove, options?: RequestOptions): PagePromise<AssetList> =>
      wholeList(operations.moveAssets(id, body, { ...options, transport })),
  },
  /** Tokens with which programs act for an account. */
  apiKeys: {
    /**
     * List the account's API keys
     *
     * Revoked keys are left out.
     */
    list: (params?: ListApiKeysParams, options?: RequestOptions): PagePromise<ApiKeyList> =>
      paginate((cursor) => operations.listApiKeys(withCursor(params, cursor), { ...options, transport })),
    /**
     * Make an API key
     *
     * It belongs to the account that you act as. Without `expiresAt` it lasts until it is revoked.
     */
    create: (body: NewApiKey, options?: RequestOptions): Promise<ApiKeyWithSecret> =>
      operations.createApiKey(body, { ...options, transport }),
    /** Describe the API key that makes this call */
    getCurrent: (options?: RequestOptions): Promise<ApiKey> => operations.getCurrentApiKey({ ...options, transport }),
    /**
     * Revoke an API key
     *
     * It stops at once, and so do the links that were made with it.
     */
    revoke: (id: string, options?: RequestOptions): Promise<void> =>
      operations.revokeApiKey(id, { ...options, transport }),
  },
  /** Events sent to your own servers. */
  webhooks: {
    /** List the account's webhooks */
    list: (params?: ListWebhooksParams, options?: RequestOptions): PagePromise<WebhookList> =>
      paginate((cursor) => operations.listWebhooks(withCursor(params, cursor), { ...options, transport })),
    /**
     * Add a webhook
     *
     * It belongs to the account that you act as, and is sent the events that happen from now on. An account holds up to 10.
     */
    create: (body: NewWebhook, options?: RequestOptions): Promise<WebhookWithSecret> =>
      operations.createWebhook(body, { ...options, transport }),
    /** Get a webhook */
    get: (id: string, options?: RequestOptions): Promise<Webhook> =>
      operations.getWebhook(id, { ...options, transport }),
    /**
     * Change, pause or resume a webhook
     *
     * Deliveries that still wait go to the new `url`.
     */
    update: (id: string, body: WebhookChanges, options?: RequestOptions): Promise<Webhook> =>
      operations.updateWebhook(id, body, { ...options, transport }),
    /**
     * Delete a webhook
     *
     * Its delivery log goes with it.
     */
    delete: (id: string, options?: RequestOptions): Promise<void> =>
      operations.deleteWebhook(id, { ...options, transport }),
    /**
     * Replace a webhook's secret
     *
     * During the overlap, deliveries are signed with this secret and the one before it. Any older one stops at once.
     */
    rotateSecret: (id: string, body: SecretRotation, options?: RequestOptions): Promise<WebhookWithSecret> =>
      operations.rotateWebhookSecret(id, body, { ...options, transport }),
    /**
     * Send a test event
     *
     * Sends `webhook.test` once, and waits for the answer. A paused webhook gets 409.
     */
    test: (id: string, options?: RequestOptions): Promise<WebhookDeliveryDetail> =>
      operations.testWebhook(id, { ...options, transport }),
    /**
     * Queue the failed deliveries again
     *
     * Each is tried for another three days. Test events are left out.
     */
    retryFailed: (id: string, options?: RequestOptions): Promise<Webhook> =>
      operations.retryWebhookDeliveries(id, { ...options, transport }),
    /**
     * List a webhook's deliveries
     *
     * A delivery is kept for 30 days after its last change.
     */
    listDeliveries: (
      id: string,
      params?: ListWebhookDeliveriesParams,
      options?: RequestOptions,
    ): PagePromise<WebhookDeliveryList> =>
      paginate((cursor) => operations.listWebhookDeliveries(id, withCursor(params, cursor), { ...options, transport })),
    /** Get a delivery with its requests and answers */
    getDelivery: (id: string, deliveryId: Id, options?: RequestOptions): Promise<WebhookDeliveryDetail> =>
      operations.getWebhookDelivery(id, deliveryId, { ...options, transport }),
    /**
     * Send a delivery again
     *
     * Sends the same id and body once, and waits for the answer. A paused webhook gets 409.
     */
    replayDelivery: (id: string, deliveryId: Id, options?: RequestOptions): Promise<WebhookDeliveryDetail> =>
      operations.replayWebhookDelivery(id, deliveryId, { ...options, transport }),
  },
  /** Uploads, downloads and previews. */
  files: {
    /**
     * Upload a file
     *
     * Put the `path` that it answers into an asset or a contract. An upload that is not used within 24 hours is deleted. A file over a limit gets 413, with the code `too-large` or `storage-limit`. Send large files to `/files/uploads`.
     */
    upload: (body: FileUpload, options?: RequestOptions): Promise<UploadedFile> =>
      operations.uploadFile(body, { ...options, transport }),
    /**
     * Cancel an unfinished upload
     *
     * Deletes its bytes and frees its room in the account.
     */
    cancelUpload: (id: string, options?: RequestOptions): Promise<void> =>
      operations.cancelUpload(id, { ...options, transport }),
    /** Get the state of a resumable upload */
    getUploadStatus: (id: string, options?: RequestOptions): Promise<ResumableUpload> =>
      operations.getUploadStatus(id, { ...options, transport }),
    /**
     * Finish a resumable upload
     *
     * Answers at once. Repeat it until `status` is `Finished`; `file` is then what `POST /files/upload` would have answered. After a 5xx the bytes are still there, and the next call tries again.
     */
    finishUpload: (id: string, options?: RequestOptions): Promise<ResumableUpload> =>
      operations.finishUpload(id, { ...options, transport }),
    /** Get the account's use of storage */
    getUsage: (options?: RequestOptions): Promise<StorageUsage> =>
      operations.getStorageUsage({ ...options, transport }),
    /** Get a link to a file of an asset that you own */
    getOwnedMediaLink: (mediaId: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getOwnedMediaLink(mediaId, { ...options, transport }),
    /**
     * Get a link to an asset's file
     *
     * For its owner, and for a licensee with `production` entitlement.
     */
    getAssetMediaLink: (assetId: string, mediaId: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getAssetMediaLink(assetId, mediaId, { ...options, transport }),
    /**
     * Get a link to a licensed file
     *
     * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
     */
    getLicensedMediaLink: (licenseId: string, mediaId: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getLicensedMediaLink(licenseId, mediaId, { ...options, transport }),
    /**
     * Read the captions in an uploaded picture
     *
     * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
     */
    getEmbeddedMetadata: (params: GetEmbeddedMetadataParams, options?: RequestOptions): Promise<EmbeddedMetadata> =>
      operations.getEmbeddedMetadata(params, { ...options, transport }),
    /**
     * List the files in a ZIP
     *
     * For whoever may see the asset.
     */
    listArchiveEntries: (assetId: string, mediaId: string, options?: RequestOptions): PagePromise<ArchiveEntryList> =>
      wholeList(operations.listArchiveEntries(assetId, mediaId, { ...options, transport })),
  },
  /** Several licensed assets in one ZIP. */
  downloads: {
    /**
     * Start packing licensed assets into a ZIP
     *
     * It holds the licensed version of each asset's files, the credits and the terms. Every asset needs `evaluation` or `production` entitlement. A download holds up to 10,000 files and 50 GB, and is kept for 24 hours.
     */
    prepare: (body: DownloadRequest, options?: RequestOptions): Promise<PreparedDownload> =>
      operations.prepareDownload(body, { ...options, transport }),
    /** Get the progress of a download */
    get: (id: string, options?: RequestOptions): Promise<PreparedDownload> =>
      operations.getPreparedDownload(id, { ...options, transport }),
    /**
     * Get a link to a download that is Ready
     *
     * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
     */
    getLink: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getPreparedDownloadLink(id, { ...options, transport }),
  },
  /** Publishing and finding assets. */
  assets: {
    /**
     * Create or update an asset
     *
     * Creates when `id` is absent or new. The asset is Pending while its files are checked, then Published or Rejected. Others see it once it is both Published and Public.
     */
    set: (body: AssetInput, options?: RequestOptions): Promise<Asset> =>
      operations.setAsset(body, { ...options, transport }),
    /**
     * Find your assets by id, external id or file hash
     *
     * Lets an uploader skip what is already here. It finds archived, Pending and Rejected assets too.
     */
    lookup: (body: AssetLookup, options?: RequestOptions): PagePromise<AssetList> =>
      wholeList(operations.lookupAssets(body, { ...options, transport })),
    /**
     * Find the assets that a picture, sound or video was copied from
     *
     * Searches the listed Public assets and your own. An empty list means that all that could be seen there was compared, and nothing matched. A long recording can take minutes.
     */
    match: (body: MatchQuery, options?: RequestOptions): Promise<AssetMatch[]> =>
      operations.matchAssets(body, { ...options, transport }),
    /** Get an asset */
    get: (id: string, options?: RequestOptions): Promise<Asset> => operations.getAsset(id, { ...options, transport }),
    /**
     * Make a Published asset Public or Private
     *
     * Making it Private stops new requests. Its licensees keep what they were granted.
     */
    setVisibility: (id: string, body: VisibilityInput, options?: RequestOptions): Promise<Asset> =>
      operations.setAssetVisibility(id, body, { ...options, transport }),
    /** List the marketplace, newest first */
    list: (params?: ListAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.listAssets(withCursor(params, cursor), { ...options, transport })),
    /**
     * Get several assets at once
     *
     * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
     */
    listByIds: (params: ListAssetsByIdsParams, options?: RequestOptions): PagePromise<AssetList> =>
      wholeList(operations.listAssetsByIds(params, { ...options, transport })),
    /**
     * Search the marketplace
     *
     * Finds Published, Public assets, 12 to a page by default.
     */
    search: (params?: SearchAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.searchAssets(withCursor(params, cursor), { ...options, transport })),
    /**
     * Search for assets to add to a project
     *
     * The marketplace without your own assets, 100 to a page by default.
     */
    searchForProject: (params?: SearchProjectAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.searchProjectAssets(withCursor(params, cursor), { ...options, transport })),
    /** Search the assets that you own */
    searchOwned: (params?: SearchOwnedAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.searchOwnedAssets(withCursor(params, cursor), { ...options, transport })),
    /** List the owners of Public assets */
    listOwners: (params?: ListAssetOwnersParams, options?: RequestOptions): PagePromise<OwnerOptionList> =>
      paginate((cursor) => operations.listAssetOwners(withCursor(params, cursor), { ...options, transport })),
    /**
     * List the properties to filter by
     *
     * Those that hold an asset of the marketplace, or one of yours.
     */
    listProperties: (params?: ListAssetPropertiesParams, options?: RequestOptions): PagePromise<PropertyOptionList> =>
      paginate((cursor) => operations.listAssetProperties(withCursor(params, cursor), { ...options, transport })),
    /**
     * List the ids of the assets that you have licensed
     *
     * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
     */
    listLicensedIds: (params?: ListLicensedAssetIdsParams, options?: RequestOptions): PagePromise<AssetIdList> =>
      wholeList(operations.listLicensedAssetIds(params, { ...options, transport })),
    /**
     * Like an asset
     *
     * Liking it again changes nothing. Only an asset in the marketplace can be liked.
     */
    like: (id: string, options?: RequestOptions): Promise<Asset> => operations.likeAsset(id, { ...options, transport }),
    /**
     * Take back your like
     *
     * Works even if the asset has since left the marketplace.
     */
    unlike: (id: string, options?: RequestOptions): Promise<void> =>
      operations.unlikeAsset(id, { ...options, transport }),
    /**
     * Ask where and when an asset can still be granted
     *
     * For each use case, the grants that meet the platforms, territories and dates that are asked about. It names no licensee, does not tell a license from a hold, and reserves nothing.
     */
    listAvailability: (
      id: string,
      params?: ListAssetAvailabilityParams,
      options?: RequestOptions,
    ): PagePromise<UseCaseAvailabilityList> =>
      wholeList(operations.listAssetAvailability(id, params, { ...options, transport })),
    /**
     * List an asset's ledger records
     *
     * For its owner. Each published version has one.
     */
    listRecords: (id: string, params?: ListAssetRecordsParams, options?: RequestOptions): PagePromise<OwnRecordList> =>
      paginate((cursor) => operations.listAssetRecords(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Change many assets at once
     *
     * All or nothing: if one cannot take the change, the error names it and none is changed.
     */
    editMany: (body: BulkEdit, options?: RequestOptions): PagePromise<AssetList> =>
      wholeList(operations.editAssets(body, { ...options, transport })),
    /**
     * List an asset's versions
     *
     * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
     */
    listVersions: (
      id: string,
      params?: ListAssetVersionsParams,
      options?: RequestOptions,
    ): PagePromise<AssetVersionList> =>
      paginate((cursor) => operations.listAssetVersions(id, withCursor(params, cursor), { ...options, transport })),
    /** Get what an asset derives from, and what derives from it */
    getLineage: (id: string, options?: RequestOptions): Promise<Lineage> =>
      operations.getAssetLineage(id, { ...options, transport }),
    /**
     * Archive an asset
     *
     * It leaves the marketplace and takes no new requests. Nothing is deleted, and its licensees keep what they were granted.
     */
    archive: (id: string, options?: RequestOptions): Promise<Asset> =>
      operations.archiveAsset(id, { ...options, transport }),
    /** Restore an archived asset */
    restore: (id: string, options?: RequestOptions): Promise<Asset> =>
      operations.restoreAsset(id, { ...options, transport }),
  },
  /** Franchises and collections of assets. */
  properties: {
    /**
     * List your properties
     *
     * All of them, by name. An account has up to 500.
     */
    list: (options?: RequestOptions): PagePromise<PropertyList> =>
      wholeList(operations.listProperties({ ...options, transport })),
    /**
     * Create a property
     *
     * An asset joins it through `propertyId`.
     */
    create: (body: PropertyInput, options?: RequestOptions): Promise<Property> =>
      operations.createProperty(body, { ...options, transport }),
    /** Change a property */
    update: (id: string, body: PropertyInput, options?: RequestOptions): Promise<Property> =>
      operations.updateProperty(id, body, { ...options, transport }),
    /** Delete an empty property */
    delete: (id: string, options?: RequestOptions): Promise<void> =>
      operations.deleteProperty(id, { ...options, transport }),
    /**
     * Get a property
     *
     * Others than its owner see it only while it holds an asset that they may see.
     */
    get: (id: string, options?: RequestOptions): Promise<Property> =>
      operations.getProperty(id, { ...options, transport }),
  },
  /** Terms of service, and saved terms for assets. */
  terms: {
    /**
     * List your terms of service
     *
     * All of them, by name. An account makes up to 100.
     */
    list: (options?: RequestOptions): PagePromise<TermsOfServiceList> =>
      wholeList(operations.listTermsOfService({ ...options, transport })),
    /**
     * Get terms of service
     *
     * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
     */
    get: (id: string, options?: RequestOptions): Promise<TermsOfService> =>
      operations.getTermsOfService(id, { ...options, transport }),
    /**
     * Delete unused terms of service
     *
     * With all their revisions. Terms that an asset or a preset uses, or that a licensee has ever accepted, get 409.
     */
    delete: (id: string, options?: RequestOptions): Promise<void> =>
      operations.deleteTermsOfService(id, { ...options, transport }),
    /**
     * Get the terms to accept before licensing an asset
     *
     * The asset's own terms of service if it has any, or else the default terms.
     */
    getForAsset: (assetId: string, options?: RequestOptions): Promise<TermsOfService> =>
      operations.getAssetTermsOfService(assetId, { ...options, transport }),
    /**
     * Get one revision of terms of service
     *
     * A revision never changes, so this is the text that was accepted.
     */
    getRevision: (id: string, revision: number, options?: RequestOptions): Promise<TermsRevision> =>
      operations.getTermsRevision(id, revision, { ...options, transport }),
    /**
     * Create terms of service
     *
     * An asset takes them through `terms.tosId`.
     */
    create: (body: TermsOfServiceInput, options?: RequestOptions): Promise<TermsOfService> =>
      operations.createTermsOfService(body, { ...options, transport }),
    /**
     * Revise terms of service
     *
     * New content makes a new revision. A new name alone does not.
     */
    revise: (id: string, body: TermsOfServiceInput, options?: RequestOptions): Promise<TermsOfService> =>
      operations.reviseTermsOfService(id, body, { ...options, transport }),
    /**
     * List your saved terms
     *
     * All of them, by name. An account has up to 100.
     */
    listPresets: (options?: RequestOptions): PagePromise<TermsPresetList> =>
      wholeList(operations.listTermsPresets({ ...options, transport })),
    /**
     * Save terms as a preset
     *
     * To apply it, pass its `terms` when you save an asset.
     */
    createPreset: (body: TermsPresetInput, options?: RequestOptions): Promise<TermsPreset> =>
      operations.createTermsPreset(body, { ...options, transport }),
    /**
     * Delete a preset
     *
     * Assets that were made with it keep their terms.
     */
    deletePreset: (id: string, options?: RequestOptions): Promise<void> =>
      operations.deleteTermsPreset(id, { ...options, transport }),
    /** Get the account's defaults for new assets */
    getDefaults: (options?: RequestOptions): Promise<TermsDefaults> =>
      operations.getTermsDefaults({ ...options, transport }),
    /** Set the account's defaults for new assets */
    setDefaults: (body: TermsDefaults, options?: RequestOptions): Promise<TermsDefaults> =>
      operations.setTermsDefaults(body, { ...options, transport }),
  },
  /** Assets that are popular, trending, liked or followed. */
  discovery: {
    /** List the assets that you like */
    listLiked: (params?: ListLikedAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.listLikedAssets(withCursor(params, cursor), { ...options, transport })),
    /** List the most liked and licensed assets */
    listPopular: (params?: ListPopularAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.listPopularAssets(withCursor(params, cursor), { ...options, transport })),
    /**
     * List the assets most liked and licensed of late
     *
     * A like or a license loses half its weight every seven days.
     */
    listTrending: (params?: ListTrendingAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.listTrendingAssets(withCursor(params, cursor), { ...options, transport })),
    /** List the assets of the owners and properties that you follow */
    listFollowed: (params?: ListFollowedAssetsParams, options?: RequestOptions): PagePromise<AssetList> =>
      paginate((cursor) => operations.listFollowedAssets(withCursor(params, cursor), { ...options, transport })),
  },
  /** Owners and properties to follow. */
  communities: {
    /**
     * List owners or properties with assets in the marketplace
     *
     * There are no properties while the `view_properties` flag is off.
     */
    list: (params?: ListCommunitiesParams, options?: RequestOptions): PagePromise<CommunityList> =>
      paginate((cursor) => operations.listCommunities(withCursor(params, cursor), { ...options, transport })),
    /** Get an owner or a property as a community */
    get: (kind: CommunityKind, id: string, options?: RequestOptions): Promise<Community> =>
      operations.getCommunity(kind, id, { ...options, transport }),
    /**
     * Follow an owner or a property
     *
     * Following it again changes nothing. A person follows up to 1,000 of each kind, and not their own.
     */
    follow: (kind: CommunityKind, id: string, options?: RequestOptions): Promise<Community> =>
      operations.followCommunity(kind, id, { ...options, transport }),
    /** Stop following an owner or a property */
    unfollow: (kind: CommunityKind, id: string, options?: RequestOptions): Promise<void> =>
      operations.unfollowCommunity(kind, id, { ...options, transport }),
  },
  /** What creators license assets for. */
  projects: {
    /** Create a project */
    create: (body: NewProject, options?: RequestOptions): Promise<Project> =>
      operations.createProject(body, { ...options, transport }),
    /** List the projects that you own */
    listAsLicensee: (params?: ListLicenseeProjectsParams, options?: RequestOptions): PagePromise<ProjectList> =>
      paginate((cursor) => operations.listLicenseeProjects(withCursor(params, cursor), { ...options, transport })),
    /** List the projects that license from you */
    listAsLicensor: (params?: ListLicensorProjectsParams, options?: RequestOptions): PagePromise<ProjectList> =>
      paginate((cursor) => operations.listLicensorProjects(withCursor(params, cursor), { ...options, transport })),
    /** List your projects that hold an asset */
    listWithAsset: (params: ListAssetProjectsParams, options?: RequestOptions): PagePromise<ProjectList> =>
      paginate((cursor) => operations.listAssetProjects(withCursor(params, cursor), { ...options, transport })),
    /**
     * Get a link to your projects as CSV
     *
     * It has what the list has with the same filters, up to 10,000 rows.
     */
    getCsvLink: (params?: GetProjectsCsvLinkParams, options?: RequestOptions): Promise<SignedLink> =>
      operations.getProjectsCsvLink(params, { ...options, transport }),
    /**
     * Change a project
     *
     * The use case is fixed while the project has a live license.
     */
    update: (id: string, body: ProjectChanges, options?: RequestOptions): Promise<Project> =>
      operations.updateProject(id, body, { ...options, transport }),
    /** Get a project with its licenses */
    get: (id: string, options?: RequestOptions): Promise<Project> =>
      operations.getProject(id, { ...options, transport }),
    /**
     * Hide, archive or restore a project
     *
     * For its creator or a licensor. It changes only the lists of the caller's account: the licenses go on, and the other parties are not told.
     */
    setStatus: (id: string, body: ProjectStatusInput, options?: RequestOptions): Promise<Project> =>
      operations.setProjectStatus(id, body, { ...options, transport }),
    /**
     * Submit a prototype or build link
     *
     * A link may be added in any phase. Each licensor reviews it when its license reaches that phase.
     */
    addLink: (id: string, body: NewProjectLink, options?: RequestOptions): Promise<ProjectLink> =>
      operations.addProjectLink(id, body, { ...options, transport }),
    /**
     * Remove a link
     *
     * A prototype link can be removed while a live license is in Prototype, or none is live. A build link can be removed while one is in Development. A review that judged it keeps its copy.
     */
    removeLink: (id: string, linkId: Id, options?: RequestOptions): Promise<void> =>
      operations.removeProjectLink(id, linkId, { ...options, transport }),
  },
  /** Licensing one asset step by step, as the wizard does. */
  requests: {
    /**
     * Request a license for one asset
     *
     * Creates a project and its license, accepts the terms and adds the asset: all of it or nothing. While that license is live, the same request answers it again and creates nothing. An API key also needs `projects:write`.
     */
    create: (body: NewLicenseRequest, options?: RequestOptions): Promise<LicenseRequest> =>
      operations.createLicenseRequest(body, { ...options, transport }),
    /**
     * Change a request's description or schedule
     *
     * The use case is fixed while the license is live, and accepted terms stay accepted.
     */
    update: (body: LicenseRequestChanges, options?: RequestOptions): Promise<LicenseRequest> =>
      operations.updateLicenseRequest(body, { ...options, transport }),
    /** Get a license with its documents and events */
    get: (id: string, options?: RequestOptions): Promise<LicenseRequest> =>
      operations.getLicenseRequest(id, { ...options, transport }),
    /** Change a request's description */
    setDescription: (id: string, body: DescriptionChange, options?: RequestOptions): Promise<LicenseRequest> =>
      operations.setLicenseRequestDescription(id, body, { ...options, transport }),
    /**
     * Submit, approve or deny a milestone
     *
     * A submission replaces the project's newest link of that type, and answers a denial. It may be made ahead of its phase. Settling a milestone is the review of its phase.
     */
    saveMilestone: (
      id: string,
      milestoneId: MilestoneId,
      body: MilestoneChanges,
      options?: RequestOptions,
    ): Promise<LicenseRequest> => operations.saveMilestone(id, milestoneId, body, { ...options, transport }),
    /** List a license's documents */
    listUploads: (id: string, options?: RequestOptions): PagePromise<UploadedDocumentList> =>
      wholeList(operations.listLicenseUploads(id, { ...options, transport })),
    /**
     * File a contract, and get a link to it
     *
     * As `licenses.addContract`, with the same checks. The contract is named after its file.
     */
    registerDocument: (id: string, body: DocumentRegistration, options?: RequestOptions): Promise<SignedLink> =>
      operations.registerLicenseDocument(id, body, { ...options, transport }),
    /**
     * File a contract, and get the license
     *
     * As `licenses.addContract`, with the same checks. The contract is named after its file.
     */
    addUpload: (id: string, body: DocumentUpload, options?: RequestOptions): Promise<LicenseRequest> =>
      operations.addLicenseUpload(id, body, { ...options, transport }),
    /** Get a link to a license's newest contract */
    getPreviewLink: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getLicensePreviewLink(id, { ...options, transport }),
    /**
     * Load what is needed to request an asset
     *
     * An API key also needs `assets:read`.
     */
    getInitPage: (params: GetRequestInitPageParams, options?: RequestOptions): Promise<RequestInitPage> =>
      operations.getRequestInitPage(params, { ...options, transport }),
    /**
     * Load a request with its asset
     *
     * For either party. An API key also needs `assets:read`.
     */
    getEditPage: (params: GetRequestEditPageParams, options?: RequestOptions): Promise<RequestEditPage> =>
      operations.getRequestEditPage(params, { ...options, transport }),
  },
  /** The deal between one project and one licensor. */
  licenses: {
    /**
     * Start a license between a project and an owner
     *
     * It starts empty, Tentative and in Prototype. Accept the terms, then add assets. A project has one live license at most with each licensor.
     */
    create: (params: CreateLicenseParams, options?: RequestOptions): Promise<License> =>
      operations.createLicense(params, { ...options, transport }),
    /** Find licenses by project, licensor and status */
    search: (body: LicenseSearch, options?: RequestOptions): PagePromise<LicenseList> =>
      paginate((cursor) => operations.searchLicenses(withCursor(body, cursor), { ...options, transport })),
    /**
     * List what waits for you
     *
     * An item leaves when it is answered or withdrawn, or when its license ends.
     */
    listInbox: (params?: ListLicenseInboxParams, options?: RequestOptions): PagePromise<InboxList> =>
      paginate((cursor) => operations.listLicenseInbox(withCursor(params, cursor), { ...options, transport })),
    /** List your licenses as licensor or licensee */
    list: (party: Party, params?: ListLicensesParams, options?: RequestOptions): PagePromise<LicenseList> =>
      paginate((cursor) => operations.listLicenses(party, withCursor(params, cursor), { ...options, transport })),
    /**
     * Get a link to your licenses as CSV
     *
     * It has what the list has with the same filters and sort, up to 10,000 rows.
     */
    getCsvLink: (party: Party, params?: GetLicensesCsvLinkParams, options?: RequestOptions): Promise<SignedLink> =>
      operations.getLicensesCsvLink(party, params, { ...options, transport }),
    /** Get a license */
    get: (id: string, options?: RequestOptions): Promise<License> =>
      operations.getLicense(id, { ...options, transport }),
    /**
     * Accept terms of use
     *
     * Records the revision, the person and the time. The id `default` accepts the default terms. Any other terms must be the licensor's own.
     */
    acceptTerms: (
      id: string,
      termsId: Id,
      params?: AcceptLicenseTermsParams,
      options?: RequestOptions,
    ): Promise<License> => operations.acceptLicenseTerms(id, termsId, params, { ...options, transport }),
    /**
     * Add an asset to a license
     *
     * Freezes the asset's terms, version and file hashes. In Prototype it is Approved at once, unless its terms ask for approval or this licensor has revoked a license or an asset of yours. In later phases it is Pending. After contract approval, approving it amends the license.
     */
    addAsset: (id: string, assetId: string, options?: RequestOptions): Promise<License> =>
      operations.addLicenseAsset(id, assetId, { ...options, transport }),
    /**
     * Take an asset off a license
     *
     * After contract approval, taking an Approved asset off is an amendment.
     */
    removeAsset: (id: string, assetId: string, options?: RequestOptions): Promise<License> =>
      operations.removeLicenseAsset(id, assetId, { ...options, transport }),
    /** Approve or deny a Pending asset */
    reviewAsset: (id: string, assetId: string, body: AssetReviewInput, options?: RequestOptions): Promise<License> =>
      operations.reviewLicenseAsset(id, assetId, body, { ...options, transport }),
    /**
     * Revoke one asset
     *
     * For the licensor, in any phase, and final. Revoking the last Approved or Pending asset revokes the license.
     */
    revokeAsset: (id: string, assetId: string, body: AssetRevocation, options?: RequestOptions): Promise<License> =>
      operations.revokeLicenseAsset(id, assetId, body, { ...options, transport }),
    /**
     * Change the schedule
     *
     * Either party may, until contract approval; after it, propose an amendment. The licensor's change waits for the licensee to accept it. A licensee's change that names the current `revision` also accepts what the licensor had changed in the schedule.
     */
    changeSchedule: (id: string, body: ScheduleChanges, options?: RequestOptions): Promise<License> =>
      operations.changeLicenseSchedule(id, body, { ...options, transport }),
    /**
     * Accept the licensor's schedule and contract
     *
     * The licensee agrees to what `awaitingLicensee` lists. Until then the contract cannot be approved.
     */
    acceptSchedule: (id: string, body: ScheduleAcceptance, options?: RequestOptions): Promise<License> =>
      operations.acceptLicenseSchedule(id, body, { ...options, transport }),
    /**
     * Give more time before contract approval
     *
     * For the licensor. Once the term runs, a longer one is an amendment.
     */
    extend: (id: string, body: LicenseExtension, options?: RequestOptions): Promise<License> =>
      operations.extendLicense(id, body, { ...options, transport }),
    /**
     * Write to the other party
     *
     * The comment joins the license's events. It changes nothing, so the revision stays.
     */
    comment: (id: string, body: NewComment, options?: RequestOptions): Promise<LicenseEvent> =>
      operations.commentOnLicense(id, body, { ...options, transport }),
    /**
     * Approve or deny the current phase
     *
     * Approving Contract starts the term. Approving Development makes the license Active.
     */
    review: (id: string, body: LicenseReviewInput, options?: RequestOptions): Promise<License> =>
      operations.reviewLicense(id, body, { ...options, transport }),
    /**
     * File a contract
     *
     * Either party files a PDF of up to 50 MB, until contract approval. The newest one is reviewed. It is scanned for malware first: while the scanner is away the answer is 503, and the same `path` can be sent again.
     */
    addContract: (id: string, body: NewContract, options?: RequestOptions): Promise<Contract> =>
      operations.addContract(id, body, { ...options, transport }),
    /** Withdraw a contract that you filed */
    removeContract: (id: string, contractId: string, options?: RequestOptions): Promise<License> =>
      operations.removeContract(id, contractId, { ...options, transport }),
    /** Get a link to a contract */
    getContractLink: (id: string, contractId: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getContractLink(id, contractId, { ...options, transport }),
    /**
     * Revoke or cancel a license
     *
     * Final. Downloads and entitlements stop at once.
     */
    setStatus: (id: string, body: LicenseStatusInput, options?: RequestOptions): Promise<License> =>
      operations.setLicenseStatus(id, body, { ...options, transport }),
    /** List a license's history */
    listEvents: (
      id: string,
      params?: ListLicenseEventsParams,
      options?: RequestOptions,
    ): PagePromise<LicenseEventList> =>
      paginate((cursor) => operations.listLicenseEvents(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Get a license's signed, anchored record
     *
     * Answers 409 until a record of the license is confirmed on the chain.
     */
    getCertificate: (id: string, options?: RequestOptions): Promise<Certificate> =>
      operations.getLicenseCertificate(id, { ...options, transport }),
    /** List a license's ledger records */
    listRecords: (
      id: string,
      params?: ListLicenseRecordsParams,
      options?: RequestOptions,
    ): PagePromise<OwnRecordList> =>
      paginate((cursor) => operations.listLicenseRecords(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Get a link to the Schedule A, as a PDF
     *
     * It states the parties, the project, the schedule and the assets as they stand now.
     */
    getScheduleALink: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getScheduleALink(id, { ...options, transport }),
    /**
     * File the Schedule A as the contract
     *
     * If the schedule or the assets change afterwards, the contract is marked `Outdated` and cannot be approved.
     */
    fileScheduleA: (id: string, body: ScheduleAFiling, options?: RequestOptions): Promise<Contract> =>
      operations.fileScheduleA(id, body, { ...options, transport }),
    /**
     * Get a license as an ODRL 2.2 agreement
     *
     * A policy needs a rule, so a license with no Approved asset gets 409.
     */
    getOdrl: (id: string, options?: RequestOptions): Promise<OdrlAgreement> =>
      operations.getLicenseOdrl(id, { ...options, transport }),
    /** Get a link to the ODRL agreement as a file */
    getOdrlLink: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getLicenseOdrlLink(id, { ...options, transport }),
  },
  /** Changes to a license after contract approval, which both parties agree. */
  amendments: {
    /**
     * List a license's amendments
     *
     * Newest first.
     */
    list: (id: string, params?: ListAmendmentsParams, options?: RequestOptions): PagePromise<AmendmentList> =>
      paginate((cursor) => operations.listAmendments(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Propose an amendment, a renewal or a successor
     *
     * Either party proposes and the other decides. A license has one open proposal at a time. Nothing changes until it is accepted.
     */
    propose: (id: string, body: NewAmendment, options?: RequestOptions): Promise<Amendment> =>
      operations.proposeAmendment(id, body, { ...options, transport }),
    /**
     * See what an amendment would change
     *
     * Proposes nothing. It is refused where the proposal would be, except that the terms of service of added assets need not be accepted yet.
     */
    preview: (id: string, body: NewAmendment, options?: RequestOptions): Promise<AmendmentPreview> =>
      operations.previewAmendment(id, body, { ...options, transport }),
    /**
     * Accept an amendment
     *
     * For the party that did not propose it. It takes effect at once, unless it conflicts with an exclusive grant.
     */
    accept: (id: string, amendmentId: Id, body: AmendmentAnswer, options?: RequestOptions): Promise<Amendment> =>
      operations.acceptAmendment(id, amendmentId, body, { ...options, transport }),
    /**
     * Decline an amendment
     *
     * For the party that did not propose it.
     */
    decline: (id: string, amendmentId: Id, body: AmendmentAnswer, options?: RequestOptions): Promise<Amendment> =>
      operations.declineAmendment(id, amendmentId, body, { ...options, transport }),
    /**
     * Withdraw an amendment
     *
     * For the party that proposed it.
     */
    withdraw: (id: string, amendmentId: Id, body: AmendmentAnswer, options?: RequestOptions): Promise<Amendment> =>
      operations.withdrawAmendment(id, amendmentId, body, { ...options, transport }),
  },
  /** Where a licensee publishes under a license. */
  locations: {
    /**
     * List a license's locations
     *
     * Newest first.
     */
    list: (id: string, params?: ListLocationsParams, options?: RequestOptions): PagePromise<LicenseLocationList> =>
      paginate((cursor) => operations.listLocations(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Declare where you publish under a license
     *
     * For the licensee. It counts once the licensor accepts it. A license can have 100 that are Proposed or Accepted.
     */
    declare: (id: string, body: NewLocation, options?: RequestOptions): Promise<LicenseLocation> =>
      operations.declareLocation(id, body, { ...options, transport }),
    /**
     * Accept a location
     *
     * For the licensor. Copies there are authorized while the license gives production entitlement.
     */
    accept: (id: string, locationId: Id, body: LocationAnswer, options?: RequestOptions): Promise<LicenseLocation> =>
      operations.acceptLocation(id, locationId, body, { ...options, transport }),
    /**
     * Decline a location
     *
     * For the licensor, while it is Proposed.
     */
    decline: (id: string, locationId: Id, body: LocationAnswer, options?: RequestOptions): Promise<LicenseLocation> =>
      operations.declineLocation(id, locationId, body, { ...options, transport }),
    /**
     * Withdraw a location
     *
     * For either party once it is Accepted, and for the licensee before. The license itself is not changed.
     */
    withdraw: (id: string, locationId: Id, body: LocationAnswer, options?: RequestOptions): Promise<LicenseLocation> =>
      operations.withdrawLocation(id, locationId, body, { ...options, transport }),
  },
  /** Deals made elsewhere, which count as grants. */
  holds: {
    /**
     * List an asset's holds
     *
     * For its owner. Those that have ended stay listed until they are released.
     */
    list: (id: string, params?: ListHoldsParams, options?: RequestOptions): PagePromise<HoldList> =>
      paginate((cursor) => operations.listHolds(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Record a deal that was made elsewhere
     *
     * It counts as a grant, so it gets 409 where it would meet another and either is exclusive.
     */
    create: (id: string, body: HoldInput, options?: RequestOptions): Promise<Hold> =>
      operations.createHold(id, body, { ...options, transport }),
    /**
     * Replace a hold
     *
     * It is checked as a new one is.
     */
    update: (id: string, holdId: Id, body: HoldInput, options?: RequestOptions): Promise<Hold> =>
      operations.updateHold(id, holdId, body, { ...options, transport }),
    /** Release a hold */
    release: (id: string, holdId: Id, options?: RequestOptions): Promise<void> =>
      operations.releaseHold(id, holdId, { ...options, transport }),
  },
  /** Assets that an owner opens to one account. */
  offers: {
    /** List the offers that you have sent or received */
    list: (params?: ListOffersParams, options?: RequestOptions): PagePromise<OfferList> =>
      paginate((cursor) => operations.listOffers(withCursor(params, cursor), { ...options, transport })),
    /**
     * Offer assets to one account
     *
     * The recipient can open the assets, Private ones too, and add them to a license, which accepts the offer. Without `recipient` the answer holds a single-use link.
     */
    create: (body: NewOffer, options?: RequestOptions): Promise<Offer> =>
      operations.createOffer(body, { ...options, transport }),
    /**
     * See who sent an offer's link
     *
     * This does not use the link up, and shows no asset.
     */
    lookup: (body: OfferToken, options?: RequestOptions): Promise<OfferLink> =>
      operations.lookupOffer(body, { ...options, transport }),
    /**
     * Claim an offer's link
     *
     * The account that you act as becomes the recipient, and the link stops working for all others.
     */
    claim: (body: OfferToken, options?: RequestOptions): Promise<Offer> =>
      operations.claimOffer(body, { ...options, transport }),
    /** Get an offer */
    get: (id: string, options?: RequestOptions): Promise<Offer> => operations.getOffer(id, { ...options, transport }),
    /**
     * Decline an offer
     *
     * For its recipient, who loses the access that it gave.
     */
    decline: (id: string, body: OfferEnding, options?: RequestOptions): Promise<Offer> =>
      operations.declineOffer(id, body, { ...options, transport }),
    /**
     * Withdraw an offer
     *
     * For its owner. The access that it gave ends at once. Assets that are already on a license stay there.
     */
    withdraw: (id: string, body: OfferEnding, options?: RequestOptions): Promise<Offer> =>
      operations.withdrawOffer(id, body, { ...options, transport }),
  },
  /** An owner's approval of work that derives from its asset. */
  derivatives: {
    /**
     * Get what an asset needs from its parent's owner
     *
     * For the asset's owner.
     */
    getDerivation: (id: string, options?: RequestOptions): Promise<Derivation> =>
      operations.getDerivation(id, { ...options, transport }),
    /** List requests to approve a derivative */
    list: (params?: ListDerivativeApprovalsParams, options?: RequestOptions): PagePromise<DerivativeApprovalList> =>
      paginate((cursor) => operations.listDerivativeApprovals(withCursor(params, cursor), { ...options, transport })),
    /**
     * Ask the parent's owner to approve a derivative
     *
     * It needs a live license to the parent. That owner can open the derivative while the request waits or is Approved.
     */
    request: (body: NewDerivativeApproval, options?: RequestOptions): Promise<DerivativeApproval> =>
      operations.requestDerivativeApproval(body, { ...options, transport }),
    /**
     * Approve or deny a derivative
     *
     * For the parent's owner. Approval does not make it Public: its owner does that.
     */
    review: (id: string, body: DerivativeReviewInput, options?: RequestOptions): Promise<DerivativeApproval> =>
      operations.reviewDerivative(id, body, { ...options, transport }),
    /**
     * Withdraw a request or an approval
     *
     * The derivative's owner withdraws a request that waits. The parent's owner withdraws an approval, which turns the derivative Private.
     */
    withdraw: (id: string, body: DerivativeWithdrawal, options?: RequestOptions): Promise<DerivativeApproval> =>
      operations.withdrawDerivativeApproval(id, body, { ...options, transport }),
  },
  /** A project's client credentials. */
  traceKeys: {
    /**
     * Generate a trace key
     *
     * One for each project and environment. The secret is in this answer only.
     */
    create: (body: NewTraceKey, options?: RequestOptions): Promise<TraceKey> =>
      operations.createTraceKey(body, { ...options, transport }),
    /** List a project's trace keys */
    list: (params: ListTraceKeysParams, options?: RequestOptions): PagePromise<TraceKeyList> =>
      wholeList(operations.listTraceKeys(params, { ...options, transport })),
    /** Rename a trace key, or regenerate a Build secret */
    update: (applicationId: Id, body: TraceKeyChanges, options?: RequestOptions): Promise<TraceKey> =>
      operations.updateTraceKey(applicationId, body, { ...options, transport }),
    /**
     * Replace a leaked or lost secret
     *
     * The old secret and its tokens stop at once, and the client id stays. For a Launch key, the licensor of each live license is told, with the reason.
     */
    replace: (applicationId: Id, body: TraceKeyReplacement, options?: RequestOptions): Promise<TraceKey> =>
      operations.replaceTraceKey(applicationId, body, { ...options, transport }),
    /**
     * Disable a trace key
     *
     * Its secret and its tokens stop at once.
     */
    disable: (applicationId: Id, options?: RequestOptions): Promise<TraceKey> =>
      operations.disableTraceKey(applicationId, { ...options, transport }),
    /**
     * Enable a trace key again
     *
     * Its secret works again. Tokens from before it was disabled do not.
     */
    enable: (applicationId: Id, options?: RequestOptions): Promise<TraceKey> =>
      operations.enableTraceKey(applicationId, { ...options, transport }),
  },
  /** What a creator's product calls. */
  trace: {
    /**
     * Trade a trace key for a token
     *
     * The OAuth 2.0 client-credentials grant.
     */
    createToken: (body: TokenRequest, options?: RequestOptions): Promise<TraceToken> =>
      operations.createTraceToken(body, { ...options, transport }),
    /**
     * Describe the token endpoint to OAuth libraries
     *
     * They find it at `/.well-known/oauth-authorization-server`, outside the base path.
     */
    getMetadata: (options?: RequestOptions): Promise<OAuthMetadata> =>
      operations.getOAuthMetadata({ ...options, transport }),
    /**
     * Get signed grants that a shipped product checks offline
     *
     * Each call signs new ones. A grant lasts 7 days, and never past its license's `expiresAt`.
     */
    listGrants: (params: ListGrantsParams, options?: RequestOptions): PagePromise<OfflineGrantList> =>
      wholeList(operations.listGrants(params, { ...options, transport })),
    /**
     * Get the public keys that check offline grants
     *
     * Also at `/.well-known/jwks.json`, outside the base path. Pages of any origin may read it.
     */
    getGrantKeySet: (options?: RequestOptions): Promise<GrantKeySet> =>
      operations.getGrantKeySet({ ...options, transport }),
    /**
     * Check what the project may use now
     *
     * Never cached.
     */
    listEntitlements: (params?: ListEntitlementsParams, options?: RequestOptions): PagePromise<EntitlementList> =>
      wholeList(operations.listEntitlements(params, { ...options, transport })),
    /**
     * Report usage and revenue
     *
     * Answers once the events are committed. Each id counts once, so a batch is safe to send again.
     */
    report: (body: TraceEventBatch, options?: RequestOptions): Promise<TraceReceipt> =>
      operations.reportTraceEvents(body, { ...options, transport }),
  },
  /** Reported events one by one, and voiding them. */
  traceEvents: {
    /**
     * List a project's reported events, latest first
     *
     * A licensor sees an event only if it names its asset or bills under its license.
     */
    list: (params?: ListTraceEventsParams, options?: RequestOptions): PagePromise<ReportedEventList> =>
      paginate((cursor) => operations.listTraceEvents(withCursor(params, cursor), { ...options, transport })),
    /**
     * Get a link to a project's reported events as CSV
     *
     * It has all that the list would show, oldest first. More than 1,000,000 events get 409.
     */
    getCsvLink: (params?: GetTraceEventsCsvLinkParams, options?: RequestOptions): Promise<SignedLink> =>
      operations.getTraceEventsCsvLink(params, { ...options, transport }),
    /**
     * List a project's voids, newest first
     *
     * A licensor sees only voids that took an event which it may see.
     */
    listVoids: (params: ListTraceEventVoidsParams, options?: RequestOptions): PagePromise<EventVoidList> =>
      paginate((cursor) => operations.listTraceEventVoids(withCursor(params, cursor), { ...options, transport })),
    /**
     * Void events that were reported by mistake
     *
     * They stop counting for good, and their ids stay taken. The licensors who can see them are told. A selection that takes no event, or more than 1,000,000, gets 409.
     */
    void: (body: NewVoid, options?: RequestOptions): Promise<EventVoid> =>
      operations.voidTraceEvents(body, { ...options, transport }),
    /**
     * See how much a void would take
     *
     * It changes nothing.
     */
    previewVoid: (body: VoidPreviewRequest, options?: RequestOptions): Promise<VoidPreview> =>
      operations.previewTraceEventVoid(body, { ...options, transport }),
  },
  /** Revenue from spreadsheets. */
  revenueImports: {
    /**
     * List a project's imports, newest first
     *
     * Only its creator sees them.
     */
    list: (params: ListRevenueImportsParams, options?: RequestOptions): PagePromise<RevenueImportList> =>
      paginate((cursor) => operations.listRevenueImports(withCursor(params, cursor), { ...options, transport })),
    /**
     * Import revenue from a spreadsheet
     *
     * Stores all of its new rows or none, as `Launch` events by default. A file with a bad row gets 400, unless `skipRejected` is set. Rows that are already counted are left alone, so a file is safe to send again.
     */
    create: (body: NewRevenueImport, options?: RequestOptions): Promise<RevenueImport> =>
      operations.createRevenueImport(body, { ...options, transport }),
    /**
     * See how a spreadsheet would be imported
     *
     * It changes nothing.
     */
    preview: (body: NewRevenueImport, options?: RequestOptions): Promise<ImportPreview> =>
      operations.previewRevenueImport(body, { ...options, transport }),
    /**
     * Get a link to a CSV file to fill in
     *
     * It has the headings that need no mapping.
     */
    getTemplateLink: (options?: RequestOptions): Promise<SignedLink> =>
      operations.getRevenueTemplateLink({ ...options, transport }),
  },
  /** Reported usage and revenue. */
  reports: {
    /** Get the usage and revenue reported under a license */
    getLicenseTotals: (id: string, options?: RequestOptions): Promise<LicenseTotals> =>
      operations.getLicenseTotals(id, { ...options, transport }),
    /**
     * Get usage over time and by asset, project, platform and territory
     *
     * A licensor's figures cover the events that name its assets. A licensee's cover all of its projects' events.
     */
    getActivity: (
      party: 'Licensor' | 'Licensee',
      params?: GetActivityReportParams,
      options?: RequestOptions,
    ): Promise<ActivityReport> => operations.getActivityReport(party, params, { ...options, transport }),
    /**
     * Get a link to one table of the activity report as CSV
     *
     * It has every row, however many the report shows.
     */
    getActivityCsvLink: (
      party: 'Licensor' | 'Licensee',
      params?: GetActivityReportCsvLinkParams,
      options?: RequestOptions,
    ): Promise<SignedLink> => operations.getActivityReportCsvLink(party, params, { ...options, transport }),
    /**
     * Get revenue over time and by asset, project, platform, territory and license
     *
     * A licensor's figures cover the events that name its assets or bill under its licenses. A licensee's cover all of its projects' events. Currencies are never added or converted.
     */
    getRevenue: (
      party: 'Licensor' | 'Licensee',
      params?: GetRevenueReportParams,
      options?: RequestOptions,
    ): Promise<RevenueReport> => operations.getRevenueReport(party, params, { ...options, transport }),
    /**
     * Get a link to one table of the revenue report as CSV
     *
     * It has every row, however many the report shows. Amounts are in major units, such as 12.34.
     */
    getRevenueCsvLink: (
      party: 'Licensor' | 'Licensee',
      params?: GetRevenueReportCsvLinkParams,
      options?: RequestOptions,
    ): Promise<SignedLink> => operations.getRevenueReportCsvLink(party, params, { ...options, transport }),
  },
  /** Running the deployment. */
  operator: {
    /** List the keys that sign offline grants */
    listGrantKeys: (options?: RequestOptions): PagePromise<GrantKeyList> =>
      wholeList(operations.listGrantKeys({ ...options, transport })),
    /**
     * Start signing offline grants with a new key
     *
     * The old key stays published until its grants have lapsed.
     */
    rotateGrantKey: (options?: RequestOptions): Promise<GrantKey> =>
      operations.rotateGrantKey({ ...options, transport }),
    /**
     * Stop publishing a compromised key
     *
     * Its grants fail wherever the keys are fetched again. If it is the one that signs, a new key takes over.
     */
    withdrawGrantKey: (id: string, options?: RequestOptions): Promise<GrantKey> =>
      operations.withdrawGrantKey(id, { ...options, transport }),
    /** Check how the deployment is set up */
    getSetup: (options?: RequestOptions): Promise<OperatorSetup> => operations.getSetup({ ...options, transport }),
    /** Stop greeting operators with the checklist */
    finishSetup: (options?: RequestOptions): Promise<void> => operations.finishSetup({ ...options, transport }),
    /**
     * Send a test mail to yourself
     *
     * It is sent at once, so the answer holds the mail server's error, if any.
     */
    sendTestMail: (options?: RequestOptions): Promise<MailTest> => operations.sendTestMail({ ...options, transport }),
    /** Get the seat limit and the seats in use */
    getSeats: (options?: RequestOptions): Promise<Seats> => operations.getSeats({ ...options, transport }),
    /**
     * Set the seat limit
     *
     * A limit below the seats in use removes nobody. Invites admit whatever the limit.
     */
    setSeatLimit: (body: SeatLimit, options?: RequestOptions): Promise<Seats> =>
      operations.setSeatLimit(body, { ...options, transport }),
    /** List the waitlist, oldest first */
    listWaitlist: (params?: ListWaitlistParams, options?: RequestOptions): PagePromise<WaitlistEntryList> =>
      paginate((cursor) => operations.listWaitlist(withCursor(params, cursor), { ...options, transport })),
    /** Take an address off the waitlist */
    removeFromWaitlist: (id: string, options?: RequestOptions): Promise<void> =>
      operations.removeFromWaitlist(id, { ...options, transport }),
    /**
     * Admit from the waitlist
     *
     * A verified user is admitted and told by mail. Any other address gets an invite.
     */
    admitFromWaitlist: (id: string, options?: RequestOptions): Promise<Admission> =>
      operations.admitFromWaitlist(id, { ...options, transport }),
    /** List the open invites that operators sent */
    listInvites: (params?: ListPlatformInvitesParams, options?: RequestOptions): PagePromise<PlatformInviteList> =>
      paginate((cursor) => operations.listPlatformInvites(withCursor(params, cursor), { ...options, transport })),
    /**
     * Invite someone to the platform
     *
     * It replaces an earlier invite to that address.
     */
    invite: (body: EmailAddressInput, options?: RequestOptions): Promise<Invite> =>
      operations.inviteToPlatform(body, { ...options, transport }),
    /** Withdraw an invite */
    withdrawInvite: (id: string, options?: RequestOptions): Promise<void> =>
      operations.withdrawPlatformInvite(id, { ...options, transport }),
    /** Search users and organizations */
    searchAccounts: (params?: SearchAccountsParams, options?: RequestOptions): PagePromise<ManagedAccountList> =>
      paginate((cursor) => operations.searchAccounts(withCursor(params, cursor), { ...options, transport })),
    /**
     * Disable an account
     *
     * Its sign-ins, tokens and keys stop at once, and its assets take no new requests. Its licensees keep their rights.
     */
    disableAccount: (id: string, body: AccountDisabling, options?: RequestOptions): Promise<ManagedAccount> =>
      operations.disableAccount(id, body, { ...options, transport }),
    /** Enable an account again */
    enableAccount: (id: string, options?: RequestOptions): Promise<ManagedAccount> =>
      operations.enableAccount(id, { ...options, transport }),
    /**
     * Turn off a user's two-step sign-in
     *
     * For someone who has lost both their app and their recovery codes. It ends their logins and mails them. An operator cannot do this to their own account.
     */
    resetTwoStep: (id: string, options?: RequestOptions): Promise<ManagedAccount> =>
      operations.resetTwoStep(id, { ...options, transport }),
    /**
     * Give or take the operator's role
     *
     * One operator always remains.
     */
    setPlatformRole: (id: string, body: PlatformRoleInput, options?: RequestOptions): Promise<ManagedAccount> =>
      operations.setPlatformRole(id, body, { ...options, transport }),
    /**
     * Change the feature flags
     *
     * Flags that are left out stay as they are. Any call, even an empty one, marks the flags as reviewed.
     */
    updateFlags: (body: FlagChanges, options?: RequestOptions): Promise<Flags> =>
      operations.updateFlags(body, { ...options, transport }),
    /**
     * Replace the list of use cases
     *
     * Assets and projects keep a use case that is no longer listed.
     */
    setUseCases: (body: UseCaseList, options?: RequestOptions): Promise<UseCaseList> =>
      operations.setUseCases(body, { ...options, transport }),
    /**
     * Publish a new revision of the default terms
     *
     * What was accepted before stays as it was.
     */
    reviseDefaultTerms: (body: DefaultTermsInput, options?: RequestOptions): Promise<TermsOfService> =>
      operations.reviseDefaultTerms(body, { ...options, transport }),
    /** List the jobs that failed for good */
    listFailedJobs: (params?: ListFailedJobsParams, options?: RequestOptions): PagePromise<FailedJobList> =>
      paginate((cursor) => operations.listFailedJobs(withCursor(params, cursor), { ...options, transport })),
    /** Dismiss a failed job */
    dismissFailedJob: (id: string, options?: RequestOptions): Promise<void> =>
      operations.dismissFailedJob(id, { ...options, transport }),
    /** Run a failed job again */
    retryFailedJob: (id: string, options?: RequestOptions): Promise<void> =>
      operations.retryFailedJob(id, { ...options, transport }),
    /** List the uploads that match another owner's asset */
    listFlaggedUploads: (params?: ListFlaggedUploadsParams, options?: RequestOptions): PagePromise<FlaggedUploadList> =>
      paginate((cursor) => operations.listFlaggedUploads(withCursor(params, cursor), { ...options, transport })),
    /**
     * Dismiss a flagged upload
     *
     * Neither owner is told.
     */
    dismissFlaggedUpload: (id: string, options?: RequestOptions): Promise<void> =>
      operations.dismissFlaggedUpload(id, { ...options, transport }),
    /** Reopen a dismissed flagged upload */
    reopenFlaggedUpload: (id: string, options?: RequestOptions): Promise<void> =>
      operations.reopenFlaggedUpload(id, { ...options, transport }),
    /** Get the daily counts of visits, sign-ins and page views */
    getAnalytics: (params?: GetAnalyticsParams, options?: RequestOptions): Promise<Analytics> =>
      operations.getAnalytics(params, { ...options, transport }),
    /** See how records are reaching the chain */
    getChainStatus: (options?: RequestOptions): Promise<ChainStatus> =>
      operations.getChainStatus({ ...options, transport }),
    /** List the suspended assets */
    listSuspendedAssets: (
      params?: ListSuspendedAssetsParams,
      options?: RequestOptions,
    ): PagePromise<SuspendedAssetList> =>
      paginate((cursor) => operations.listSuspendedAssets(withCursor(params, cursor), { ...options, transport })),
    /**
     * Suspend an asset
     *
     * It leaves the marketplace, and all entitlement to it stops at once.
     */
    suspendAsset: (assetId: string, body: SuspensionInput, options?: RequestOptions): Promise<SuspendedAsset> =>
      operations.suspendAsset(assetId, body, { ...options, transport }),
    /** Lift a suspension */
    reinstateAsset: (assetId: string, options?: RequestOptions): Promise<void> =>
      operations.reinstateAsset(assetId, { ...options, transport }),
  },
  /** Changes as they happen. */
  events: {
    /**
     * List the account's events in order
     *
     * The events that webhooks send, with the same ids and bodies, as far as your permissions reach. It holds all that had happened when you asked. An event never appears before one that you have already read, so the last `position` is all that you need to keep. Events are kept for as long as the account, so no position is too old. One that the log has not reached, as after a backup was restored, gets 409.
     */
    list: (params?: ListAccountEventsParams, options?: RequestOptions): PagePromise<AccountEventList> =>
      paginate((cursor) => operations.listAccountEvents(withCursor(params, cursor), { ...options, transport })),
  },
  /** What the signed-in person is told. */
  notifications: {
    /**
     * List your notifications
     *
     * Newest first, for your personal account and your organization alike.
     */
    list: (params?: ListNotificationsParams, options?: RequestOptions): PagePromise<NotificationList> =>
      paginate((cursor) => operations.listNotifications(withCursor(params, cursor), { ...options, transport })),
    /** Count your unread notifications */
    getUnreadCount: (options?: RequestOptions): Promise<UnreadCount> =>
      operations.getUnreadCount({ ...options, transport }),
    /** Mark all your notifications as read */
    markAllRead: (options?: RequestOptions): Promise<void> =>
      operations.markAllNotificationsRead({ ...options, transport }),
    /** Mark a notification as read */
    markRead: (id: string, options?: RequestOptions): Promise<UserNotification> =>
      operations.markNotificationRead(id, { ...options, transport }),
    /** List which kinds also come by mail */
    listPreferences: (options?: RequestOptions): PagePromise<NotificationPreferenceList> =>
      wholeList(operations.listNotificationPreferences({ ...options, transport })),
    /** Choose whether a kind also comes by mail */
    setPreference: (
      kind: NotificationKind,
      body: NotificationPreferenceInput,
      options?: RequestOptions,
    ): Promise<NotificationPreference> => operations.setNotificationPreference(kind, body, { ...options, transport }),
  },
  /** Copies of an account's assets, and whether they are authorized. */
  findings: {
    /** List the account's findings */
    list: (params?: ListFindingsParams, options?: RequestOptions): PagePromise<FindingList> =>
      paginate((cursor) => operations.listFindings(withCursor(params, cursor), { ...options, transport })),
    /**
     * Record a finding
     *
     * If a finding already names one of these assets at this address, that one is brought up to date instead. An account holds up to 50,000.
     */
    create: (body: NewFinding, options?: RequestOptions): Promise<Finding> =>
      operations.createFinding(body, { ...options, transport }),
    /** Count the findings */
    getSummary: (params?: GetFindingSummaryParams, options?: RequestOptions): Promise<FindingSummary> =>
      operations.getFindingSummary(params, { ...options, transport }),
    /**
     * Get a link to the findings as CSV
     *
     * The file can be imported again.
     */
    getCsvLink: (params?: GetFindingsCsvLinkParams, options?: RequestOptions): Promise<SignedLink> =>
      operations.getFindingsCsvLink(params, { ...options, transport }),
    /**
     * Search an address or a file for the account's assets, and record the copies
     *
     * Each copy with the verdict `match` becomes a finding, or brings a known one up to date.
     */
    scan: (body: NewFindingScan, options?: RequestOptions): Promise<FindingScan> =>
      operations.scanForFindings(body, { ...options, transport }),
    /**
     * Import findings from a spreadsheet
     *
     * A row for a known copy brings its finding up to date, so a second import changes nothing.
     */
    import: (body: NewFindingImport, options?: RequestOptions): Promise<FindingImport> =>
      operations.importFindings(body, { ...options, transport }),
    /** See what importing a spreadsheet would change */
    previewImport: (body: NewFindingImport, options?: RequestOptions): Promise<FindingImport> =>
      operations.previewFindingImport(body, { ...options, transport }),
    /** Get a finding */
    get: (id: string, options?: RequestOptions): Promise<Finding> =>
      operations.getFinding(id, { ...options, transport }),
    /**
     * Change a finding
     *
     * It gets 409 if another finding names one of its assets at its address.
     */
    update: (id: string, body: FindingChanges, options?: RequestOptions): Promise<Finding> =>
      operations.updateFinding(id, body, { ...options, transport }),
    /**
     * Delete a finding and its evidence
     *
     * A later scan or watch can find the copy again. Dismiss a finding to keep it away. One that has a takedown notice cannot be deleted.
     */
    delete: (id: string, options?: RequestOptions): Promise<void> =>
      operations.deleteFinding(id, { ...options, transport }),
    /**
     * Dismiss a finding
     *
     * It stays dismissed when it is seen again.
     */
    dismiss: (id: string, options?: RequestOptions): Promise<Finding> =>
      operations.dismissFinding(id, { ...options, transport }),
    /** Reopen a dismissed finding */
    reopen: (id: string, options?: RequestOptions): Promise<Finding> =>
      operations.reopenFinding(id, { ...options, transport }),
    /**
     * Override a finding's verdict
     *
     * It holds whatever becomes of the licenses, until it is cleared or the address changes.
     */
    override: (id: string, body: FindingOverrideInput, options?: RequestOptions): Promise<Finding> =>
      operations.overrideFinding(id, body, { ...options, transport }),
    /** Let the licenses decide again */
    clearOverride: (id: string, options?: RequestOptions): Promise<Finding> =>
      operations.clearFindingOverride(id, { ...options, transport }),
    /** Get a link to a finding's evidence */
    getEvidenceLink: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getFindingEvidenceLink(id, { ...options, transport }),
    /**
     * Revoke what authorizes a finding
     *
     * It revokes on every license that authorizes the assets at this place, or on none, and cannot be undone. With `assetId` it is for that asset alone.
     */
    revoke: (id: string, body: NewFindingRevocation, options?: RequestOptions): Promise<FindingRevocation> =>
      operations.revokeFinding(id, body, { ...options, transport }),
    /** See what revoking a finding would end */
    previewRevocation: (
      id: string,
      params?: PreviewFindingRevocationParams,
      options?: RequestOptions,
    ): Promise<FindingRevocation> => operations.previewFindingRevocation(id, params, { ...options, transport }),
    /**
     * Offer a license to whoever published a copy
     *
     * The answer holds a single-use link, which Licet does not send. A license that takes the offer up gets the finding's address as a Proposed location.
     */
    offerLicense: (id: string, body: NewFindingOffer, options?: RequestOptions): Promise<Offer> =>
      operations.offerFindingLicense(id, body, { ...options, transport }),
  },
  /** Pages, feeds and sitemaps that are searched for copies on a schedule. */
  watches: {
    /** List the account's watches */
    list: (params?: ListWatchesParams, options?: RequestOptions): PagePromise<WatchList> =>
      paginate((cursor) => operations.listWatches(withCursor(params, cursor), { ...options, transport })),
    /**
     * Watch a page, a feed or a sitemap
     *
     * It is checked at once, and then daily unless you say otherwise. Copies of your assets become findings. An account holds up to 100.
     */
    create: (body: NewWatch, options?: RequestOptions): Promise<Watch> =>
      operations.createWatch(body, { ...options, transport }),
    /** Get a watch */
    get: (id: string, options?: RequestOptions): Promise<Watch> => operations.getWatch(id, { ...options, transport }),
    /** Change, pause or resume a watch */
    update: (id: string, body: WatchChanges, options?: RequestOptions): Promise<Watch> =>
      operations.updateWatch(id, body, { ...options, transport }),
    /**
     * Delete a watch
     *
     * Its findings stay.
     */
    delete: (id: string, options?: RequestOptions): Promise<void> =>
      operations.deleteWatch(id, { ...options, transport }),
    /**
     * Check a watch now
     *
     * All of its pages are looked at again, in the background. A paused watch gets 409.
     */
    check: (id: string, options?: RequestOptions): Promise<Watch> =>
      operations.checkWatch(id, { ...options, transport }),
  },
  /** Notices under the DMCA, for a person to sign and send. */
  takedowns: {
    /**
     * See what a takedown notice for a finding would start from
     *
     * The sender is that of your last notice, and the recipient that of the last notice for the same site.
     */
    getDraft: (id: string, params?: GetTakedownDraftParams, options?: RequestOptions): Promise<TakedownDraft> =>
      operations.getTakedownDraft(id, params, { ...options, transport }),
    /**
     * Prepare a takedown notice for a finding
     *
     * Licet neither signs nor sends it. Answers 409 for a finding that is authorized or has no address.
     */
    prepare: (id: string, body: NewTakedown, options?: RequestOptions): Promise<Takedown> =>
      operations.prepareTakedown(id, body, { ...options, transport }),
    /** List the account's takedown notices */
    list: (params?: ListTakedownsParams, options?: RequestOptions): PagePromise<TakedownList> =>
      paginate((cursor) => operations.listTakedowns(withCursor(params, cursor), { ...options, transport })),
    /** Get a takedown notice */
    get: (id: string, options?: RequestOptions): Promise<Takedown> =>
      operations.getTakedown(id, { ...options, transport }),
    /** Delete a notice that was never sent */
    delete: (id: string, options?: RequestOptions): Promise<void> =>
      operations.deleteTakedown(id, { ...options, transport }),
    /**
     * Record what became of a notice
     *
     * `date` is the day on which it happened, by default today in UTC. A step cannot be changed or removed.
     */
    addStep: (id: string, body: NewTakedownStep, options?: RequestOptions): Promise<Takedown> =>
      operations.addTakedownStep(id, body, { ...options, transport }),
    /** Get a link to a notice as a file */
    getNoticeLink: (id: string, params?: GetTakedownNoticeLinkParams, options?: RequestOptions): Promise<SignedLink> =>
      operations.getTakedownNoticeLink(id, params, { ...options, transport }),
  },
  /** Records anchored on a chain. */
  ledger: {
    /** Get the chain, registry and signer */
    get: (options?: RequestOptions): Promise<Ledger> => operations.getLedger({ ...options, transport }),
    /** Look up a Trace ID */
    getRecord: (hash: ChainHash, options?: RequestOptions): Promise<LedgerRecord> =>
      operations.getLedgerRecord(hash, { ...options, transport }),
    /**
     * Get the certificate of any one record
     *
     * For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
     */
    getCertificate: (hash: ChainHash, options?: RequestOptions): Promise<Certificate> =>
      operations.getRecordCertificate(hash, { ...options, transport }),
    /**
     * Get a link to a record's certificate, as a file
     *
     * For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
     */
    getCertificateLink: (
      hash: ChainHash,
      params?: GetCertificateLinkParams,
      options?: RequestOptions,
    ): Promise<SignedLink> => operations.getCertificateLink(hash, params, { ...options, transport }),
    /**
     * Check a certificate
     *
     * A certificate that does not hold is answered with 200 too. The file is not kept.
     */
    verifyCertificate: (body: CertificateFile, options?: RequestOptions): Promise<CertificateCheck> =>
      operations.verifyCertificate(body, { ...options, transport }),
  },
  /** Balances, drafts and renewal, and the month across all licenses. */
  royalties: {
    /** Get a license's balances, draft statements and threshold progress */
    get: (id: string, options?: RequestOptions): Promise<LicenseRoyalties> =>
      operations.getLicenseRoyalties(id, { ...options, transport }),
    /**
     * Get a month across all your licenses
     *
     * It has each license with a statement or a draft for the month, and each that still owes for an earlier one. An account with more than 10,000 licenses under contract gets 413.
     */
    getMonthClose: (params?: GetMonthCloseParams, options?: RequestOptions): Promise<MonthClose> =>
      operations.getMonthClose(params, { ...options, transport }),
    /** Get a link to a month across all your licenses as CSV */
    getMonthCloseCsvLink: (params?: GetMonthCloseCsvLinkParams, options?: RequestOptions): Promise<SignedLink> =>
      operations.getMonthCloseCsvLink(params, { ...options, transport }),
  },
  /** What a license owes for each month. */
  statements: {
    /**
     * List a license's statements
     *
     * The newest month first.
     */
    list: (id: string, params?: ListStatementsParams, options?: RequestOptions): PagePromise<StatementList> =>
      paginate((cursor) => operations.listStatements(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Confirm that a month is fully reported
     *
     * For the licensee, once the month or the license has ended, also if there was no revenue. It issues the month's statements at once. If they are already issued they stay as they are, and the confirmation is noted. Confirming again changes nothing.
     */
    confirm: (id: string, body: MonthConfirmation, options?: RequestOptions): PagePromise<StatementList> =>
      wholeList(operations.confirmMonth(id, body, { ...options, transport })),
    /** Get a statement */
    get: (id: string, options?: RequestOptions): Promise<Statement> =>
      operations.getStatement(id, { ...options, transport }),
    /** Get a link to a statement as a PDF */
    getPdfLink: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getStatementPdfLink(id, { ...options, transport }),
    /** Get a link to a statement as CSV */
    getCsvLink: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getStatementCsvLink(id, { ...options, transport }),
  },
  /** What licensors have received. */
  payments: {
    /**
     * List a license's payments
     *
     * The latest to be recorded first, with those that were reversed.
     */
    list: (id: string, params?: ListPaymentsParams, options?: RequestOptions): PagePromise<PaymentList> =>
      paginate((cursor) => operations.listPayments(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Record a payment
     *
     * For the licensor, from contract approval on, also after the license has ended. It may be more or less than is due. No money moves.
     */
    record: (id: string, body: NewPayment, options?: RequestOptions): Promise<Payment> =>
      operations.recordPayment(id, body, { ...options, transport }),
    /** Reverse a payment that was recorded by mistake */
    reverse: (id: string, paymentId: Id, body: PaymentReversal, options?: RequestOptions): Promise<Payment> =>
      operations.reversePayment(id, paymentId, body, { ...options, transport }),
  },
  /** Who did what and when, in trails that only grow. */
  audit: {
    /**
     * List a license's audit trail, newest first
     *
     * Both parties get the same trail.
     */
    listForLicense: (
      id: string,
      params?: ListLicenseAuditParams,
      options?: RequestOptions,
    ): PagePromise<AuditEntryList> =>
      paginate((cursor) => operations.listLicenseAudit(id, withCursor(params, cursor), { ...options, transport })),
    /**
     * Get a link to a license's audit trail as CSV
     *
     * It has every entry, oldest first, with all that is needed to work out the hashes again.
     */
    getCsvLinkForLicense: (id: string, options?: RequestOptions): Promise<SignedLink> =>
      operations.getLicenseAuditCsvLink(id, { ...options, transport }),
    /**
     * Check a license's audit trail
     *
     * Works out every hash again, and compares each entry with its seal and its event.
     */
    verifyForLicense: (
      id: string,
      params?: VerifyLicenseAuditParams,
      options?: RequestOptions,
    ): Promise<AuditVerification> => operations.verifyLicenseAudit(id, params, { ...options, transport }),
    /**
     * List your account's audit trail, newest first
     *
     * It is for admins, since it covers members and keys too.
     */
    listForAccount: (params?: ListAccountAuditParams, options?: RequestOptions): PagePromise<AuditEntryList> =>
      paginate((cursor) => operations.listAccountAudit(withCursor(params, cursor), { ...options, transport })),
    /**
     * Get a link to your account's audit trail as CSV
     *
     * It has every entry, oldest first, with all that is needed to work out the hashes again.
     */
    getCsvLinkForAccount: (options?: RequestOptions): Promise<SignedLink> =>
      operations.getAccountAuditCsvLink({ ...options, transport }),
    /**
     * Check your account's audit trail
     *
     * Works out every hash again, and compares each entry with its seal and its event.
     */
    verifyForAccount: (params?: VerifyAccountAuditParams, options?: RequestOptions): Promise<AuditVerification> =>
      operations.verifyAccountAudit(params, { ...options, transport }),
  },
  /** Invites and the waitlist. */
  admission: {
    /**
     * Join the waitlist
     *
     * Answers alike for any address.
     */
    joinWaitlist: (body: EmailAddressInput, options?: RequestOptions): Promise<Acknowledgement> =>
      operations.joinWaitlist(body, { ...options, transport }),
    /**
     * See what a mailed invite offers
     *
     * Does not use the token up.
     */
    lookupInvite: (body: MailedTokenInput, options?: RequestOptions): Promise<Invite> =>
      operations.lookupInvite(body, { ...options, transport }),
    /**
     * Accept an invite to your address
     *
     * For a user who already has an account. Others pass the token to `POST /auth/register`.
     */
    acceptInvite: (body: MailedTokenInput, options?: RequestOptions): Promise<CurrentUser> =>
      operations.acceptInvite(body, { ...options, transport }),
  },
});

export type Resources = ReturnType<typeof createResources>;
