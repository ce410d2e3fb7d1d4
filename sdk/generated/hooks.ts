// Generated from openapi/ by `npm run generate`. Do not edit.

import type {
  InfiniteData,
  QueryKey,
  UseInfiniteQueryResult,
  UseMutationResult,
  UseQueryResult,
} from '@tanstack/react-query';
import type { LicetError } from '../src/errors';
import {
  type InfiniteQueryHookOptions,
  keyOf,
  type MutationHookOptions,
  type QueryHookOptions,
  usePages,
  useRead,
  useWrite,
} from '../src/hooks';
import { withCursor } from '../src/pagination';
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

/** The cache key of `useGetHealth`. */
export const getHealthQueryKey = (): QueryKey => keyOf(`/health`);

/**
 * Check that the server is ready
 *
 * Answers 503 while the server starts or stops, and while its database does not answer.
 */
export const useGetHealth = <Data = Health,>(
  options?: QueryHookOptions<Health, Data>,
): UseQueryResult<Data, LicetError> => useRead(getHealthQueryKey(), [], (call) => operations.getHealth(call), options);

/** The cache key of `useGetLiveness`. */
export const getLivenessQueryKey = (): QueryKey => keyOf(`/health/live`);

/**
 * Check that the server's process is alive
 *
 * Answers 200 whatever the state of the database and the other parts, and also during start-up.
 */
export const useGetLiveness = <Data = Health,>(
  options?: QueryHookOptions<Health, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLivenessQueryKey(), [], (call) => operations.getLiveness(call), options);

/** The cache key of `useGetContract`. */
export const getContractQueryKey = (): QueryKey => keyOf(`/openapi.json`);

/** Get this contract */
export const useGetContract = <Data = GetContract200,>(
  options?: QueryHookOptions<GetContract200, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getContractQueryKey(), [], (call) => operations.getContract(call), options);

/** The cache key of `useGetConfiguration`. */
export const getConfigurationQueryKey = (): QueryKey => keyOf(`/configuration`);

/** Get the use cases, flags, formats and limits */
export const useGetConfiguration = <Data = ServerConfiguration,>(
  options?: QueryHookOptions<ServerConfiguration, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getConfigurationQueryKey(), [], (call) => operations.getConfiguration(call), options);

/**
 * Create a user account
 *
 * Mails a link that verifies the address, unless an `invite` for it is given. Answers alike whether or not the address already has an account.
 */
export const useRegister = <Context = unknown,>(
  options?: MutationHookOptions<Acknowledgement, { data: Registration }, Context>,
): UseMutationResult<Acknowledgement, LicetError, { data: Registration }, Context> =>
  useWrite('register', (call, { data }) => operations.register(data, call), options);

/**
 * Sign in
 *
 * Also sets the httpOnly cookie that `POST /auth/refresh` takes. With two-step sign-in on, the right password without a `code` answers 401 `code-required`.
 */
export const useLogin = <Context = unknown,>(
  options?: MutationHookOptions<Session, { data: Credentials }, Context>,
): UseMutationResult<Session, LicetError, { data: Credentials }, Context> =>
  useWrite('login', (call, { data }) => operations.login(data, call), options);

/**
 * Trade the refresh cookie for a new access token
 *
 * The cookie is replaced each time. Sending one that was already used ends that login.
 */
export const useRefreshSession = <Context = unknown,>(
  options?: MutationHookOptions<Session, void, Context>,
): UseMutationResult<Session, LicetError, void, Context> =>
  useWrite('refreshSession', (call) => operations.refreshSession(call), options);

/**
 * Sign out
 *
 * Ends the login that the token belongs to, with its refresh cookie.
 */
export const useLogout = <Context = unknown,>(
  options?: MutationHookOptions<void, void, Context>,
): UseMutationResult<void, LicetError, void, Context> => useWrite('logout', (call) => operations.logout(call), options);

/** The cache key of `useGetCurrentUser`. */
export const getCurrentUserQueryKey = (): QueryKey => keyOf(`/me`);

/** Get the signed-in user */
export const useGetCurrentUser = <Data = CurrentUser,>(
  options?: QueryHookOptions<CurrentUser, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getCurrentUserQueryKey(), [], (call) => operations.getCurrentUser(call), options);

/**
 * Act as your organization or your personal account
 *
 * The login remembers the choice. Tokens that were issued before keep their account.
 */
export const useSwitchAccount = <Context = unknown,>(
  options?: MutationHookOptions<Session, { data: AccountChoice }, Context>,
): UseMutationResult<Session, LicetError, { data: AccountChoice }, Context> =>
  useWrite('switchAccount', (call, { data }) => operations.switchAccount(data, call), options);

/**
 * Verify an address with a mailed token
 *
 * Also confirms a change of address. A verified user is admitted while seats remain.
 */
export const useVerifyEmail = <Context = unknown,>(
  options?: MutationHookOptions<Acknowledgement, { data: MailedTokenInput }, Context>,
): UseMutationResult<Acknowledgement, LicetError, { data: MailedTokenInput }, Context> =>
  useWrite('verifyEmail', (call, { data }) => operations.verifyEmail(data, call), options);

/**
 * Mail the verification link again
 *
 * Answers alike for any address.
 */
export const useResendVerification = <Context = unknown,>(
  options?: MutationHookOptions<Acknowledgement, { data: EmailAddressInput }, Context>,
): UseMutationResult<Acknowledgement, LicetError, { data: EmailAddressInput }, Context> =>
  useWrite('resendVerification', (call, { data }) => operations.resendVerification(data, call), options);

/**
 * Mail a link to reset a password
 *
 * Answers alike for any address.
 */
export const useRequestPasswordReset = <Context = unknown,>(
  options?: MutationHookOptions<Acknowledgement, { data: EmailAddressInput }, Context>,
): UseMutationResult<Acknowledgement, LicetError, { data: EmailAddressInput }, Context> =>
  useWrite('requestPasswordReset', (call, { data }) => operations.requestPasswordReset(data, call), options);

/**
 * Set a new password with a mailed token
 *
 * Ends every login of that user.
 */
export const useResetPassword = <Context = unknown,>(
  options?: MutationHookOptions<Acknowledgement, { data: PasswordReset }, Context>,
): UseMutationResult<Acknowledgement, LicetError, { data: PasswordReset }, Context> =>
  useWrite('resetPassword', (call, { data }) => operations.resetPassword(data, call), options);

/** Change your display name */
export const useUpdateProfile = <Context = unknown,>(
  options?: MutationHookOptions<CurrentUser, { data: ProfileChanges }, Context>,
): UseMutationResult<CurrentUser, LicetError, { data: ProfileChanges }, Context> =>
  useWrite('updateProfile', (call, { data }) => operations.updateProfile(data, call), options);

/**
 * Change your password
 *
 * Ends your other logins.
 */
export const useChangePassword = <Context = unknown,>(
  options?: MutationHookOptions<CurrentUser, { data: PasswordChange }, Context>,
): UseMutationResult<CurrentUser, LicetError, { data: PasswordChange }, Context> =>
  useWrite('changePassword', (call, { data }) => operations.changePassword(data, call), options);

/**
 * Change your address
 *
 * Mails a link to the new address. The old one holds until that is followed.
 */
export const useChangeEmail = <Context = unknown,>(
  options?: MutationHookOptions<Acknowledgement, { data: EmailChange }, Context>,
): UseMutationResult<Acknowledgement, LicetError, { data: EmailChange }, Context> =>
  useWrite('changeEmail', (call, { data }) => operations.changeEmail(data, call), options);

/**
 * Export your data
 *
 * Makes a JSON file of what we hold on you and your personal account, whichever account you act as. It holds no password, key or token.
 */
export const useExportOwnData = <Context = unknown,>(
  options?: MutationHookOptions<SignedLink, void, Context>,
): UseMutationResult<SignedLink, LicetError, void, Context> =>
  useWrite('exportOwnData', (call) => operations.exportOwnData(call), options);

/**
 * Close your account for good
 *
 * Erases you and your personal account, but for the records of its licenses. Gets 409 while that account has a live license, while an organization still needs you as its admin, and for the last operator.
 */
export const useCloseAccount = <Context = unknown,>(
  options?: MutationHookOptions<void, { data: AccountClosing }, Context>,
): UseMutationResult<void, LicetError, { data: AccountClosing }, Context> =>
  useWrite('closeAccount', (call, { data }) => operations.closeAccount(data, call), options);

/** The cache key of `useListDevices`. */
export const listDevicesQueryKey = (params?: ListDevicesParams): QueryKey => keyOf(`/me/devices`, params);

/** List where you are signed in */
export const useListDevices = <Data = DeviceList,>(
  params?: ListDevicesParams,
  options?: QueryHookOptions<DeviceList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listDevicesQueryKey(params), [], (call) => operations.listDevices(params, call), options);

/** List where you are signed in */
export const useListDevicesInfinite = <Data = InfiniteData<DeviceList>,>(
  params?: ListDevicesParams,
  options?: InfiniteQueryHookOptions<DeviceList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listDevicesQueryKey(params),
    [],
    (call, cursor) => operations.listDevices(withCursor(params, cursor), call),
    options,
  );

/** End one of your logins */
export const useSignOutDevice = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('signOutDevice', (call, { id }) => operations.signOutDevice(id, call), options);

/**
 * Check whether you can take a username
 *
 * A name that you cannot take gets 400, with the reason as its `message`.
 */
export const useValidateUsername = <Context = unknown,>(
  options?: MutationHookOptions<UsernameAvailability, { data: UsernameInput }, Context>,
): UseMutationResult<UsernameAvailability, LicetError, { data: UsernameInput }, Context> =>
  useWrite('validateUsername', (call, { data }) => operations.validateUsername(data, call), options);

/** Set your username */
export const useUpdateUsername = <Context = unknown,>(
  options?: MutationHookOptions<CurrentUser, { data: UsernameInput }, Context>,
): UseMutationResult<CurrentUser, LicetError, { data: UsernameInput }, Context> =>
  useWrite('updateUsername', (call, { data }) => operations.updateUsername(data, call), options);

/**
 * Give the code after signing in with a provider
 *
 * Takes the cookie that the provider's callback set. After a password, give the code to `POST /auth/login` instead.
 */
export const useCompleteSignIn = <Context = unknown,>(
  options?: MutationHookOptions<Session, { data: TwoStepCodeInput }, Context>,
): UseMutationResult<Session, LicetError, { data: TwoStepCodeInput }, Context> =>
  useWrite('completeSignIn', (call, { data }) => operations.completeSignIn(data, call), options);

/** The cache key of `useListIdentities`. */
export const listIdentitiesQueryKey = (): QueryKey => keyOf(`/me/identities`);

/** List the linked sign-in providers */
export const useListIdentities = <Data = IdentityList,>(
  options?: QueryHookOptions<IdentityList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listIdentitiesQueryKey(), [], (call) => operations.listIdentities(call), options);

/**
 * Unlink a sign-in provider
 *
 * Refused for the user's only way in.
 */
export const useUnlinkIdentity = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: Id }, Context>,
): UseMutationResult<void, LicetError, { id: Id }, Context> =>
  useWrite('unlinkIdentity', (call, { id }) => operations.unlinkIdentity(id, call), options);

/** The cache key of `useGetTwoStep`. */
export const getTwoStepQueryKey = (): QueryKey => keyOf(`/me/two-step`);

/** Get the state of two-step sign-in */
export const useGetTwoStep = <Data = TwoStepStatus,>(
  options?: QueryHookOptions<TwoStepStatus, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getTwoStepQueryKey(), [], (call) => operations.getTwoStep(call), options);

/**
 * Get a secret for an authenticator app
 *
 * Nothing changes at sign-in until `POST /me/two-step/on` confirms it.
 */
export const useSetUpTwoStep = <Context = unknown,>(
  options?: MutationHookOptions<TwoStepSecret, { data: PasswordInput }, Context>,
): UseMutationResult<TwoStepSecret, LicetError, { data: PasswordInput }, Context> =>
  useWrite('setUpTwoStep', (call, { data }) => operations.setUpTwoStep(data, call), options);

/**
 * Turn two-step sign-in on
 *
 * Takes a code from the app that was just set up, and ends the user's other logins.
 */
export const useTurnOnTwoStep = <Context = unknown,>(
  options?: MutationHookOptions<RecoveryCodes, { data: TwoStepCodeInput }, Context>,
): UseMutationResult<RecoveryCodes, LicetError, { data: TwoStepCodeInput }, Context> =>
  useWrite('turnOnTwoStep', (call, { data }) => operations.turnOnTwoStep(data, call), options);

/** Turn two-step sign-in off */
export const useTurnOffTwoStep = <Context = unknown,>(
  options?: MutationHookOptions<TwoStepStatus, { data: PasswordAndCode }, Context>,
): UseMutationResult<TwoStepStatus, LicetError, { data: PasswordAndCode }, Context> =>
  useWrite('turnOffTwoStep', (call, { data }) => operations.turnOffTwoStep(data, call), options);

/** Replace the recovery codes */
export const useRegenerateRecoveryCodes = <Context = unknown,>(
  options?: MutationHookOptions<RecoveryCodes, { data: PasswordAndCode }, Context>,
): UseMutationResult<RecoveryCodes, LicetError, { data: PasswordAndCode }, Context> =>
  useWrite('regenerateRecoveryCodes', (call, { data }) => operations.regenerateRecoveryCodes(data, call), options);

/**
 * Create an organization
 *
 * The caller becomes its admin, and acts as it from the next sign-in or switch. A user belongs to one organization at most.
 */
export const useCreateOrganization = <Context = unknown,>(
  options?: MutationHookOptions<Organization, { data: NewOrganization }, Context>,
): UseMutationResult<Organization, LicetError, { data: NewOrganization }, Context> =>
  useWrite('createOrganization', (call, { data }) => operations.createOrganization(data, call), options);

/** The cache key of `useGetOrganization`. */
export const getOrganizationQueryKey = (id: string): QueryKey => keyOf(`/organizations/${id}`);

/**
 * Get your organization
 *
 * For its members, whichever account they act as. That holds for every call under this path.
 */
export const useGetOrganization = <Data = Organization,>(
  id: string,
  options?: QueryHookOptions<Organization, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getOrganizationQueryKey(id), [id], (call) => operations.getOrganization(id, call), options);

/** Change an organization's name or username */
export const useUpdateOrganization = <Context = unknown,>(
  options?: MutationHookOptions<Organization, { id: string; data: OrganizationChanges }, Context>,
): UseMutationResult<Organization, LicetError, { id: string; data: OrganizationChanges }, Context> =>
  useWrite('updateOrganization', (call, { id, data }) => operations.updateOrganization(id, data, call), options);

/**
 * Set an organization's logo
 *
 * Takes an uploaded PNG, JPEG, WebP or GIF of up to 10 MB, and fits it into a square of 256 pixels.
 */
export const useSetOrganizationLogo = <Context = unknown,>(
  options?: MutationHookOptions<Organization, { id: string; data: LogoInput }, Context>,
): UseMutationResult<Organization, LicetError, { id: string; data: LogoInput }, Context> =>
  useWrite('setOrganizationLogo', (call, { id, data }) => operations.setOrganizationLogo(id, data, call), options);

/** Remove an organization's logo */
export const useRemoveOrganizationLogo = <Context = unknown,>(
  options?: MutationHookOptions<Organization, { id: string }, Context>,
): UseMutationResult<Organization, LicetError, { id: string }, Context> =>
  useWrite('removeOrganizationLogo', (call, { id }) => operations.removeOrganizationLogo(id, call), options);

/** The cache key of `useListMembers`. */
export const listMembersQueryKey = (id: string, params?: ListMembersParams): QueryKey =>
  keyOf(`/organizations/${id}/members`, params);

/** List an organization's members */
export const useListMembers = <Data = MemberList,>(
  id: string,
  params?: ListMembersParams,
  options?: QueryHookOptions<MemberList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listMembersQueryKey(id, params), [id], (call) => operations.listMembers(id, params, call), options);

/** List an organization's members */
export const useListMembersInfinite = <Data = InfiniteData<MemberList>,>(
  id: string,
  params?: ListMembersParams,
  options?: InfiniteQueryHookOptions<MemberList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listMembersQueryKey(id, params),
    [id],
    (call, cursor) => operations.listMembers(id, withCursor(params, cursor), call),
    options,
  );

/**
 * Change a member's role
 *
 * The only admin cannot step down. An admin who does loses the invites that they sent.
 */
export const useUpdateMember = <Context = unknown,>(
  options?: MutationHookOptions<Member, { id: string; userId: Id; data: MemberChanges }, Context>,
): UseMutationResult<Member, LicetError, { id: string; userId: Id; data: MemberChanges }, Context> =>
  useWrite('updateMember', (call, { id, userId, data }) => operations.updateMember(id, userId, data, call), options);

/**
 * Remove a member
 *
 * They lose access at once, and the invites that they sent are withdrawn.
 */
export const useRemoveMember = <Context = unknown,>(
  options?: MutationHookOptions<MemberRemoval, { id: string; userId: Id }, Context>,
): UseMutationResult<MemberRemoval, LicetError, { id: string; userId: Id }, Context> =>
  useWrite('removeMember', (call, { id, userId }) => operations.removeMember(id, userId, call), options);

/**
 * Leave an organization
 *
 * The only admin cannot leave.
 */
export const useLeaveOrganization = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('leaveOrganization', (call, { id }) => operations.leaveOrganization(id, call), options);

/** The cache key of `useListMemberInvites`. */
export const listMemberInvitesQueryKey = (id: string, params?: ListMemberInvitesParams): QueryKey =>
  keyOf(`/organizations/${id}/invites`, params);

/** List an organization's open invites */
export const useListMemberInvites = <Data = MemberInviteList,>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: QueryHookOptions<MemberInviteList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listMemberInvitesQueryKey(id, params),
    [id],
    (call) => operations.listMemberInvites(id, params, call),
    options,
  );

/** List an organization's open invites */
export const useListMemberInvitesInfinite = <Data = InfiniteData<MemberInviteList>,>(
  id: string,
  params?: ListMemberInvitesParams,
  options?: InfiniteQueryHookOptions<MemberInviteList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listMemberInvitesQueryKey(id, params),
    [id],
    (call, cursor) => operations.listMemberInvites(id, withCursor(params, cursor), call),
    options,
  );

/**
 * Invite someone to an organization
 *
 * It replaces an earlier invite to that address.
 */
export const useInviteMember = <Context = unknown,>(
  options?: MutationHookOptions<Invite, { id: string; data: NewMemberInvite }, Context>,
): UseMutationResult<Invite, LicetError, { id: string; data: NewMemberInvite }, Context> =>
  useWrite('inviteMember', (call, { id, data }) => operations.inviteMember(id, data, call), options);

/** Withdraw an invite */
export const useWithdrawMemberInvite = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string; inviteId: Id }, Context>,
): UseMutationResult<void, LicetError, { id: string; inviteId: Id }, Context> =>
  useWrite(
    'withdrawMemberInvite',
    (call, { id, inviteId }) => operations.withdrawMemberInvite(id, inviteId, call),
    options,
  );

/**
 * Move your personal assets into your organization
 *
 * All of them move or none does. An asset under a live license answers 409. It cannot be undone.
 */
export const useMoveAssets = <Context = unknown,>(
  options?: MutationHookOptions<AssetList, { id: string; data: AssetMove }, Context>,
): UseMutationResult<AssetList, LicetError, { id: string; data: AssetMove }, Context> =>
  useWrite('moveAssets', (call, { id, data }) => operations.moveAssets(id, data, call), options);

/** The cache key of `useListApiKeys`. */
export const listApiKeysQueryKey = (params?: ListApiKeysParams): QueryKey => keyOf(`/api-keys`, params);

/**
 * List the account's API keys
 *
 * Revoked keys are left out.
 */
export const useListApiKeys = <Data = ApiKeyList,>(
  params?: ListApiKeysParams,
  options?: QueryHookOptions<ApiKeyList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listApiKeysQueryKey(params), [], (call) => operations.listApiKeys(params, call), options);

/**
 * List the account's API keys
 *
 * Revoked keys are left out.
 */
export const useListApiKeysInfinite = <Data = InfiniteData<ApiKeyList>,>(
  params?: ListApiKeysParams,
  options?: InfiniteQueryHookOptions<ApiKeyList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listApiKeysQueryKey(params),
    [],
    (call, cursor) => operations.listApiKeys(withCursor(params, cursor), call),
    options,
  );

/**
 * Make an API key
 *
 * It belongs to the account that you act as. Without `expiresAt` it lasts until it is revoked.
 */
export const useCreateApiKey = <Context = unknown,>(
  options?: MutationHookOptions<ApiKeyWithSecret, { data: NewApiKey }, Context>,
): UseMutationResult<ApiKeyWithSecret, LicetError, { data: NewApiKey }, Context> =>
  useWrite('createApiKey', (call, { data }) => operations.createApiKey(data, call), options);

/** The cache key of `useGetCurrentApiKey`. */
export const getCurrentApiKeyQueryKey = (): QueryKey => keyOf(`/me/api-key`);

/** Describe the API key that makes this call */
export const useGetCurrentApiKey = <Data = ApiKey,>(
  options?: QueryHookOptions<ApiKey, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getCurrentApiKeyQueryKey(), [], (call) => operations.getCurrentApiKey(call), options);

/**
 * Revoke an API key
 *
 * It stops at once, and so do the links that were made with it.
 */
export const useRevokeApiKey = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('revokeApiKey', (call, { id }) => operations.revokeApiKey(id, call), options);

/** The cache key of `useListWebhooks`. */
export const listWebhooksQueryKey = (params?: ListWebhooksParams): QueryKey => keyOf(`/webhooks`, params);

/** List the account's webhooks */
export const useListWebhooks = <Data = WebhookList,>(
  params?: ListWebhooksParams,
  options?: QueryHookOptions<WebhookList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listWebhooksQueryKey(params), [], (call) => operations.listWebhooks(params, call), options);

/** List the account's webhooks */
export const useListWebhooksInfinite = <Data = InfiniteData<WebhookList>,>(
  params?: ListWebhooksParams,
  options?: InfiniteQueryHookOptions<WebhookList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listWebhooksQueryKey(params),
    [],
    (call, cursor) => operations.listWebhooks(withCursor(params, cursor), call),
    options,
  );

/**
 * Add a webhook
 *
 * It belongs to the account that you act as, and is sent the events that happen from now on. An account holds up to 10.
 */
export const useCreateWebhook = <Context = unknown,>(
  options?: MutationHookOptions<WebhookWithSecret, { data: NewWebhook }, Context>,
): UseMutationResult<WebhookWithSecret, LicetError, { data: NewWebhook }, Context> =>
  useWrite('createWebhook', (call, { data }) => operations.createWebhook(data, call), options);

/** The cache key of `useGetWebhook`. */
export const getWebhookQueryKey = (id: string): QueryKey => keyOf(`/webhooks/${id}`);

/** Get a webhook */
export const useGetWebhook = <Data = Webhook,>(
  id: string,
  options?: QueryHookOptions<Webhook, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getWebhookQueryKey(id), [id], (call) => operations.getWebhook(id, call), options);

/**
 * Change, pause or resume a webhook
 *
 * Deliveries that still wait go to the new `url`.
 */
export const useUpdateWebhook = <Context = unknown,>(
  options?: MutationHookOptions<Webhook, { id: string; data: WebhookChanges }, Context>,
): UseMutationResult<Webhook, LicetError, { id: string; data: WebhookChanges }, Context> =>
  useWrite('updateWebhook', (call, { id, data }) => operations.updateWebhook(id, data, call), options);

/**
 * Delete a webhook
 *
 * Its delivery log goes with it.
 */
export const useDeleteWebhook = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('deleteWebhook', (call, { id }) => operations.deleteWebhook(id, call), options);

/**
 * Replace a webhook's secret
 *
 * During the overlap, deliveries are signed with this secret and the one before it. Any older one stops at once.
 */
export const useRotateWebhookSecret = <Context = unknown,>(
  options?: MutationHookOptions<WebhookWithSecret, { id: string; data: SecretRotation }, Context>,
): UseMutationResult<WebhookWithSecret, LicetError, { id: string; data: SecretRotation }, Context> =>
  useWrite('rotateWebhookSecret', (call, { id, data }) => operations.rotateWebhookSecret(id, data, call), options);

/**
 * Send a test event
 *
 * Sends `webhook.test` once, and waits for the answer. A paused webhook gets 409.
 */
export const useTestWebhook = <Context = unknown,>(
  options?: MutationHookOptions<WebhookDeliveryDetail, { id: string }, Context>,
): UseMutationResult<WebhookDeliveryDetail, LicetError, { id: string }, Context> =>
  useWrite('testWebhook', (call, { id }) => operations.testWebhook(id, call), options);

/**
 * Queue the failed deliveries again
 *
 * Each is tried for another three days. Test events are left out.
 */
export const useRetryWebhookDeliveries = <Context = unknown,>(
  options?: MutationHookOptions<Webhook, { id: string }, Context>,
): UseMutationResult<Webhook, LicetError, { id: string }, Context> =>
  useWrite('retryWebhookDeliveries', (call, { id }) => operations.retryWebhookDeliveries(id, call), options);

/** The cache key of `useListWebhookDeliveries`. */
export const listWebhookDeliveriesQueryKey = (id: string, params?: ListWebhookDeliveriesParams): QueryKey =>
  keyOf(`/webhooks/${id}/deliveries`, params);

/**
 * List a webhook's deliveries
 *
 * A delivery is kept for 30 days after its last change.
 */
export const useListWebhookDeliveries = <Data = WebhookDeliveryList,>(
  id: string,
  params?: ListWebhookDeliveriesParams,
  options?: QueryHookOptions<WebhookDeliveryList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listWebhookDeliveriesQueryKey(id, params),
    [id],
    (call) => operations.listWebhookDeliveries(id, params, call),
    options,
  );

/**
 * List a webhook's deliveries
 *
 * A delivery is kept for 30 days after its last change.
 */
export const useListWebhookDeliveriesInfinite = <Data = InfiniteData<WebhookDeliveryList>,>(
  id: string,
  params?: ListWebhookDeliveriesParams,
  options?: InfiniteQueryHookOptions<WebhookDeliveryList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listWebhookDeliveriesQueryKey(id, params),
    [id],
    (call, cursor) => operations.listWebhookDeliveries(id, withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetWebhookDelivery`. */
export const getWebhookDeliveryQueryKey = (id: string, deliveryId: Id): QueryKey =>
  keyOf(`/webhooks/${id}/deliveries/${deliveryId}`);

/** Get a delivery with its requests and answers */
export const useGetWebhookDelivery = <Data = WebhookDeliveryDetail,>(
  id: string,
  deliveryId: Id,
  options?: QueryHookOptions<WebhookDeliveryDetail, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getWebhookDeliveryQueryKey(id, deliveryId),
    [id, deliveryId],
    (call) => operations.getWebhookDelivery(id, deliveryId, call),
    options,
  );

/**
 * Send a delivery again
 *
 * Sends the same id and body once, and waits for the answer. A paused webhook gets 409.
 */
export const useReplayWebhookDelivery = <Context = unknown,>(
  options?: MutationHookOptions<WebhookDeliveryDetail, { id: string; deliveryId: Id }, Context>,
): UseMutationResult<WebhookDeliveryDetail, LicetError, { id: string; deliveryId: Id }, Context> =>
  useWrite(
    'replayWebhookDelivery',
    (call, { id, deliveryId }) => operations.replayWebhookDelivery(id, deliveryId, call),
    options,
  );

/**
 * Upload a file
 *
 * Put the `path` that it answers into an asset or a contract. An upload that is not used within 24 hours is deleted. A file over a limit gets 413, with the code `too-large` or `storage-limit`. Send large files to `/files/uploads`.
 */
export const useUploadFile = <Context = unknown,>(
  options?: MutationHookOptions<UploadedFile, { data: FileUpload }, Context>,
): UseMutationResult<UploadedFile, LicetError, { data: FileUpload }, Context> =>
  useWrite('uploadFile', (call, { data }) => operations.uploadFile(data, call), options);

/**
 * Cancel an unfinished upload
 *
 * Deletes its bytes and frees its room in the account.
 */
export const useCancelUpload = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('cancelUpload', (call, { id }) => operations.cancelUpload(id, call), options);

/** The cache key of `useGetUploadStatus`. */
export const getUploadStatusQueryKey = (id: string): QueryKey => keyOf(`/files/uploads/${id}/status`);

/** Get the state of a resumable upload */
export const useGetUploadStatus = <Data = ResumableUpload,>(
  id: string,
  options?: QueryHookOptions<ResumableUpload, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getUploadStatusQueryKey(id), [id], (call) => operations.getUploadStatus(id, call), options);

/**
 * Finish a resumable upload
 *
 * Answers at once. Repeat it until `status` is `Finished`; `file` is then what `POST /files/upload` would have answered. After a 5xx the bytes are still there, and the next call tries again.
 */
export const useFinishUpload = <Context = unknown,>(
  options?: MutationHookOptions<ResumableUpload, { id: string }, Context>,
): UseMutationResult<ResumableUpload, LicetError, { id: string }, Context> =>
  useWrite('finishUpload', (call, { id }) => operations.finishUpload(id, call), options);

/** The cache key of `useGetStorageUsage`. */
export const getStorageUsageQueryKey = (): QueryKey => keyOf(`/files/usage`);

/** Get the account's use of storage */
export const useGetStorageUsage = <Data = StorageUsage,>(
  options?: QueryHookOptions<StorageUsage, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getStorageUsageQueryKey(), [], (call) => operations.getStorageUsage(call), options);

/** The cache key of `useGetOwnedMediaLink`. */
export const getOwnedMediaLinkQueryKey = (mediaId: string): QueryKey => keyOf(`/files/media/${mediaId}`);

/** Get a link to a file of an asset that you own */
export const useGetOwnedMediaLink = <Data = SignedLink,>(
  mediaId: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getOwnedMediaLinkQueryKey(mediaId),
    [mediaId],
    (call) => operations.getOwnedMediaLink(mediaId, call),
    options,
  );

/** The cache key of `useGetAssetMediaLink`. */
export const getAssetMediaLinkQueryKey = (assetId: string, mediaId: string): QueryKey =>
  keyOf(`/files/asset/${assetId}/media/${mediaId}`);

/**
 * Get a link to an asset's file
 *
 * For its owner, and for a licensee with `production` entitlement.
 */
export const useGetAssetMediaLink = <Data = SignedLink,>(
  assetId: string,
  mediaId: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getAssetMediaLinkQueryKey(assetId, mediaId),
    [assetId, mediaId],
    (call) => operations.getAssetMediaLink(assetId, mediaId, call),
    options,
  );

/** The cache key of `useGetLicensedMediaLink`. */
export const getLicensedMediaLinkQueryKey = (licenseId: string, mediaId: string): QueryKey =>
  keyOf(`/files/v2/licenses/${licenseId}/media/${mediaId}`);

/**
 * Get a link to a licensed file
 *
 * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
 */
export const useGetLicensedMediaLink = <Data = SignedLink,>(
  licenseId: string,
  mediaId: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getLicensedMediaLinkQueryKey(licenseId, mediaId),
    [licenseId, mediaId],
    (call) => operations.getLicensedMediaLink(licenseId, mediaId, call),
    options,
  );

/**
 * Start packing licensed assets into a ZIP
 *
 * It holds the licensed version of each asset's files, the credits and the terms. Every asset needs `evaluation` or `production` entitlement. A download holds up to 10,000 files and 50 GB, and is kept for 24 hours.
 */
export const usePrepareDownload = <Context = unknown,>(
  options?: MutationHookOptions<PreparedDownload, { data: DownloadRequest }, Context>,
): UseMutationResult<PreparedDownload, LicetError, { data: DownloadRequest }, Context> =>
  useWrite('prepareDownload', (call, { data }) => operations.prepareDownload(data, call), options);

/** The cache key of `useGetPreparedDownload`. */
export const getPreparedDownloadQueryKey = (id: string): QueryKey => keyOf(`/files/multi/${id}`);

/** Get the progress of a download */
export const useGetPreparedDownload = <Data = PreparedDownload,>(
  id: string,
  options?: QueryHookOptions<PreparedDownload, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getPreparedDownloadQueryKey(id), [id], (call) => operations.getPreparedDownload(id, call), options);

/** The cache key of `useGetPreparedDownloadLink`. */
export const getPreparedDownloadLinkQueryKey = (id: string): QueryKey => keyOf(`/files/multi/${id}/download`);

/**
 * Get a link to a download that is Ready
 *
 * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
 */
export const useGetPreparedDownloadLink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getPreparedDownloadLinkQueryKey(id), [id], (call) => operations.getPreparedDownloadLink(id, call), options);

/** The cache key of `useGetEmbeddedMetadata`. */
export const getEmbeddedMetadataQueryKey = (params?: GetEmbeddedMetadataParams): QueryKey =>
  keyOf(`/files/metadata`, params);

/**
 * Read the captions in an uploaded picture
 *
 * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
 */
export const useGetEmbeddedMetadata = <Data = EmbeddedMetadata,>(
  params: GetEmbeddedMetadataParams,
  options?: QueryHookOptions<EmbeddedMetadata, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getEmbeddedMetadataQueryKey(params), [], (call) => operations.getEmbeddedMetadata(params, call), options);

/** The cache key of `useListArchiveEntries`. */
export const listArchiveEntriesQueryKey = (assetId: string, mediaId: string): QueryKey =>
  keyOf(`/files/asset/${assetId}/media/${mediaId}/entries`);

/**
 * List the files in a ZIP
 *
 * For whoever may see the asset.
 */
export const useListArchiveEntries = <Data = ArchiveEntryList,>(
  assetId: string,
  mediaId: string,
  options?: QueryHookOptions<ArchiveEntryList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listArchiveEntriesQueryKey(assetId, mediaId),
    [assetId, mediaId],
    (call) => operations.listArchiveEntries(assetId, mediaId, call),
    options,
  );

/**
 * Create or update an asset
 *
 * Creates when `id` is absent or new. The asset is Pending while its files are checked, then Published or Rejected. Others see it once it is both Published and Public.
 */
export const useSetAsset = <Context = unknown,>(
  options?: MutationHookOptions<Asset, { data: AssetInput }, Context>,
): UseMutationResult<Asset, LicetError, { data: AssetInput }, Context> =>
  useWrite('setAsset', (call, { data }) => operations.setAsset(data, call), options);

/** The cache key of `useLookupAssets`. */
export const lookupAssetsQueryKey = (body?: AssetLookup): QueryKey => keyOf(`/assets/lookup`, body);

/**
 * Find your assets by id, external id or file hash
 *
 * Lets an uploader skip what is already here. It finds archived, Pending and Rejected assets too.
 */
export const useLookupAssets = <Data = AssetList,>(
  body: AssetLookup,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(lookupAssetsQueryKey(body), [], (call) => operations.lookupAssets(body, call), options);

/**
 * Find the assets that a picture, sound or video was copied from
 *
 * Searches the listed Public assets and your own. An empty list means that all that could be seen there was compared, and nothing matched. A long recording can take minutes.
 */
export const useMatchAssets = <Context = unknown,>(
  options?: MutationHookOptions<AssetMatch[], { data: MatchQuery }, Context>,
): UseMutationResult<AssetMatch[], LicetError, { data: MatchQuery }, Context> =>
  useWrite('matchAssets', (call, { data }) => operations.matchAssets(data, call), options);

/** The cache key of `useGetAsset`. */
export const getAssetQueryKey = (id: string): QueryKey => keyOf(`/assets/${id}`);

/** Get an asset */
export const useGetAsset = <Data = Asset,>(
  id: string,
  options?: QueryHookOptions<Asset, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getAssetQueryKey(id), [id], (call) => operations.getAsset(id, call), options);

/**
 * Make a Published asset Public or Private
 *
 * Making it Private stops new requests. Its licensees keep what they were granted.
 */
export const useSetAssetVisibility = <Context = unknown,>(
  options?: MutationHookOptions<Asset, { id: string; data: VisibilityInput }, Context>,
): UseMutationResult<Asset, LicetError, { id: string; data: VisibilityInput }, Context> =>
  useWrite('setAssetVisibility', (call, { id, data }) => operations.setAssetVisibility(id, data, call), options);

/** The cache key of `useListAssets`. */
export const listAssetsQueryKey = (params?: ListAssetsParams): QueryKey => keyOf(`/assets/list`, params);

/** List the marketplace, newest first */
export const useListAssets = <Data = AssetList,>(
  params?: ListAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAssetsQueryKey(params), [], (call) => operations.listAssets(params, call), options);

/** List the marketplace, newest first */
export const useListAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: ListAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAssetsQueryKey(params),
    [],
    (call, cursor) => operations.listAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListAssetsByIds`. */
export const listAssetsByIdsQueryKey = (params?: ListAssetsByIdsParams): QueryKey => keyOf(`/assets/all`, params);

/**
 * Get several assets at once
 *
 * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
 */
export const useListAssetsByIds = <Data = AssetList,>(
  params: ListAssetsByIdsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAssetsByIdsQueryKey(params), [], (call) => operations.listAssetsByIds(params, call), options);

/** The cache key of `useSearchAssets`. */
export const searchAssetsQueryKey = (params?: SearchAssetsParams): QueryKey => keyOf(`/assets/search/list`, params);

/**
 * Search the marketplace
 *
 * Finds Published, Public assets, 12 to a page by default.
 */
export const useSearchAssets = <Data = AssetList,>(
  params?: SearchAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(searchAssetsQueryKey(params), [], (call) => operations.searchAssets(params, call), options);

/**
 * Search the marketplace
 *
 * Finds Published, Public assets, 12 to a page by default.
 */
export const useSearchAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: SearchAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    searchAssetsQueryKey(params),
    [],
    (call, cursor) => operations.searchAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useSearchProjectAssets`. */
export const searchProjectAssetsQueryKey = (params?: SearchProjectAssetsParams): QueryKey =>
  keyOf(`/assets/search/project`, params);

/**
 * Search for assets to add to a project
 *
 * The marketplace without your own assets, 100 to a page by default.
 */
export const useSearchProjectAssets = <Data = AssetList,>(
  params?: SearchProjectAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(searchProjectAssetsQueryKey(params), [], (call) => operations.searchProjectAssets(params, call), options);

/**
 * Search for assets to add to a project
 *
 * The marketplace without your own assets, 100 to a page by default.
 */
export const useSearchProjectAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: SearchProjectAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    searchProjectAssetsQueryKey(params),
    [],
    (call, cursor) => operations.searchProjectAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useSearchOwnedAssets`. */
export const searchOwnedAssetsQueryKey = (params?: SearchOwnedAssetsParams): QueryKey =>
  keyOf(`/assets/search/owned`, params);

/** Search the assets that you own */
export const useSearchOwnedAssets = <Data = AssetList,>(
  params?: SearchOwnedAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(searchOwnedAssetsQueryKey(params), [], (call) => operations.searchOwnedAssets(params, call), options);

/** Search the assets that you own */
export const useSearchOwnedAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: SearchOwnedAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    searchOwnedAssetsQueryKey(params),
    [],
    (call, cursor) => operations.searchOwnedAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListAssetOwners`. */
export const listAssetOwnersQueryKey = (params?: ListAssetOwnersParams): QueryKey =>
  keyOf(`/assets/search/owners`, params);

/** List the owners of Public assets */
export const useListAssetOwners = <Data = OwnerOptionList,>(
  params?: ListAssetOwnersParams,
  options?: QueryHookOptions<OwnerOptionList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAssetOwnersQueryKey(params), [], (call) => operations.listAssetOwners(params, call), options);

/** List the owners of Public assets */
export const useListAssetOwnersInfinite = <Data = InfiniteData<OwnerOptionList>,>(
  params?: ListAssetOwnersParams,
  options?: InfiniteQueryHookOptions<OwnerOptionList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAssetOwnersQueryKey(params),
    [],
    (call, cursor) => operations.listAssetOwners(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListAssetProperties`. */
export const listAssetPropertiesQueryKey = (params?: ListAssetPropertiesParams): QueryKey =>
  keyOf(`/assets/search/properties`, params);

/**
 * List the properties to filter by
 *
 * Those that hold an asset of the marketplace, or one of yours.
 */
export const useListAssetProperties = <Data = PropertyOptionList,>(
  params?: ListAssetPropertiesParams,
  options?: QueryHookOptions<PropertyOptionList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAssetPropertiesQueryKey(params), [], (call) => operations.listAssetProperties(params, call), options);

/**
 * List the properties to filter by
 *
 * Those that hold an asset of the marketplace, or one of yours.
 */
export const useListAssetPropertiesInfinite = <Data = InfiniteData<PropertyOptionList>,>(
  params?: ListAssetPropertiesParams,
  options?: InfiniteQueryHookOptions<PropertyOptionList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAssetPropertiesQueryKey(params),
    [],
    (call, cursor) => operations.listAssetProperties(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListLicensedAssetIds`. */
export const listLicensedAssetIdsQueryKey = (params?: ListLicensedAssetIdsParams): QueryKey =>
  keyOf(`/frontend/pages/assets/licensed/ids`, params);

/**
 * List the ids of the assets that you have licensed
 *
 * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
 */
export const useListLicensedAssetIds = <Data = AssetIdList,>(
  params?: ListLicensedAssetIdsParams,
  options?: QueryHookOptions<AssetIdList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLicensedAssetIdsQueryKey(params), [], (call) => operations.listLicensedAssetIds(params, call), options);

/** The cache key of `useListProperties`. */
export const listPropertiesQueryKey = (): QueryKey => keyOf(`/properties`);

/**
 * List your properties
 *
 * All of them, by name. An account has up to 500.
 */
export const useListProperties = <Data = PropertyList,>(
  options?: QueryHookOptions<PropertyList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listPropertiesQueryKey(), [], (call) => operations.listProperties(call), options);

/**
 * Create a property
 *
 * An asset joins it through `propertyId`.
 */
export const useCreateProperty = <Context = unknown,>(
  options?: MutationHookOptions<Property, { data: PropertyInput }, Context>,
): UseMutationResult<Property, LicetError, { data: PropertyInput }, Context> =>
  useWrite('createProperty', (call, { data }) => operations.createProperty(data, call), options);

/** Change a property */
export const useUpdateProperty = <Context = unknown,>(
  options?: MutationHookOptions<Property, { id: string; data: PropertyInput }, Context>,
): UseMutationResult<Property, LicetError, { id: string; data: PropertyInput }, Context> =>
  useWrite('updateProperty', (call, { id, data }) => operations.updateProperty(id, data, call), options);

/** Delete an empty property */
export const useDeleteProperty = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('deleteProperty', (call, { id }) => operations.deleteProperty(id, call), options);

/** The cache key of `useGetProperty`. */
export const getPropertyQueryKey = (id: string): QueryKey => keyOf(`/assets/search/properties/${id}`);

/**
 * Get a property
 *
 * Others than its owner see it only while it holds an asset that they may see.
 */
export const useGetProperty = <Data = Property,>(
  id: string,
  options?: QueryHookOptions<Property, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getPropertyQueryKey(id), [id], (call) => operations.getProperty(id, call), options);

/** The cache key of `useListTermsOfService`. */
export const listTermsOfServiceQueryKey = (): QueryKey => keyOf(`/tos/list`);

/**
 * List your terms of service
 *
 * All of them, by name. An account makes up to 100.
 */
export const useListTermsOfService = <Data = TermsOfServiceList,>(
  options?: QueryHookOptions<TermsOfServiceList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listTermsOfServiceQueryKey(), [], (call) => operations.listTermsOfService(call), options);

/** The cache key of `useGetTermsOfService`. */
export const getTermsOfServiceQueryKey = (id: string): QueryKey => keyOf(`/tos/${id}`);

/**
 * Get terms of service
 *
 * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
 */
export const useGetTermsOfService = <Data = TermsOfService,>(
  id: string,
  options?: QueryHookOptions<TermsOfService, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getTermsOfServiceQueryKey(id), [id], (call) => operations.getTermsOfService(id, call), options);

/**
 * Delete unused terms of service
 *
 * With all their revisions. Terms that an asset or a preset uses, or that a licensee has ever accepted, get 409.
 */
export const useDeleteTermsOfService = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('deleteTermsOfService', (call, { id }) => operations.deleteTermsOfService(id, call), options);

/** The cache key of `useGetAssetTermsOfService`. */
export const getAssetTermsOfServiceQueryKey = (assetId: string): QueryKey => keyOf(`/licenses/v2/terms/${assetId}`);

/**
 * Get the terms to accept before licensing an asset
 *
 * The asset's own terms of service if it has any, or else the default terms.
 */
export const useGetAssetTermsOfService = <Data = TermsOfService,>(
  assetId: string,
  options?: QueryHookOptions<TermsOfService, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getAssetTermsOfServiceQueryKey(assetId),
    [assetId],
    (call) => operations.getAssetTermsOfService(assetId, call),
    options,
  );

/** The cache key of `useGetTermsRevision`. */
export const getTermsRevisionQueryKey = (id: string, revision: number): QueryKey =>
  keyOf(`/tos/${id}/revisions/${revision}`);

/**
 * Get one revision of terms of service
 *
 * A revision never changes, so this is the text that was accepted.
 */
export const useGetTermsRevision = <Data = TermsRevision,>(
  id: string,
  revision: number,
  options?: QueryHookOptions<TermsRevision, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getTermsRevisionQueryKey(id, revision),
    [id, revision],
    (call) => operations.getTermsRevision(id, revision, call),
    options,
  );

/**
 * Create terms of service
 *
 * An asset takes them through `terms.tosId`.
 */
export const useCreateTermsOfService = <Context = unknown,>(
  options?: MutationHookOptions<TermsOfService, { data: TermsOfServiceInput }, Context>,
): UseMutationResult<TermsOfService, LicetError, { data: TermsOfServiceInput }, Context> =>
  useWrite('createTermsOfService', (call, { data }) => operations.createTermsOfService(data, call), options);

/**
 * Revise terms of service
 *
 * New content makes a new revision. A new name alone does not.
 */
export const useReviseTermsOfService = <Context = unknown,>(
  options?: MutationHookOptions<TermsOfService, { id: string; data: TermsOfServiceInput }, Context>,
): UseMutationResult<TermsOfService, LicetError, { id: string; data: TermsOfServiceInput }, Context> =>
  useWrite('reviseTermsOfService', (call, { id, data }) => operations.reviseTermsOfService(id, data, call), options);

/** The cache key of `useListTermsPresets`. */
export const listTermsPresetsQueryKey = (): QueryKey => keyOf(`/terms-presets`);

/**
 * List your saved terms
 *
 * All of them, by name. An account has up to 100.
 */
export const useListTermsPresets = <Data = TermsPresetList,>(
  options?: QueryHookOptions<TermsPresetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listTermsPresetsQueryKey(), [], (call) => operations.listTermsPresets(call), options);

/**
 * Save terms as a preset
 *
 * To apply it, pass its `terms` when you save an asset.
 */
export const useCreateTermsPreset = <Context = unknown,>(
  options?: MutationHookOptions<TermsPreset, { data: TermsPresetInput }, Context>,
): UseMutationResult<TermsPreset, LicetError, { data: TermsPresetInput }, Context> =>
  useWrite('createTermsPreset', (call, { data }) => operations.createTermsPreset(data, call), options);

/**
 * Delete a preset
 *
 * Assets that were made with it keep their terms.
 */
export const useDeleteTermsPreset = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('deleteTermsPreset', (call, { id }) => operations.deleteTermsPreset(id, call), options);

/** The cache key of `useGetTermsDefaults`. */
export const getTermsDefaultsQueryKey = (): QueryKey => keyOf(`/terms-defaults`);

/** Get the account's defaults for new assets */
export const useGetTermsDefaults = <Data = TermsDefaults,>(
  options?: QueryHookOptions<TermsDefaults, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getTermsDefaultsQueryKey(), [], (call) => operations.getTermsDefaults(call), options);

/** Set the account's defaults for new assets */
export const useSetTermsDefaults = <Context = unknown,>(
  options?: MutationHookOptions<TermsDefaults, { data: TermsDefaults }, Context>,
): UseMutationResult<TermsDefaults, LicetError, { data: TermsDefaults }, Context> =>
  useWrite('setTermsDefaults', (call, { data }) => operations.setTermsDefaults(data, call), options);

/**
 * Like an asset
 *
 * Liking it again changes nothing. Only an asset in the marketplace can be liked.
 */
export const useLikeAsset = <Context = unknown,>(
  options?: MutationHookOptions<Asset, { id: string }, Context>,
): UseMutationResult<Asset, LicetError, { id: string }, Context> =>
  useWrite('likeAsset', (call, { id }) => operations.likeAsset(id, call), options);

/**
 * Take back your like
 *
 * Works even if the asset has since left the marketplace.
 */
export const useUnlikeAsset = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('unlikeAsset', (call, { id }) => operations.unlikeAsset(id, call), options);

/** The cache key of `useListLikedAssets`. */
export const listLikedAssetsQueryKey = (params?: ListLikedAssetsParams): QueryKey => keyOf(`/discovery/liked`, params);

/** List the assets that you like */
export const useListLikedAssets = <Data = AssetList,>(
  params?: ListLikedAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLikedAssetsQueryKey(params), [], (call) => operations.listLikedAssets(params, call), options);

/** List the assets that you like */
export const useListLikedAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: ListLikedAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLikedAssetsQueryKey(params),
    [],
    (call, cursor) => operations.listLikedAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListPopularAssets`. */
export const listPopularAssetsQueryKey = (params?: ListPopularAssetsParams): QueryKey =>
  keyOf(`/discovery/popular`, params);

/** List the most liked and licensed assets */
export const useListPopularAssets = <Data = AssetList,>(
  params?: ListPopularAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listPopularAssetsQueryKey(params), [], (call) => operations.listPopularAssets(params, call), options);

/** List the most liked and licensed assets */
export const useListPopularAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: ListPopularAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listPopularAssetsQueryKey(params),
    [],
    (call, cursor) => operations.listPopularAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListTrendingAssets`. */
export const listTrendingAssetsQueryKey = (params?: ListTrendingAssetsParams): QueryKey =>
  keyOf(`/discovery/trending`, params);

/**
 * List the assets most liked and licensed of late
 *
 * A like or a license loses half its weight every seven days.
 */
export const useListTrendingAssets = <Data = AssetList,>(
  params?: ListTrendingAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listTrendingAssetsQueryKey(params), [], (call) => operations.listTrendingAssets(params, call), options);

/**
 * List the assets most liked and licensed of late
 *
 * A like or a license loses half its weight every seven days.
 */
export const useListTrendingAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: ListTrendingAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listTrendingAssetsQueryKey(params),
    [],
    (call, cursor) => operations.listTrendingAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListFollowedAssets`. */
export const listFollowedAssetsQueryKey = (params?: ListFollowedAssetsParams): QueryKey =>
  keyOf(`/discovery/followed`, params);

/** List the assets of the owners and properties that you follow */
export const useListFollowedAssets = <Data = AssetList,>(
  params?: ListFollowedAssetsParams,
  options?: QueryHookOptions<AssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listFollowedAssetsQueryKey(params), [], (call) => operations.listFollowedAssets(params, call), options);

/** List the assets of the owners and properties that you follow */
export const useListFollowedAssetsInfinite = <Data = InfiniteData<AssetList>,>(
  params?: ListFollowedAssetsParams,
  options?: InfiniteQueryHookOptions<AssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listFollowedAssetsQueryKey(params),
    [],
    (call, cursor) => operations.listFollowedAssets(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListCommunities`. */
export const listCommunitiesQueryKey = (params?: ListCommunitiesParams): QueryKey => keyOf(`/communities`, params);

/**
 * List owners or properties with assets in the marketplace
 *
 * There are no properties while the `view_properties` flag is off.
 */
export const useListCommunities = <Data = CommunityList,>(
  params?: ListCommunitiesParams,
  options?: QueryHookOptions<CommunityList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listCommunitiesQueryKey(params), [], (call) => operations.listCommunities(params, call), options);

/**
 * List owners or properties with assets in the marketplace
 *
 * There are no properties while the `view_properties` flag is off.
 */
export const useListCommunitiesInfinite = <Data = InfiniteData<CommunityList>,>(
  params?: ListCommunitiesParams,
  options?: InfiniteQueryHookOptions<CommunityList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listCommunitiesQueryKey(params),
    [],
    (call, cursor) => operations.listCommunities(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetCommunity`. */
export const getCommunityQueryKey = (kind: CommunityKind, id: string): QueryKey => keyOf(`/communities/${kind}/${id}`);

/** Get an owner or a property as a community */
export const useGetCommunity = <Data = Community,>(
  kind: CommunityKind,
  id: string,
  options?: QueryHookOptions<Community, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getCommunityQueryKey(kind, id), [kind, id], (call) => operations.getCommunity(kind, id, call), options);

/**
 * Follow an owner or a property
 *
 * Following it again changes nothing. A person follows up to 1,000 of each kind, and not their own.
 */
export const useFollowCommunity = <Context = unknown,>(
  options?: MutationHookOptions<Community, { kind: CommunityKind; id: string }, Context>,
): UseMutationResult<Community, LicetError, { kind: CommunityKind; id: string }, Context> =>
  useWrite('followCommunity', (call, { kind, id }) => operations.followCommunity(kind, id, call), options);

/** Stop following an owner or a property */
export const useUnfollowCommunity = <Context = unknown,>(
  options?: MutationHookOptions<void, { kind: CommunityKind; id: string }, Context>,
): UseMutationResult<void, LicetError, { kind: CommunityKind; id: string }, Context> =>
  useWrite('unfollowCommunity', (call, { kind, id }) => operations.unfollowCommunity(kind, id, call), options);

/** Create a project */
export const useCreateProject = <Context = unknown,>(
  options?: MutationHookOptions<Project, { data: NewProject }, Context>,
): UseMutationResult<Project, LicetError, { data: NewProject }, Context> =>
  useWrite('createProject', (call, { data }) => operations.createProject(data, call), options);

/** The cache key of `useListLicenseeProjects`. */
export const listLicenseeProjectsQueryKey = (params?: ListLicenseeProjectsParams): QueryKey =>
  keyOf(`/project/list/licensee`, params);

/** List the projects that you own */
export const useListLicenseeProjects = <Data = ProjectList,>(
  params?: ListLicenseeProjectsParams,
  options?: QueryHookOptions<ProjectList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLicenseeProjectsQueryKey(params), [], (call) => operations.listLicenseeProjects(params, call), options);

/** List the projects that you own */
export const useListLicenseeProjectsInfinite = <Data = InfiniteData<ProjectList>,>(
  params?: ListLicenseeProjectsParams,
  options?: InfiniteQueryHookOptions<ProjectList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLicenseeProjectsQueryKey(params),
    [],
    (call, cursor) => operations.listLicenseeProjects(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListLicensorProjects`. */
export const listLicensorProjectsQueryKey = (params?: ListLicensorProjectsParams): QueryKey =>
  keyOf(`/project/list/licensor`, params);

/** List the projects that license from you */
export const useListLicensorProjects = <Data = ProjectList,>(
  params?: ListLicensorProjectsParams,
  options?: QueryHookOptions<ProjectList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLicensorProjectsQueryKey(params), [], (call) => operations.listLicensorProjects(params, call), options);

/** List the projects that license from you */
export const useListLicensorProjectsInfinite = <Data = InfiniteData<ProjectList>,>(
  params?: ListLicensorProjectsParams,
  options?: InfiniteQueryHookOptions<ProjectList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLicensorProjectsQueryKey(params),
    [],
    (call, cursor) => operations.listLicensorProjects(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListAssetProjects`. */
export const listAssetProjectsQueryKey = (params?: ListAssetProjectsParams): QueryKey =>
  keyOf(`/project/list/asset`, params);

/** List your projects that hold an asset */
export const useListAssetProjects = <Data = ProjectList,>(
  params: ListAssetProjectsParams,
  options?: QueryHookOptions<ProjectList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAssetProjectsQueryKey(params), [], (call) => operations.listAssetProjects(params, call), options);

/** List your projects that hold an asset */
export const useListAssetProjectsInfinite = <Data = InfiniteData<ProjectList>,>(
  params: ListAssetProjectsParams,
  options?: InfiniteQueryHookOptions<ProjectList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAssetProjectsQueryKey(params),
    [],
    (call, cursor) => operations.listAssetProjects(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetProjectsCsvLink`. */
export const getProjectsCsvLinkQueryKey = (params?: GetProjectsCsvLinkParams): QueryKey =>
  keyOf(`/project/list/csv`, params);

/**
 * Get a link to your projects as CSV
 *
 * It has what the list has with the same filters, up to 10,000 rows.
 */
export const useGetProjectsCsvLink = <Data = SignedLink,>(
  params?: GetProjectsCsvLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getProjectsCsvLinkQueryKey(params), [], (call) => operations.getProjectsCsvLink(params, call), options);

/**
 * Change a project
 *
 * The use case is fixed while the project has a live license.
 */
export const useUpdateProject = <Context = unknown,>(
  options?: MutationHookOptions<Project, { id: string; data: ProjectChanges }, Context>,
): UseMutationResult<Project, LicetError, { id: string; data: ProjectChanges }, Context> =>
  useWrite('updateProject', (call, { id, data }) => operations.updateProject(id, data, call), options);

/** The cache key of `useGetProject`. */
export const getProjectQueryKey = (id: string): QueryKey => keyOf(`/project/${id}/detail`);

/** Get a project with its licenses */
export const useGetProject = <Data = Project,>(
  id: string,
  options?: QueryHookOptions<Project, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getProjectQueryKey(id), [id], (call) => operations.getProject(id, call), options);

/**
 * Hide, archive or restore a project
 *
 * For its creator or a licensor. It changes only the lists of the caller's account: the licenses go on, and the other parties are not told.
 */
export const useSetProjectStatus = <Context = unknown,>(
  options?: MutationHookOptions<Project, { id: string; data: ProjectStatusInput }, Context>,
): UseMutationResult<Project, LicetError, { id: string; data: ProjectStatusInput }, Context> =>
  useWrite('setProjectStatus', (call, { id, data }) => operations.setProjectStatus(id, data, call), options);

/**
 * Submit a prototype or build link
 *
 * A link may be added in any phase. Each licensor reviews it when its license reaches that phase.
 */
export const useAddProjectLink = <Context = unknown,>(
  options?: MutationHookOptions<ProjectLink, { id: string; data: NewProjectLink }, Context>,
): UseMutationResult<ProjectLink, LicetError, { id: string; data: NewProjectLink }, Context> =>
  useWrite('addProjectLink', (call, { id, data }) => operations.addProjectLink(id, data, call), options);

/**
 * Remove a link
 *
 * A prototype link can be removed while a live license is in Prototype, or none is live. A build link can be removed while one is in Development. A review that judged it keeps its copy.
 */
export const useRemoveProjectLink = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string; linkId: Id }, Context>,
): UseMutationResult<void, LicetError, { id: string; linkId: Id }, Context> =>
  useWrite('removeProjectLink', (call, { id, linkId }) => operations.removeProjectLink(id, linkId, call), options);

/**
 * Request a license for one asset
 *
 * Creates a project and its license, accepts the terms and adds the asset: all of it or nothing. While that license is live, the same request answers it again and creates nothing. An API key also needs `projects:write`.
 */
export const useCreateLicenseRequest = <Context = unknown,>(
  options?: MutationHookOptions<LicenseRequest, { data: NewLicenseRequest }, Context>,
): UseMutationResult<LicenseRequest, LicetError, { data: NewLicenseRequest }, Context> =>
  useWrite('createLicenseRequest', (call, { data }) => operations.createLicenseRequest(data, call), options);

/**
 * Change a request's description or schedule
 *
 * The use case is fixed while the license is live, and accepted terms stay accepted.
 */
export const useUpdateLicenseRequest = <Context = unknown,>(
  options?: MutationHookOptions<LicenseRequest, { data: LicenseRequestChanges }, Context>,
): UseMutationResult<LicenseRequest, LicetError, { data: LicenseRequestChanges }, Context> =>
  useWrite('updateLicenseRequest', (call, { data }) => operations.updateLicenseRequest(data, call), options);

/** The cache key of `useGetLicenseRequest`. */
export const getLicenseRequestQueryKey = (id: string): QueryKey => keyOf(`/license/${id}`);

/** Get a license with its documents and events */
export const useGetLicenseRequest = <Data = LicenseRequest,>(
  id: string,
  options?: QueryHookOptions<LicenseRequest, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseRequestQueryKey(id), [id], (call) => operations.getLicenseRequest(id, call), options);

/** Change a request's description */
export const useSetLicenseRequestDescription = <Context = unknown,>(
  options?: MutationHookOptions<LicenseRequest, { id: string; data: DescriptionChange }, Context>,
): UseMutationResult<LicenseRequest, LicetError, { id: string; data: DescriptionChange }, Context> =>
  useWrite(
    'setLicenseRequestDescription',
    (call, { id, data }) => operations.setLicenseRequestDescription(id, data, call),
    options,
  );

/**
 * Submit, approve or deny a milestone
 *
 * A submission replaces the project's newest link of that type, and answers a denial. It may be made ahead of its phase. Settling a milestone is the review of its phase.
 */
export const useSaveMilestone = <Context = unknown,>(
  options?: MutationHookOptions<
    LicenseRequest,
    { id: string; milestoneId: MilestoneId; data: MilestoneChanges },
    Context
  >,
): UseMutationResult<
  LicenseRequest,
  LicetError,
  { id: string; milestoneId: MilestoneId; data: MilestoneChanges },
  Context
> =>
  useWrite(
    'saveMilestone',
    (call, { id, milestoneId, data }) => operations.saveMilestone(id, milestoneId, data, call),
    options,
  );

/** The cache key of `useListLicenseUploads`. */
export const listLicenseUploadsQueryKey = (id: string): QueryKey => keyOf(`/license/${id}/upload`);

/** List a license's documents */
export const useListLicenseUploads = <Data = UploadedDocumentList,>(
  id: string,
  options?: QueryHookOptions<UploadedDocumentList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLicenseUploadsQueryKey(id), [id], (call) => operations.listLicenseUploads(id, call), options);

/**
 * File a contract, and get a link to it
 *
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 */
export const useRegisterLicenseDocument = <Context = unknown,>(
  options?: MutationHookOptions<SignedLink, { id: string; data: DocumentRegistration }, Context>,
): UseMutationResult<SignedLink, LicetError, { id: string; data: DocumentRegistration }, Context> =>
  useWrite(
    'registerLicenseDocument',
    (call, { id, data }) => operations.registerLicenseDocument(id, data, call),
    options,
  );

/**
 * File a contract, and get the license
 *
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 */
export const useAddLicenseUpload = <Context = unknown,>(
  options?: MutationHookOptions<LicenseRequest, { id: string; data: DocumentUpload }, Context>,
): UseMutationResult<LicenseRequest, LicetError, { id: string; data: DocumentUpload }, Context> =>
  useWrite('addLicenseUpload', (call, { id, data }) => operations.addLicenseUpload(id, data, call), options);

/** The cache key of `useGetLicensePreviewLink`. */
export const getLicensePreviewLinkQueryKey = (id: string): QueryKey => keyOf(`/license/${id}/preview`);

/** Get a link to a license's newest contract */
export const useGetLicensePreviewLink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicensePreviewLinkQueryKey(id), [id], (call) => operations.getLicensePreviewLink(id, call), options);

/** The cache key of `useGetRequestInitPage`. */
export const getRequestInitPageQueryKey = (params?: GetRequestInitPageParams): QueryKey =>
  keyOf(`/frontend/pages/license-request/init`, params);

/**
 * Load what is needed to request an asset
 *
 * An API key also needs `assets:read`.
 */
export const useGetRequestInitPage = <Data = RequestInitPage,>(
  params: GetRequestInitPageParams,
  options?: QueryHookOptions<RequestInitPage, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getRequestInitPageQueryKey(params), [], (call) => operations.getRequestInitPage(params, call), options);

/** The cache key of `useGetRequestEditPage`. */
export const getRequestEditPageQueryKey = (params?: GetRequestEditPageParams): QueryKey =>
  keyOf(`/frontend/pages/license-request/edit`, params);

/**
 * Load a request with its asset
 *
 * For either party. An API key also needs `assets:read`.
 */
export const useGetRequestEditPage = <Data = RequestEditPage,>(
  params: GetRequestEditPageParams,
  options?: QueryHookOptions<RequestEditPage, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getRequestEditPageQueryKey(params), [], (call) => operations.getRequestEditPage(params, call), options);

/**
 * Start a license between a project and an owner
 *
 * It starts empty, Tentative and in Prototype. Accept the terms, then add assets. A project has one live license at most with each licensor.
 */
export const useCreateLicense = <Context = unknown,>(
  options?: MutationHookOptions<License, { params: CreateLicenseParams }, Context>,
): UseMutationResult<License, LicetError, { params: CreateLicenseParams }, Context> =>
  useWrite('createLicense', (call, { params }) => operations.createLicense(params, call), options);

/** The cache key of `useSearchLicenses`. */
export const searchLicensesQueryKey = (body?: LicenseSearch): QueryKey => keyOf(`/licenses/v2/search`, body);

/** Find licenses by project, licensor and status */
export const useSearchLicenses = <Data = LicenseList,>(
  body: LicenseSearch,
  options?: QueryHookOptions<LicenseList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(searchLicensesQueryKey(body), [], (call) => operations.searchLicenses(body, call), options);

/** Find licenses by project, licensor and status */
export const useSearchLicensesInfinite = <Data = InfiniteData<LicenseList>,>(
  body: LicenseSearch,
  options?: InfiniteQueryHookOptions<LicenseList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    searchLicensesQueryKey(body),
    [],
    (call, cursor) => operations.searchLicenses(withCursor(body, cursor), call),
    options,
  );

/** The cache key of `useListLicenseInbox`. */
export const listLicenseInboxQueryKey = (params?: ListLicenseInboxParams): QueryKey => keyOf(`/licenses/inbox`, params);

/**
 * List what waits for you
 *
 * An item leaves when it is answered or withdrawn, or when its license ends.
 */
export const useListLicenseInbox = <Data = InboxList,>(
  params?: ListLicenseInboxParams,
  options?: QueryHookOptions<InboxList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLicenseInboxQueryKey(params), [], (call) => operations.listLicenseInbox(params, call), options);

/**
 * List what waits for you
 *
 * An item leaves when it is answered or withdrawn, or when its license ends.
 */
export const useListLicenseInboxInfinite = <Data = InfiniteData<InboxList>,>(
  params?: ListLicenseInboxParams,
  options?: InfiniteQueryHookOptions<InboxList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLicenseInboxQueryKey(params),
    [],
    (call, cursor) => operations.listLicenseInbox(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListLicenses`. */
export const listLicensesQueryKey = (party: Party, params?: ListLicensesParams): QueryKey =>
  keyOf(`/licenses/party/${party}`, params);

/** List your licenses as licensor or licensee */
export const useListLicenses = <Data = LicenseList,>(
  party: Party,
  params?: ListLicensesParams,
  options?: QueryHookOptions<LicenseList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listLicensesQueryKey(party, params),
    [party],
    (call) => operations.listLicenses(party, params, call),
    options,
  );

/** List your licenses as licensor or licensee */
export const useListLicensesInfinite = <Data = InfiniteData<LicenseList>,>(
  party: Party,
  params?: ListLicensesParams,
  options?: InfiniteQueryHookOptions<LicenseList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLicensesQueryKey(party, params),
    [party],
    (call, cursor) => operations.listLicenses(party, withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetLicensesCsvLink`. */
export const getLicensesCsvLinkQueryKey = (party: Party, params?: GetLicensesCsvLinkParams): QueryKey =>
  keyOf(`/licenses/party/${party}/csv`, params);

/**
 * Get a link to your licenses as CSV
 *
 * It has what the list has with the same filters and sort, up to 10,000 rows.
 */
export const useGetLicensesCsvLink = <Data = SignedLink,>(
  party: Party,
  params?: GetLicensesCsvLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getLicensesCsvLinkQueryKey(party, params),
    [party],
    (call) => operations.getLicensesCsvLink(party, params, call),
    options,
  );

/** The cache key of `useGetLicense`. */
export const getLicenseQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}`);

/** Get a license */
export const useGetLicense = <Data = License,>(
  id: string,
  options?: QueryHookOptions<License, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseQueryKey(id), [id], (call) => operations.getLicense(id, call), options);

/**
 * Accept terms of use
 *
 * Records the revision, the person and the time. The id `default` accepts the default terms. Any other terms must be the licensor's own.
 */
export const useAcceptLicenseTerms = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; termsId: Id; params?: AcceptLicenseTermsParams }, Context>,
): UseMutationResult<License, LicetError, { id: string; termsId: Id; params?: AcceptLicenseTermsParams }, Context> =>
  useWrite(
    'acceptLicenseTerms',
    (call, { id, termsId, params }) => operations.acceptLicenseTerms(id, termsId, params, call),
    options,
  );

/**
 * Add an asset to a license
 *
 * Freezes the asset's terms, version and file hashes. In Prototype it is Approved at once, unless its terms ask for approval or this licensor has revoked a license or an asset of yours. In later phases it is Pending. After contract approval, approving it amends the license.
 */
export const useAddLicenseAsset = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; assetId: string }, Context>,
): UseMutationResult<License, LicetError, { id: string; assetId: string }, Context> =>
  useWrite('addLicenseAsset', (call, { id, assetId }) => operations.addLicenseAsset(id, assetId, call), options);

/**
 * Take an asset off a license
 *
 * After contract approval, taking an Approved asset off is an amendment.
 */
export const useRemoveLicenseAsset = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; assetId: string }, Context>,
): UseMutationResult<License, LicetError, { id: string; assetId: string }, Context> =>
  useWrite('removeLicenseAsset', (call, { id, assetId }) => operations.removeLicenseAsset(id, assetId, call), options);

/** Approve or deny a Pending asset */
export const useReviewLicenseAsset = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; assetId: string; data: AssetReviewInput }, Context>,
): UseMutationResult<License, LicetError, { id: string; assetId: string; data: AssetReviewInput }, Context> =>
  useWrite(
    'reviewLicenseAsset',
    (call, { id, assetId, data }) => operations.reviewLicenseAsset(id, assetId, data, call),
    options,
  );

/**
 * Revoke one asset
 *
 * For the licensor, in any phase, and final. Revoking the last Approved or Pending asset revokes the license.
 */
export const useRevokeLicenseAsset = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; assetId: string; data: AssetRevocation }, Context>,
): UseMutationResult<License, LicetError, { id: string; assetId: string; data: AssetRevocation }, Context> =>
  useWrite(
    'revokeLicenseAsset',
    (call, { id, assetId, data }) => operations.revokeLicenseAsset(id, assetId, data, call),
    options,
  );

/**
 * Change the schedule
 *
 * Either party may, until contract approval; after it, propose an amendment. The licensor's change waits for the licensee to accept it. A licensee's change that names the current `revision` also accepts what the licensor had changed in the schedule.
 */
export const useChangeLicenseSchedule = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; data: ScheduleChanges }, Context>,
): UseMutationResult<License, LicetError, { id: string; data: ScheduleChanges }, Context> =>
  useWrite('changeLicenseSchedule', (call, { id, data }) => operations.changeLicenseSchedule(id, data, call), options);

/**
 * Accept the licensor's schedule and contract
 *
 * The licensee agrees to what `awaitingLicensee` lists. Until then the contract cannot be approved.
 */
export const useAcceptLicenseSchedule = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; data: ScheduleAcceptance }, Context>,
): UseMutationResult<License, LicetError, { id: string; data: ScheduleAcceptance }, Context> =>
  useWrite('acceptLicenseSchedule', (call, { id, data }) => operations.acceptLicenseSchedule(id, data, call), options);

/**
 * Give more time before contract approval
 *
 * For the licensor. Once the term runs, a longer one is an amendment.
 */
export const useExtendLicense = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; data: LicenseExtension }, Context>,
): UseMutationResult<License, LicetError, { id: string; data: LicenseExtension }, Context> =>
  useWrite('extendLicense', (call, { id, data }) => operations.extendLicense(id, data, call), options);

/** The cache key of `useListAmendments`. */
export const listAmendmentsQueryKey = (id: string, params?: ListAmendmentsParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/amendments`, params);

/**
 * List a license's amendments
 *
 * Newest first.
 */
export const useListAmendments = <Data = AmendmentList,>(
  id: string,
  params?: ListAmendmentsParams,
  options?: QueryHookOptions<AmendmentList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAmendmentsQueryKey(id, params), [id], (call) => operations.listAmendments(id, params, call), options);

/**
 * List a license's amendments
 *
 * Newest first.
 */
export const useListAmendmentsInfinite = <Data = InfiniteData<AmendmentList>,>(
  id: string,
  params?: ListAmendmentsParams,
  options?: InfiniteQueryHookOptions<AmendmentList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAmendmentsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listAmendments(id, withCursor(params, cursor), call),
    options,
  );

/**
 * Propose an amendment, a renewal or a successor
 *
 * Either party proposes and the other decides. A license has one open proposal at a time. Nothing changes until it is accepted.
 */
export const useProposeAmendment = <Context = unknown,>(
  options?: MutationHookOptions<Amendment, { id: string; data: NewAmendment }, Context>,
): UseMutationResult<Amendment, LicetError, { id: string; data: NewAmendment }, Context> =>
  useWrite('proposeAmendment', (call, { id, data }) => operations.proposeAmendment(id, data, call), options);

/**
 * See what an amendment would change
 *
 * Proposes nothing. It is refused where the proposal would be, except that the terms of service of added assets need not be accepted yet.
 */
export const usePreviewAmendment = <Context = unknown,>(
  options?: MutationHookOptions<AmendmentPreview, { id: string; data: NewAmendment }, Context>,
): UseMutationResult<AmendmentPreview, LicetError, { id: string; data: NewAmendment }, Context> =>
  useWrite('previewAmendment', (call, { id, data }) => operations.previewAmendment(id, data, call), options);

/**
 * Accept an amendment
 *
 * For the party that did not propose it. It takes effect at once, unless it conflicts with an exclusive grant.
 */
export const useAcceptAmendment = <Context = unknown,>(
  options?: MutationHookOptions<Amendment, { id: string; amendmentId: Id; data: AmendmentAnswer }, Context>,
): UseMutationResult<Amendment, LicetError, { id: string; amendmentId: Id; data: AmendmentAnswer }, Context> =>
  useWrite(
    'acceptAmendment',
    (call, { id, amendmentId, data }) => operations.acceptAmendment(id, amendmentId, data, call),
    options,
  );

/**
 * Decline an amendment
 *
 * For the party that did not propose it.
 */
export const useDeclineAmendment = <Context = unknown,>(
  options?: MutationHookOptions<Amendment, { id: string; amendmentId: Id; data: AmendmentAnswer }, Context>,
): UseMutationResult<Amendment, LicetError, { id: string; amendmentId: Id; data: AmendmentAnswer }, Context> =>
  useWrite(
    'declineAmendment',
    (call, { id, amendmentId, data }) => operations.declineAmendment(id, amendmentId, data, call),
    options,
  );

/**
 * Withdraw an amendment
 *
 * For the party that proposed it.
 */
export const useWithdrawAmendment = <Context = unknown,>(
  options?: MutationHookOptions<Amendment, { id: string; amendmentId: Id; data: AmendmentAnswer }, Context>,
): UseMutationResult<Amendment, LicetError, { id: string; amendmentId: Id; data: AmendmentAnswer }, Context> =>
  useWrite(
    'withdrawAmendment',
    (call, { id, amendmentId, data }) => operations.withdrawAmendment(id, amendmentId, data, call),
    options,
  );

/** The cache key of `useListLocations`. */
export const listLocationsQueryKey = (id: string, params?: ListLocationsParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/locations`, params);

/**
 * List a license's locations
 *
 * Newest first.
 */
export const useListLocations = <Data = LicenseLocationList,>(
  id: string,
  params?: ListLocationsParams,
  options?: QueryHookOptions<LicenseLocationList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLocationsQueryKey(id, params), [id], (call) => operations.listLocations(id, params, call), options);

/**
 * List a license's locations
 *
 * Newest first.
 */
export const useListLocationsInfinite = <Data = InfiniteData<LicenseLocationList>,>(
  id: string,
  params?: ListLocationsParams,
  options?: InfiniteQueryHookOptions<LicenseLocationList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLocationsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listLocations(id, withCursor(params, cursor), call),
    options,
  );

/**
 * Declare where you publish under a license
 *
 * For the licensee. It counts once the licensor accepts it. A license can have 100 that are Proposed or Accepted.
 */
export const useDeclareLocation = <Context = unknown,>(
  options?: MutationHookOptions<LicenseLocation, { id: string; data: NewLocation }, Context>,
): UseMutationResult<LicenseLocation, LicetError, { id: string; data: NewLocation }, Context> =>
  useWrite('declareLocation', (call, { id, data }) => operations.declareLocation(id, data, call), options);

/**
 * Accept a location
 *
 * For the licensor. Copies there are authorized while the license gives production entitlement.
 */
export const useAcceptLocation = <Context = unknown,>(
  options?: MutationHookOptions<LicenseLocation, { id: string; locationId: Id; data: LocationAnswer }, Context>,
): UseMutationResult<LicenseLocation, LicetError, { id: string; locationId: Id; data: LocationAnswer }, Context> =>
  useWrite(
    'acceptLocation',
    (call, { id, locationId, data }) => operations.acceptLocation(id, locationId, data, call),
    options,
  );

/**
 * Decline a location
 *
 * For the licensor, while it is Proposed.
 */
export const useDeclineLocation = <Context = unknown,>(
  options?: MutationHookOptions<LicenseLocation, { id: string; locationId: Id; data: LocationAnswer }, Context>,
): UseMutationResult<LicenseLocation, LicetError, { id: string; locationId: Id; data: LocationAnswer }, Context> =>
  useWrite(
    'declineLocation',
    (call, { id, locationId, data }) => operations.declineLocation(id, locationId, data, call),
    options,
  );

/**
 * Withdraw a location
 *
 * For either party once it is Accepted, and for the licensee before. The license itself is not changed.
 */
export const useWithdrawLocation = <Context = unknown,>(
  options?: MutationHookOptions<LicenseLocation, { id: string; locationId: Id; data: LocationAnswer }, Context>,
): UseMutationResult<LicenseLocation, LicetError, { id: string; locationId: Id; data: LocationAnswer }, Context> =>
  useWrite(
    'withdrawLocation',
    (call, { id, locationId, data }) => operations.withdrawLocation(id, locationId, data, call),
    options,
  );

/**
 * Write to the other party
 *
 * The comment joins the license's events. It changes nothing, so the revision stays.
 */
export const useCommentOnLicense = <Context = unknown,>(
  options?: MutationHookOptions<LicenseEvent, { id: string; data: NewComment }, Context>,
): UseMutationResult<LicenseEvent, LicetError, { id: string; data: NewComment }, Context> =>
  useWrite('commentOnLicense', (call, { id, data }) => operations.commentOnLicense(id, data, call), options);

/**
 * Approve or deny the current phase
 *
 * Approving Contract starts the term. Approving Development makes the license Active.
 */
export const useReviewLicense = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; data: LicenseReviewInput }, Context>,
): UseMutationResult<License, LicetError, { id: string; data: LicenseReviewInput }, Context> =>
  useWrite('reviewLicense', (call, { id, data }) => operations.reviewLicense(id, data, call), options);

/**
 * File a contract
 *
 * Either party files a PDF of up to 50 MB, until contract approval. The newest one is reviewed. It is scanned for malware first: while the scanner is away the answer is 503, and the same `path` can be sent again.
 */
export const useAddContract = <Context = unknown,>(
  options?: MutationHookOptions<Contract, { id: string; data: NewContract }, Context>,
): UseMutationResult<Contract, LicetError, { id: string; data: NewContract }, Context> =>
  useWrite('addContract', (call, { id, data }) => operations.addContract(id, data, call), options);

/** Withdraw a contract that you filed */
export const useRemoveContract = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; contractId: string }, Context>,
): UseMutationResult<License, LicetError, { id: string; contractId: string }, Context> =>
  useWrite('removeContract', (call, { id, contractId }) => operations.removeContract(id, contractId, call), options);

/** The cache key of `useGetContractLink`. */
export const getContractLinkQueryKey = (id: string, contractId: string): QueryKey =>
  keyOf(`/licenses/v2/${id}/contract/${contractId}/url`);

/** Get a link to a contract */
export const useGetContractLink = <Data = SignedLink,>(
  id: string,
  contractId: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getContractLinkQueryKey(id, contractId),
    [id, contractId],
    (call) => operations.getContractLink(id, contractId, call),
    options,
  );

/**
 * Revoke or cancel a license
 *
 * Final. Downloads and entitlements stop at once.
 */
export const useSetLicenseStatus = <Context = unknown,>(
  options?: MutationHookOptions<License, { id: string; data: LicenseStatusInput }, Context>,
): UseMutationResult<License, LicetError, { id: string; data: LicenseStatusInput }, Context> =>
  useWrite('setLicenseStatus', (call, { id, data }) => operations.setLicenseStatus(id, data, call), options);

/** The cache key of `useListLicenseEvents`. */
export const listLicenseEventsQueryKey = (id: string, params?: ListLicenseEventsParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/events`, params);

/** List a license's history */
export const useListLicenseEvents = <Data = LicenseEventList,>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: QueryHookOptions<LicenseEventList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listLicenseEventsQueryKey(id, params),
    [id],
    (call) => operations.listLicenseEvents(id, params, call),
    options,
  );

/** List a license's history */
export const useListLicenseEventsInfinite = <Data = InfiniteData<LicenseEventList>,>(
  id: string,
  params?: ListLicenseEventsParams,
  options?: InfiniteQueryHookOptions<LicenseEventList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLicenseEventsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listLicenseEvents(id, withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListAssetAvailability`. */
export const listAssetAvailabilityQueryKey = (id: string, params?: ListAssetAvailabilityParams): QueryKey =>
  keyOf(`/assets/${id}/availability`, params);

/**
 * Ask where and when an asset can still be granted
 *
 * For each use case, the grants that meet the platforms, territories and dates that are asked about. It names no licensee, does not tell a license from a hold, and reserves nothing.
 */
export const useListAssetAvailability = <Data = UseCaseAvailabilityList,>(
  id: string,
  params?: ListAssetAvailabilityParams,
  options?: QueryHookOptions<UseCaseAvailabilityList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listAssetAvailabilityQueryKey(id, params),
    [id],
    (call) => operations.listAssetAvailability(id, params, call),
    options,
  );

/** The cache key of `useListHolds`. */
export const listHoldsQueryKey = (id: string, params?: ListHoldsParams): QueryKey =>
  keyOf(`/assets/${id}/holds`, params);

/**
 * List an asset's holds
 *
 * For its owner. Those that have ended stay listed until they are released.
 */
export const useListHolds = <Data = HoldList,>(
  id: string,
  params?: ListHoldsParams,
  options?: QueryHookOptions<HoldList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listHoldsQueryKey(id, params), [id], (call) => operations.listHolds(id, params, call), options);

/**
 * List an asset's holds
 *
 * For its owner. Those that have ended stay listed until they are released.
 */
export const useListHoldsInfinite = <Data = InfiniteData<HoldList>,>(
  id: string,
  params?: ListHoldsParams,
  options?: InfiniteQueryHookOptions<HoldList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listHoldsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listHolds(id, withCursor(params, cursor), call),
    options,
  );

/**
 * Record a deal that was made elsewhere
 *
 * It counts as a grant, so it gets 409 where it would meet another and either is exclusive.
 */
export const useCreateHold = <Context = unknown,>(
  options?: MutationHookOptions<Hold, { id: string; data: HoldInput }, Context>,
): UseMutationResult<Hold, LicetError, { id: string; data: HoldInput }, Context> =>
  useWrite('createHold', (call, { id, data }) => operations.createHold(id, data, call), options);

/**
 * Replace a hold
 *
 * It is checked as a new one is.
 */
export const useUpdateHold = <Context = unknown,>(
  options?: MutationHookOptions<Hold, { id: string; holdId: Id; data: HoldInput }, Context>,
): UseMutationResult<Hold, LicetError, { id: string; holdId: Id; data: HoldInput }, Context> =>
  useWrite('updateHold', (call, { id, holdId, data }) => operations.updateHold(id, holdId, data, call), options);

/** Release a hold */
export const useReleaseHold = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string; holdId: Id }, Context>,
): UseMutationResult<void, LicetError, { id: string; holdId: Id }, Context> =>
  useWrite('releaseHold', (call, { id, holdId }) => operations.releaseHold(id, holdId, call), options);

/** The cache key of `useListOffers`. */
export const listOffersQueryKey = (params?: ListOffersParams): QueryKey => keyOf(`/offers`, params);

/** List the offers that you have sent or received */
export const useListOffers = <Data = OfferList,>(
  params?: ListOffersParams,
  options?: QueryHookOptions<OfferList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listOffersQueryKey(params), [], (call) => operations.listOffers(params, call), options);

/** List the offers that you have sent or received */
export const useListOffersInfinite = <Data = InfiniteData<OfferList>,>(
  params?: ListOffersParams,
  options?: InfiniteQueryHookOptions<OfferList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listOffersQueryKey(params),
    [],
    (call, cursor) => operations.listOffers(withCursor(params, cursor), call),
    options,
  );

/**
 * Offer assets to one account
 *
 * The recipient can open the assets, Private ones too, and add them to a license, which accepts the offer. Without `recipient` the answer holds a single-use link.
 */
export const useCreateOffer = <Context = unknown,>(
  options?: MutationHookOptions<Offer, { data: NewOffer }, Context>,
): UseMutationResult<Offer, LicetError, { data: NewOffer }, Context> =>
  useWrite('createOffer', (call, { data }) => operations.createOffer(data, call), options);

/** The cache key of `useLookupOffer`. */
export const lookupOfferQueryKey = (body?: OfferToken): QueryKey => keyOf(`/offers/lookup`, body);

/**
 * See who sent an offer's link
 *
 * This does not use the link up, and shows no asset.
 */
export const useLookupOffer = <Data = OfferLink,>(
  body: OfferToken,
  options?: QueryHookOptions<OfferLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(lookupOfferQueryKey(body), [], (call) => operations.lookupOffer(body, call), options);

/**
 * Claim an offer's link
 *
 * The account that you act as becomes the recipient, and the link stops working for all others.
 */
export const useClaimOffer = <Context = unknown,>(
  options?: MutationHookOptions<Offer, { data: OfferToken }, Context>,
): UseMutationResult<Offer, LicetError, { data: OfferToken }, Context> =>
  useWrite('claimOffer', (call, { data }) => operations.claimOffer(data, call), options);

/** The cache key of `useGetOffer`. */
export const getOfferQueryKey = (id: string): QueryKey => keyOf(`/offers/${id}`);

/** Get an offer */
export const useGetOffer = <Data = Offer,>(
  id: string,
  options?: QueryHookOptions<Offer, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getOfferQueryKey(id), [id], (call) => operations.getOffer(id, call), options);

/**
 * Decline an offer
 *
 * For its recipient, who loses the access that it gave.
 */
export const useDeclineOffer = <Context = unknown,>(
  options?: MutationHookOptions<Offer, { id: string; data: OfferEnding }, Context>,
): UseMutationResult<Offer, LicetError, { id: string; data: OfferEnding }, Context> =>
  useWrite('declineOffer', (call, { id, data }) => operations.declineOffer(id, data, call), options);

/**
 * Withdraw an offer
 *
 * For its owner. The access that it gave ends at once. Assets that are already on a license stay there.
 */
export const useWithdrawOffer = <Context = unknown,>(
  options?: MutationHookOptions<Offer, { id: string; data: OfferEnding }, Context>,
): UseMutationResult<Offer, LicetError, { id: string; data: OfferEnding }, Context> =>
  useWrite('withdrawOffer', (call, { id, data }) => operations.withdrawOffer(id, data, call), options);

/** The cache key of `useGetDerivation`. */
export const getDerivationQueryKey = (id: string): QueryKey => keyOf(`/assets/${id}/derivation`);

/**
 * Get what an asset needs from its parent's owner
 *
 * For the asset's owner.
 */
export const useGetDerivation = <Data = Derivation,>(
  id: string,
  options?: QueryHookOptions<Derivation, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getDerivationQueryKey(id), [id], (call) => operations.getDerivation(id, call), options);

/** The cache key of `useListDerivativeApprovals`. */
export const listDerivativeApprovalsQueryKey = (params?: ListDerivativeApprovalsParams): QueryKey =>
  keyOf(`/derivative-approvals`, params);

/** List requests to approve a derivative */
export const useListDerivativeApprovals = <Data = DerivativeApprovalList,>(
  params?: ListDerivativeApprovalsParams,
  options?: QueryHookOptions<DerivativeApprovalList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listDerivativeApprovalsQueryKey(params),
    [],
    (call) => operations.listDerivativeApprovals(params, call),
    options,
  );

/** List requests to approve a derivative */
export const useListDerivativeApprovalsInfinite = <Data = InfiniteData<DerivativeApprovalList>,>(
  params?: ListDerivativeApprovalsParams,
  options?: InfiniteQueryHookOptions<DerivativeApprovalList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listDerivativeApprovalsQueryKey(params),
    [],
    (call, cursor) => operations.listDerivativeApprovals(withCursor(params, cursor), call),
    options,
  );

/**
 * Ask the parent's owner to approve a derivative
 *
 * It needs a live license to the parent. That owner can open the derivative while the request waits or is Approved.
 */
export const useRequestDerivativeApproval = <Context = unknown,>(
  options?: MutationHookOptions<DerivativeApproval, { data: NewDerivativeApproval }, Context>,
): UseMutationResult<DerivativeApproval, LicetError, { data: NewDerivativeApproval }, Context> =>
  useWrite('requestDerivativeApproval', (call, { data }) => operations.requestDerivativeApproval(data, call), options);

/**
 * Approve or deny a derivative
 *
 * For the parent's owner. Approval does not make it Public: its owner does that.
 */
export const useReviewDerivative = <Context = unknown,>(
  options?: MutationHookOptions<DerivativeApproval, { id: string; data: DerivativeReviewInput }, Context>,
): UseMutationResult<DerivativeApproval, LicetError, { id: string; data: DerivativeReviewInput }, Context> =>
  useWrite('reviewDerivative', (call, { id, data }) => operations.reviewDerivative(id, data, call), options);

/**
 * Withdraw a request or an approval
 *
 * The derivative's owner withdraws a request that waits. The parent's owner withdraws an approval, which turns the derivative Private.
 */
export const useWithdrawDerivativeApproval = <Context = unknown,>(
  options?: MutationHookOptions<DerivativeApproval, { id: string; data: DerivativeWithdrawal }, Context>,
): UseMutationResult<DerivativeApproval, LicetError, { id: string; data: DerivativeWithdrawal }, Context> =>
  useWrite(
    'withdrawDerivativeApproval',
    (call, { id, data }) => operations.withdrawDerivativeApproval(id, data, call),
    options,
  );

/**
 * Generate a trace key
 *
 * One for each project and environment. The secret is in this answer only.
 */
export const useCreateTraceKey = <Context = unknown,>(
  options?: MutationHookOptions<TraceKey, { data: NewTraceKey }, Context>,
): UseMutationResult<TraceKey, LicetError, { data: NewTraceKey }, Context> =>
  useWrite('createTraceKey', (call, { data }) => operations.createTraceKey(data, call), options);

/** The cache key of `useListTraceKeys`. */
export const listTraceKeysQueryKey = (params?: ListTraceKeysParams): QueryKey => keyOf(`/apps/list`, params);

/** List a project's trace keys */
export const useListTraceKeys = <Data = TraceKeyList,>(
  params: ListTraceKeysParams,
  options?: QueryHookOptions<TraceKeyList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listTraceKeysQueryKey(params), [], (call) => operations.listTraceKeys(params, call), options);

/** Rename a trace key, or regenerate a Build secret */
export const useUpdateTraceKey = <Context = unknown,>(
  options?: MutationHookOptions<TraceKey, { applicationId: Id; data: TraceKeyChanges }, Context>,
): UseMutationResult<TraceKey, LicetError, { applicationId: Id; data: TraceKeyChanges }, Context> =>
  useWrite(
    'updateTraceKey',
    (call, { applicationId, data }) => operations.updateTraceKey(applicationId, data, call),
    options,
  );

/**
 * Replace a leaked or lost secret
 *
 * The old secret and its tokens stop at once, and the client id stays. For a Launch key, the licensor of each live license is told, with the reason.
 */
export const useReplaceTraceKey = <Context = unknown,>(
  options?: MutationHookOptions<TraceKey, { applicationId: Id; data: TraceKeyReplacement }, Context>,
): UseMutationResult<TraceKey, LicetError, { applicationId: Id; data: TraceKeyReplacement }, Context> =>
  useWrite(
    'replaceTraceKey',
    (call, { applicationId, data }) => operations.replaceTraceKey(applicationId, data, call),
    options,
  );

/**
 * Disable a trace key
 *
 * Its secret and its tokens stop at once.
 */
export const useDisableTraceKey = <Context = unknown,>(
  options?: MutationHookOptions<TraceKey, { applicationId: Id }, Context>,
): UseMutationResult<TraceKey, LicetError, { applicationId: Id }, Context> =>
  useWrite('disableTraceKey', (call, { applicationId }) => operations.disableTraceKey(applicationId, call), options);

/**
 * Enable a trace key again
 *
 * Its secret works again. Tokens from before it was disabled do not.
 */
export const useEnableTraceKey = <Context = unknown,>(
  options?: MutationHookOptions<TraceKey, { applicationId: Id }, Context>,
): UseMutationResult<TraceKey, LicetError, { applicationId: Id }, Context> =>
  useWrite('enableTraceKey', (call, { applicationId }) => operations.enableTraceKey(applicationId, call), options);

/**
 * Trade a trace key for a token
 *
 * The OAuth 2.0 client-credentials grant.
 */
export const useCreateTraceToken = <Context = unknown,>(
  options?: MutationHookOptions<TraceToken, { data: TokenRequest }, Context>,
): UseMutationResult<TraceToken, LicetError, { data: TokenRequest }, Context> =>
  useWrite('createTraceToken', (call, { data }) => operations.createTraceToken(data, call), options);

/** The cache key of `useGetOAuthMetadata`. */
export const getOAuthMetadataQueryKey = (): QueryKey => keyOf(`/oauth/metadata`);

/**
 * Describe the token endpoint to OAuth libraries
 *
 * They find it at `/.well-known/oauth-authorization-server`, outside the base path.
 */
export const useGetOAuthMetadata = <Data = OAuthMetadata,>(
  options?: QueryHookOptions<OAuthMetadata, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getOAuthMetadataQueryKey(), [], (call) => operations.getOAuthMetadata(call), options);

/** The cache key of `useListGrants`. */
export const listGrantsQueryKey = (params?: ListGrantsParams): QueryKey => keyOf(`/trace/grants`, params);

/**
 * Get signed grants that a shipped product checks offline
 *
 * Each call signs new ones. A grant lasts 7 days, and never past its license's `expiresAt`.
 */
export const useListGrants = <Data = OfflineGrantList,>(
  params: ListGrantsParams,
  options?: QueryHookOptions<OfflineGrantList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listGrantsQueryKey(params), [], (call) => operations.listGrants(params, call), options);

/** The cache key of `useGetGrantKeySet`. */
export const getGrantKeySetQueryKey = (): QueryKey => keyOf(`/trace/jwks`);

/**
 * Get the public keys that check offline grants
 *
 * Also at `/.well-known/jwks.json`, outside the base path. Pages of any origin may read it.
 */
export const useGetGrantKeySet = <Data = GrantKeySet,>(
  options?: QueryHookOptions<GrantKeySet, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getGrantKeySetQueryKey(), [], (call) => operations.getGrantKeySet(call), options);

/** The cache key of `useListEntitlements`. */
export const listEntitlementsQueryKey = (params?: ListEntitlementsParams): QueryKey =>
  keyOf(`/trace/entitlements`, params);

/**
 * Check what the project may use now
 *
 * Never cached.
 */
export const useListEntitlements = <Data = EntitlementList,>(
  params?: ListEntitlementsParams,
  options?: QueryHookOptions<EntitlementList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listEntitlementsQueryKey(params), [], (call) => operations.listEntitlements(params, call), options);

/**
 * Report usage and revenue
 *
 * Answers once the events are committed. Each id counts once, so a batch is safe to send again.
 */
export const useReportTraceEvents = <Context = unknown,>(
  options?: MutationHookOptions<TraceReceipt, { data: TraceEventBatch }, Context>,
): UseMutationResult<TraceReceipt, LicetError, { data: TraceEventBatch }, Context> =>
  useWrite('reportTraceEvents', (call, { data }) => operations.reportTraceEvents(data, call), options);

/** The cache key of `useListTraceEvents`. */
export const listTraceEventsQueryKey = (params?: ListTraceEventsParams): QueryKey => keyOf(`/trace-events`, params);

/**
 * List a project's reported events, latest first
 *
 * A licensor sees an event only if it names its asset or bills under its license.
 */
export const useListTraceEvents = <Data = ReportedEventList,>(
  params?: ListTraceEventsParams,
  options?: QueryHookOptions<ReportedEventList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listTraceEventsQueryKey(params), [], (call) => operations.listTraceEvents(params, call), options);

/**
 * List a project's reported events, latest first
 *
 * A licensor sees an event only if it names its asset or bills under its license.
 */
export const useListTraceEventsInfinite = <Data = InfiniteData<ReportedEventList>,>(
  params?: ListTraceEventsParams,
  options?: InfiniteQueryHookOptions<ReportedEventList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listTraceEventsQueryKey(params),
    [],
    (call, cursor) => operations.listTraceEvents(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetTraceEventsCsvLink`. */
export const getTraceEventsCsvLinkQueryKey = (params?: GetTraceEventsCsvLinkParams): QueryKey =>
  keyOf(`/trace-events/csv`, params);

/**
 * Get a link to a project's reported events as CSV
 *
 * It has all that the list would show, oldest first. More than 1,000,000 events get 409.
 */
export const useGetTraceEventsCsvLink = <Data = SignedLink,>(
  params?: GetTraceEventsCsvLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getTraceEventsCsvLinkQueryKey(params), [], (call) => operations.getTraceEventsCsvLink(params, call), options);

/** The cache key of `useListTraceEventVoids`. */
export const listTraceEventVoidsQueryKey = (params?: ListTraceEventVoidsParams): QueryKey =>
  keyOf(`/trace-events/voids`, params);

/**
 * List a project's voids, newest first
 *
 * A licensor sees only voids that took an event which it may see.
 */
export const useListTraceEventVoids = <Data = EventVoidList,>(
  params: ListTraceEventVoidsParams,
  options?: QueryHookOptions<EventVoidList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listTraceEventVoidsQueryKey(params), [], (call) => operations.listTraceEventVoids(params, call), options);

/**
 * List a project's voids, newest first
 *
 * A licensor sees only voids that took an event which it may see.
 */
export const useListTraceEventVoidsInfinite = <Data = InfiniteData<EventVoidList>,>(
  params: ListTraceEventVoidsParams,
  options?: InfiniteQueryHookOptions<EventVoidList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listTraceEventVoidsQueryKey(params),
    [],
    (call, cursor) => operations.listTraceEventVoids(withCursor(params, cursor), call),
    options,
  );

/**
 * Void events that were reported by mistake
 *
 * They stop counting for good, and their ids stay taken. The licensors who can see them are told. A selection that takes no event, or more than 1,000,000, gets 409.
 */
export const useVoidTraceEvents = <Context = unknown,>(
  options?: MutationHookOptions<EventVoid, { data: NewVoid }, Context>,
): UseMutationResult<EventVoid, LicetError, { data: NewVoid }, Context> =>
  useWrite('voidTraceEvents', (call, { data }) => operations.voidTraceEvents(data, call), options);

/**
 * See how much a void would take
 *
 * It changes nothing.
 */
export const usePreviewTraceEventVoid = <Context = unknown,>(
  options?: MutationHookOptions<VoidPreview, { data: VoidPreviewRequest }, Context>,
): UseMutationResult<VoidPreview, LicetError, { data: VoidPreviewRequest }, Context> =>
  useWrite('previewTraceEventVoid', (call, { data }) => operations.previewTraceEventVoid(data, call), options);

/** The cache key of `useListRevenueImports`. */
export const listRevenueImportsQueryKey = (params?: ListRevenueImportsParams): QueryKey =>
  keyOf(`/revenue-imports`, params);

/**
 * List a project's imports, newest first
 *
 * Only its creator sees them.
 */
export const useListRevenueImports = <Data = RevenueImportList,>(
  params: ListRevenueImportsParams,
  options?: QueryHookOptions<RevenueImportList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listRevenueImportsQueryKey(params), [], (call) => operations.listRevenueImports(params, call), options);

/**
 * List a project's imports, newest first
 *
 * Only its creator sees them.
 */
export const useListRevenueImportsInfinite = <Data = InfiniteData<RevenueImportList>,>(
  params: ListRevenueImportsParams,
  options?: InfiniteQueryHookOptions<RevenueImportList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listRevenueImportsQueryKey(params),
    [],
    (call, cursor) => operations.listRevenueImports(withCursor(params, cursor), call),
    options,
  );

/**
 * Import revenue from a spreadsheet
 *
 * Stores all of its new rows or none, as `Launch` events by default. A file with a bad row gets 400, unless `skipRejected` is set. Rows that are already counted are left alone, so a file is safe to send again.
 */
export const useCreateRevenueImport = <Context = unknown,>(
  options?: MutationHookOptions<RevenueImport, { data: NewRevenueImport }, Context>,
): UseMutationResult<RevenueImport, LicetError, { data: NewRevenueImport }, Context> =>
  useWrite('createRevenueImport', (call, { data }) => operations.createRevenueImport(data, call), options);

/**
 * See how a spreadsheet would be imported
 *
 * It changes nothing.
 */
export const usePreviewRevenueImport = <Context = unknown,>(
  options?: MutationHookOptions<ImportPreview, { data: NewRevenueImport }, Context>,
): UseMutationResult<ImportPreview, LicetError, { data: NewRevenueImport }, Context> =>
  useWrite('previewRevenueImport', (call, { data }) => operations.previewRevenueImport(data, call), options);

/** The cache key of `useGetRevenueTemplateLink`. */
export const getRevenueTemplateLinkQueryKey = (): QueryKey => keyOf(`/revenue-imports/template`);

/**
 * Get a link to a CSV file to fill in
 *
 * It has the headings that need no mapping.
 */
export const useGetRevenueTemplateLink = <Data = SignedLink,>(
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getRevenueTemplateLinkQueryKey(), [], (call) => operations.getRevenueTemplateLink(call), options);

/** The cache key of `useGetLicenseTotals`. */
export const getLicenseTotalsQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}/totals`);

/** Get the usage and revenue reported under a license */
export const useGetLicenseTotals = <Data = LicenseTotals,>(
  id: string,
  options?: QueryHookOptions<LicenseTotals, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseTotalsQueryKey(id), [id], (call) => operations.getLicenseTotals(id, call), options);

/** The cache key of `useGetActivityReport`. */
export const getActivityReportQueryKey = (party: 'Licensor' | 'Licensee', params?: GetActivityReportParams): QueryKey =>
  keyOf(`/reports/${party}/activity`, params);

/**
 * Get usage over time and by asset, project, platform and territory
 *
 * A licensor's figures cover the events that name its assets. A licensee's cover all of its projects' events.
 */
export const useGetActivityReport = <Data = ActivityReport,>(
  party: 'Licensor' | 'Licensee',
  params?: GetActivityReportParams,
  options?: QueryHookOptions<ActivityReport, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getActivityReportQueryKey(party, params),
    [party],
    (call) => operations.getActivityReport(party, params, call),
    options,
  );

/** The cache key of `useGetActivityReportCsvLink`. */
export const getActivityReportCsvLinkQueryKey = (
  party: 'Licensor' | 'Licensee',
  params?: GetActivityReportCsvLinkParams,
): QueryKey => keyOf(`/reports/${party}/activity/csv`, params);

/**
 * Get a link to one table of the activity report as CSV
 *
 * It has every row, however many the report shows.
 */
export const useGetActivityReportCsvLink = <Data = SignedLink,>(
  party: 'Licensor' | 'Licensee',
  params?: GetActivityReportCsvLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getActivityReportCsvLinkQueryKey(party, params),
    [party],
    (call) => operations.getActivityReportCsvLink(party, params, call),
    options,
  );

/** The cache key of `useGetRevenueReport`. */
export const getRevenueReportQueryKey = (party: 'Licensor' | 'Licensee', params?: GetRevenueReportParams): QueryKey =>
  keyOf(`/reports/${party}/revenue`, params);

/**
 * Get revenue over time and by asset, project, platform, territory and license
 *
 * A licensor's figures cover the events that name its assets or bill under its licenses. A licensee's cover all of its projects' events. Currencies are never added or converted.
 */
export const useGetRevenueReport = <Data = RevenueReport,>(
  party: 'Licensor' | 'Licensee',
  params?: GetRevenueReportParams,
  options?: QueryHookOptions<RevenueReport, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getRevenueReportQueryKey(party, params),
    [party],
    (call) => operations.getRevenueReport(party, params, call),
    options,
  );

/** The cache key of `useGetRevenueReportCsvLink`. */
export const getRevenueReportCsvLinkQueryKey = (
  party: 'Licensor' | 'Licensee',
  params?: GetRevenueReportCsvLinkParams,
): QueryKey => keyOf(`/reports/${party}/revenue/csv`, params);

/**
 * Get a link to one table of the revenue report as CSV
 *
 * It has every row, however many the report shows. Amounts are in major units, such as 12.34.
 */
export const useGetRevenueReportCsvLink = <Data = SignedLink,>(
  party: 'Licensor' | 'Licensee',
  params?: GetRevenueReportCsvLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getRevenueReportCsvLinkQueryKey(party, params),
    [party],
    (call) => operations.getRevenueReportCsvLink(party, params, call),
    options,
  );

/** The cache key of `useListGrantKeys`. */
export const listGrantKeysQueryKey = (): QueryKey => keyOf(`/operator/grant-keys`);

/** List the keys that sign offline grants */
export const useListGrantKeys = <Data = GrantKeyList,>(
  options?: QueryHookOptions<GrantKeyList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listGrantKeysQueryKey(), [], (call) => operations.listGrantKeys(call), options);

/**
 * Start signing offline grants with a new key
 *
 * The old key stays published until its grants have lapsed.
 */
export const useRotateGrantKey = <Context = unknown,>(
  options?: MutationHookOptions<GrantKey, void, Context>,
): UseMutationResult<GrantKey, LicetError, void, Context> =>
  useWrite('rotateGrantKey', (call) => operations.rotateGrantKey(call), options);

/**
 * Stop publishing a compromised key
 *
 * Its grants fail wherever the keys are fetched again. If it is the one that signs, a new key takes over.
 */
export const useWithdrawGrantKey = <Context = unknown,>(
  options?: MutationHookOptions<GrantKey, { id: string }, Context>,
): UseMutationResult<GrantKey, LicetError, { id: string }, Context> =>
  useWrite('withdrawGrantKey', (call, { id }) => operations.withdrawGrantKey(id, call), options);

/** The cache key of `useGetSetup`. */
export const getSetupQueryKey = (): QueryKey => keyOf(`/operator/setup`);

/** Check how the deployment is set up */
export const useGetSetup = <Data = OperatorSetup,>(
  options?: QueryHookOptions<OperatorSetup, Data>,
): UseQueryResult<Data, LicetError> => useRead(getSetupQueryKey(), [], (call) => operations.getSetup(call), options);

/** Stop greeting operators with the checklist */
export const useFinishSetup = <Context = unknown,>(
  options?: MutationHookOptions<void, void, Context>,
): UseMutationResult<void, LicetError, void, Context> =>
  useWrite('finishSetup', (call) => operations.finishSetup(call), options);

/**
 * Send a test mail to yourself
 *
 * It is sent at once, so the answer holds the mail server's error, if any.
 */
export const useSendTestMail = <Context = unknown,>(
  options?: MutationHookOptions<MailTest, void, Context>,
): UseMutationResult<MailTest, LicetError, void, Context> =>
  useWrite('sendTestMail', (call) => operations.sendTestMail(call), options);

/** The cache key of `useGetSeats`. */
export const getSeatsQueryKey = (): QueryKey => keyOf(`/operator/seats`);

/** Get the seat limit and the seats in use */
export const useGetSeats = <Data = Seats,>(options?: QueryHookOptions<Seats, Data>): UseQueryResult<Data, LicetError> =>
  useRead(getSeatsQueryKey(), [], (call) => operations.getSeats(call), options);

/**
 * Set the seat limit
 *
 * A limit below the seats in use removes nobody. Invites admit whatever the limit.
 */
export const useSetSeatLimit = <Context = unknown,>(
  options?: MutationHookOptions<Seats, { data: SeatLimit }, Context>,
): UseMutationResult<Seats, LicetError, { data: SeatLimit }, Context> =>
  useWrite('setSeatLimit', (call, { data }) => operations.setSeatLimit(data, call), options);

/** The cache key of `useListWaitlist`. */
export const listWaitlistQueryKey = (params?: ListWaitlistParams): QueryKey => keyOf(`/operator/waitlist`, params);

/** List the waitlist, oldest first */
export const useListWaitlist = <Data = WaitlistEntryList,>(
  params?: ListWaitlistParams,
  options?: QueryHookOptions<WaitlistEntryList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listWaitlistQueryKey(params), [], (call) => operations.listWaitlist(params, call), options);

/** List the waitlist, oldest first */
export const useListWaitlistInfinite = <Data = InfiniteData<WaitlistEntryList>,>(
  params?: ListWaitlistParams,
  options?: InfiniteQueryHookOptions<WaitlistEntryList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listWaitlistQueryKey(params),
    [],
    (call, cursor) => operations.listWaitlist(withCursor(params, cursor), call),
    options,
  );

/** Take an address off the waitlist */
export const useRemoveFromWaitlist = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('removeFromWaitlist', (call, { id }) => operations.removeFromWaitlist(id, call), options);

/**
 * Admit from the waitlist
 *
 * A verified user is admitted and told by mail. Any other address gets an invite.
 */
export const useAdmitFromWaitlist = <Context = unknown,>(
  options?: MutationHookOptions<Admission, { id: string }, Context>,
): UseMutationResult<Admission, LicetError, { id: string }, Context> =>
  useWrite('admitFromWaitlist', (call, { id }) => operations.admitFromWaitlist(id, call), options);

/** The cache key of `useListPlatformInvites`. */
export const listPlatformInvitesQueryKey = (params?: ListPlatformInvitesParams): QueryKey =>
  keyOf(`/operator/invites`, params);

/** List the open invites that operators sent */
export const useListPlatformInvites = <Data = PlatformInviteList,>(
  params?: ListPlatformInvitesParams,
  options?: QueryHookOptions<PlatformInviteList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listPlatformInvitesQueryKey(params), [], (call) => operations.listPlatformInvites(params, call), options);

/** List the open invites that operators sent */
export const useListPlatformInvitesInfinite = <Data = InfiniteData<PlatformInviteList>,>(
  params?: ListPlatformInvitesParams,
  options?: InfiniteQueryHookOptions<PlatformInviteList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listPlatformInvitesQueryKey(params),
    [],
    (call, cursor) => operations.listPlatformInvites(withCursor(params, cursor), call),
    options,
  );

/**
 * Invite someone to the platform
 *
 * It replaces an earlier invite to that address.
 */
export const useInviteToPlatform = <Context = unknown,>(
  options?: MutationHookOptions<Invite, { data: EmailAddressInput }, Context>,
): UseMutationResult<Invite, LicetError, { data: EmailAddressInput }, Context> =>
  useWrite('inviteToPlatform', (call, { data }) => operations.inviteToPlatform(data, call), options);

/** Withdraw an invite */
export const useWithdrawPlatformInvite = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('withdrawPlatformInvite', (call, { id }) => operations.withdrawPlatformInvite(id, call), options);

/** The cache key of `useSearchAccounts`. */
export const searchAccountsQueryKey = (params?: SearchAccountsParams): QueryKey => keyOf(`/operator/accounts`, params);

/** Search users and organizations */
export const useSearchAccounts = <Data = ManagedAccountList,>(
  params?: SearchAccountsParams,
  options?: QueryHookOptions<ManagedAccountList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(searchAccountsQueryKey(params), [], (call) => operations.searchAccounts(params, call), options);

/** Search users and organizations */
export const useSearchAccountsInfinite = <Data = InfiniteData<ManagedAccountList>,>(
  params?: SearchAccountsParams,
  options?: InfiniteQueryHookOptions<ManagedAccountList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    searchAccountsQueryKey(params),
    [],
    (call, cursor) => operations.searchAccounts(withCursor(params, cursor), call),
    options,
  );

/**
 * Disable an account
 *
 * Its sign-ins, tokens and keys stop at once, and its assets take no new requests. Its licensees keep their rights.
 */
export const useDisableAccount = <Context = unknown,>(
  options?: MutationHookOptions<ManagedAccount, { id: string; data: AccountDisabling }, Context>,
): UseMutationResult<ManagedAccount, LicetError, { id: string; data: AccountDisabling }, Context> =>
  useWrite('disableAccount', (call, { id, data }) => operations.disableAccount(id, data, call), options);

/** Enable an account again */
export const useEnableAccount = <Context = unknown,>(
  options?: MutationHookOptions<ManagedAccount, { id: string }, Context>,
): UseMutationResult<ManagedAccount, LicetError, { id: string }, Context> =>
  useWrite('enableAccount', (call, { id }) => operations.enableAccount(id, call), options);

/**
 * Turn off a user's two-step sign-in
 *
 * For someone who has lost both their app and their recovery codes. It ends their logins and mails them. An operator cannot do this to their own account.
 */
export const useResetTwoStep = <Context = unknown,>(
  options?: MutationHookOptions<ManagedAccount, { id: string }, Context>,
): UseMutationResult<ManagedAccount, LicetError, { id: string }, Context> =>
  useWrite('resetTwoStep', (call, { id }) => operations.resetTwoStep(id, call), options);

/**
 * Give or take the operator's role
 *
 * One operator always remains.
 */
export const useSetPlatformRole = <Context = unknown,>(
  options?: MutationHookOptions<ManagedAccount, { id: string; data: PlatformRoleInput }, Context>,
): UseMutationResult<ManagedAccount, LicetError, { id: string; data: PlatformRoleInput }, Context> =>
  useWrite('setPlatformRole', (call, { id, data }) => operations.setPlatformRole(id, data, call), options);

/**
 * Change the feature flags
 *
 * Flags that are left out stay as they are. Any call, even an empty one, marks the flags as reviewed.
 */
export const useUpdateFlags = <Context = unknown,>(
  options?: MutationHookOptions<Flags, { data: FlagChanges }, Context>,
): UseMutationResult<Flags, LicetError, { data: FlagChanges }, Context> =>
  useWrite('updateFlags', (call, { data }) => operations.updateFlags(data, call), options);

/**
 * Replace the list of use cases
 *
 * Assets and projects keep a use case that is no longer listed.
 */
export const useSetUseCases = <Context = unknown,>(
  options?: MutationHookOptions<UseCaseList, { data: UseCaseList }, Context>,
): UseMutationResult<UseCaseList, LicetError, { data: UseCaseList }, Context> =>
  useWrite('setUseCases', (call, { data }) => operations.setUseCases(data, call), options);

/**
 * Publish a new revision of the default terms
 *
 * What was accepted before stays as it was.
 */
export const useReviseDefaultTerms = <Context = unknown,>(
  options?: MutationHookOptions<TermsOfService, { data: DefaultTermsInput }, Context>,
): UseMutationResult<TermsOfService, LicetError, { data: DefaultTermsInput }, Context> =>
  useWrite('reviseDefaultTerms', (call, { data }) => operations.reviseDefaultTerms(data, call), options);

/** The cache key of `useListFailedJobs`. */
export const listFailedJobsQueryKey = (params?: ListFailedJobsParams): QueryKey =>
  keyOf(`/operator/failed-jobs`, params);

/** List the jobs that failed for good */
export const useListFailedJobs = <Data = FailedJobList,>(
  params?: ListFailedJobsParams,
  options?: QueryHookOptions<FailedJobList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listFailedJobsQueryKey(params), [], (call) => operations.listFailedJobs(params, call), options);

/** List the jobs that failed for good */
export const useListFailedJobsInfinite = <Data = InfiniteData<FailedJobList>,>(
  params?: ListFailedJobsParams,
  options?: InfiniteQueryHookOptions<FailedJobList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listFailedJobsQueryKey(params),
    [],
    (call, cursor) => operations.listFailedJobs(withCursor(params, cursor), call),
    options,
  );

/** Dismiss a failed job */
export const useDismissFailedJob = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('dismissFailedJob', (call, { id }) => operations.dismissFailedJob(id, call), options);

/** Run a failed job again */
export const useRetryFailedJob = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('retryFailedJob', (call, { id }) => operations.retryFailedJob(id, call), options);

/** The cache key of `useListFlaggedUploads`. */
export const listFlaggedUploadsQueryKey = (params?: ListFlaggedUploadsParams): QueryKey =>
  keyOf(`/operator/flagged-uploads`, params);

/** List the uploads that match another owner's asset */
export const useListFlaggedUploads = <Data = FlaggedUploadList,>(
  params?: ListFlaggedUploadsParams,
  options?: QueryHookOptions<FlaggedUploadList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listFlaggedUploadsQueryKey(params), [], (call) => operations.listFlaggedUploads(params, call), options);

/** List the uploads that match another owner's asset */
export const useListFlaggedUploadsInfinite = <Data = InfiniteData<FlaggedUploadList>,>(
  params?: ListFlaggedUploadsParams,
  options?: InfiniteQueryHookOptions<FlaggedUploadList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listFlaggedUploadsQueryKey(params),
    [],
    (call, cursor) => operations.listFlaggedUploads(withCursor(params, cursor), call),
    options,
  );

/**
 * Dismiss a flagged upload
 *
 * Neither owner is told.
 */
export const useDismissFlaggedUpload = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('dismissFlaggedUpload', (call, { id }) => operations.dismissFlaggedUpload(id, call), options);

/** Reopen a dismissed flagged upload */
export const useReopenFlaggedUpload = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('reopenFlaggedUpload', (call, { id }) => operations.reopenFlaggedUpload(id, call), options);

/** The cache key of `useGetAnalytics`. */
export const getAnalyticsQueryKey = (params?: GetAnalyticsParams): QueryKey => keyOf(`/operator/analytics`, params);

/** Get the daily counts of visits, sign-ins and page views */
export const useGetAnalytics = <Data = Analytics,>(
  params?: GetAnalyticsParams,
  options?: QueryHookOptions<Analytics, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getAnalyticsQueryKey(params), [], (call) => operations.getAnalytics(params, call), options);

/**
 * Count a visit or a page view
 *
 * It adds one to a daily total. Nothing about the caller is stored.
 */
export const useCountVisit = <Context = unknown,>(
  options?: MutationHookOptions<void, { data: VisitInput }, Context>,
): UseMutationResult<void, LicetError, { data: VisitInput }, Context> =>
  useWrite('countVisit', (call, { data }) => operations.countVisit(data, call), options);

/** The cache key of `useListAccountEvents`. */
export const listAccountEventsQueryKey = (params?: ListAccountEventsParams): QueryKey => keyOf(`/events`, params);

/**
 * List the account's events in order
 *
 * The events that webhooks send, with the same ids and bodies, as far as your permissions reach. It holds all that had happened when you asked. An event never appears before one that you have already read, so the last `position` is all that you need to keep. Events are kept for as long as the account, so no position is too old. One that the log has not reached, as after a backup was restored, gets 409.
 */
export const useListAccountEvents = <Data = AccountEventList,>(
  params?: ListAccountEventsParams,
  options?: QueryHookOptions<AccountEventList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAccountEventsQueryKey(params), [], (call) => operations.listAccountEvents(params, call), options);

/**
 * List the account's events in order
 *
 * The events that webhooks send, with the same ids and bodies, as far as your permissions reach. It holds all that had happened when you asked. An event never appears before one that you have already read, so the last `position` is all that you need to keep. Events are kept for as long as the account, so no position is too old. One that the log has not reached, as after a backup was restored, gets 409.
 */
export const useListAccountEventsInfinite = <Data = InfiniteData<AccountEventList>,>(
  params?: ListAccountEventsParams,
  options?: InfiniteQueryHookOptions<AccountEventList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAccountEventsQueryKey(params),
    [],
    (call, cursor) => operations.listAccountEvents(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListNotifications`. */
export const listNotificationsQueryKey = (params?: ListNotificationsParams): QueryKey =>
  keyOf(`/notifications`, params);

/**
 * List your notifications
 *
 * Newest first, for your personal account and your organization alike.
 */
export const useListNotifications = <Data = NotificationList,>(
  params?: ListNotificationsParams,
  options?: QueryHookOptions<NotificationList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listNotificationsQueryKey(params), [], (call) => operations.listNotifications(params, call), options);

/**
 * List your notifications
 *
 * Newest first, for your personal account and your organization alike.
 */
export const useListNotificationsInfinite = <Data = InfiniteData<NotificationList>,>(
  params?: ListNotificationsParams,
  options?: InfiniteQueryHookOptions<NotificationList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listNotificationsQueryKey(params),
    [],
    (call, cursor) => operations.listNotifications(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetUnreadCount`. */
export const getUnreadCountQueryKey = (): QueryKey => keyOf(`/notifications/unread`);

/** Count your unread notifications */
export const useGetUnreadCount = <Data = UnreadCount,>(
  options?: QueryHookOptions<UnreadCount, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getUnreadCountQueryKey(), [], (call) => operations.getUnreadCount(call), options);

/** Mark all your notifications as read */
export const useMarkAllNotificationsRead = <Context = unknown,>(
  options?: MutationHookOptions<void, void, Context>,
): UseMutationResult<void, LicetError, void, Context> =>
  useWrite('markAllNotificationsRead', (call) => operations.markAllNotificationsRead(call), options);

/** Mark a notification as read */
export const useMarkNotificationRead = <Context = unknown,>(
  options?: MutationHookOptions<UserNotification, { id: string }, Context>,
): UseMutationResult<UserNotification, LicetError, { id: string }, Context> =>
  useWrite('markNotificationRead', (call, { id }) => operations.markNotificationRead(id, call), options);

/** The cache key of `useListNotificationPreferences`. */
export const listNotificationPreferencesQueryKey = (): QueryKey => keyOf(`/me/notification-preferences`);

/** List which kinds also come by mail */
export const useListNotificationPreferences = <Data = NotificationPreferenceList,>(
  options?: QueryHookOptions<NotificationPreferenceList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listNotificationPreferencesQueryKey(), [], (call) => operations.listNotificationPreferences(call), options);

/** Choose whether a kind also comes by mail */
export const useSetNotificationPreference = <Context = unknown,>(
  options?: MutationHookOptions<
    NotificationPreference,
    { kind: NotificationKind; data: NotificationPreferenceInput },
    Context
  >,
): UseMutationResult<
  NotificationPreference,
  LicetError,
  { kind: NotificationKind; data: NotificationPreferenceInput },
  Context
> =>
  useWrite(
    'setNotificationPreference',
    (call, { kind, data }) => operations.setNotificationPreference(kind, data, call),
    options,
  );

/** The cache key of `useListFindings`. */
export const listFindingsQueryKey = (params?: ListFindingsParams): QueryKey => keyOf(`/findings`, params);

/** List the account's findings */
export const useListFindings = <Data = FindingList,>(
  params?: ListFindingsParams,
  options?: QueryHookOptions<FindingList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listFindingsQueryKey(params), [], (call) => operations.listFindings(params, call), options);

/** List the account's findings */
export const useListFindingsInfinite = <Data = InfiniteData<FindingList>,>(
  params?: ListFindingsParams,
  options?: InfiniteQueryHookOptions<FindingList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listFindingsQueryKey(params),
    [],
    (call, cursor) => operations.listFindings(withCursor(params, cursor), call),
    options,
  );

/**
 * Record a finding
 *
 * If a finding already names one of these assets at this address, that one is brought up to date instead. An account holds up to 50,000.
 */
export const useCreateFinding = <Context = unknown,>(
  options?: MutationHookOptions<Finding, { data: NewFinding }, Context>,
): UseMutationResult<Finding, LicetError, { data: NewFinding }, Context> =>
  useWrite('createFinding', (call, { data }) => operations.createFinding(data, call), options);

/** The cache key of `useGetFindingSummary`. */
export const getFindingSummaryQueryKey = (params?: GetFindingSummaryParams): QueryKey =>
  keyOf(`/findings/summary`, params);

/** Count the findings */
export const useGetFindingSummary = <Data = FindingSummary,>(
  params?: GetFindingSummaryParams,
  options?: QueryHookOptions<FindingSummary, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getFindingSummaryQueryKey(params), [], (call) => operations.getFindingSummary(params, call), options);

/** The cache key of `useGetFindingsCsvLink`. */
export const getFindingsCsvLinkQueryKey = (params?: GetFindingsCsvLinkParams): QueryKey =>
  keyOf(`/findings/csv`, params);

/**
 * Get a link to the findings as CSV
 *
 * The file can be imported again.
 */
export const useGetFindingsCsvLink = <Data = SignedLink,>(
  params?: GetFindingsCsvLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getFindingsCsvLinkQueryKey(params), [], (call) => operations.getFindingsCsvLink(params, call), options);

/**
 * Search an address or a file for the account's assets, and record the copies
 *
 * Each copy with the verdict `match` becomes a finding, or brings a known one up to date.
 */
export const useScanForFindings = <Context = unknown,>(
  options?: MutationHookOptions<FindingScan, { data: NewFindingScan }, Context>,
): UseMutationResult<FindingScan, LicetError, { data: NewFindingScan }, Context> =>
  useWrite('scanForFindings', (call, { data }) => operations.scanForFindings(data, call), options);

/**
 * Import findings from a spreadsheet
 *
 * A row for a known copy brings its finding up to date, so a second import changes nothing.
 */
export const useImportFindings = <Context = unknown,>(
  options?: MutationHookOptions<FindingImport, { data: NewFindingImport }, Context>,
): UseMutationResult<FindingImport, LicetError, { data: NewFindingImport }, Context> =>
  useWrite('importFindings', (call, { data }) => operations.importFindings(data, call), options);

/** See what importing a spreadsheet would change */
export const usePreviewFindingImport = <Context = unknown,>(
  options?: MutationHookOptions<FindingImport, { data: NewFindingImport }, Context>,
): UseMutationResult<FindingImport, LicetError, { data: NewFindingImport }, Context> =>
  useWrite('previewFindingImport', (call, { data }) => operations.previewFindingImport(data, call), options);

/** The cache key of `useGetFinding`. */
export const getFindingQueryKey = (id: string): QueryKey => keyOf(`/findings/${id}`);

/** Get a finding */
export const useGetFinding = <Data = Finding,>(
  id: string,
  options?: QueryHookOptions<Finding, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getFindingQueryKey(id), [id], (call) => operations.getFinding(id, call), options);

/**
 * Change a finding
 *
 * It gets 409 if another finding names one of its assets at its address.
 */
export const useUpdateFinding = <Context = unknown,>(
  options?: MutationHookOptions<Finding, { id: string; data: FindingChanges }, Context>,
): UseMutationResult<Finding, LicetError, { id: string; data: FindingChanges }, Context> =>
  useWrite('updateFinding', (call, { id, data }) => operations.updateFinding(id, data, call), options);

/**
 * Delete a finding and its evidence
 *
 * A later scan or watch can find the copy again. Dismiss a finding to keep it away. One that has a takedown notice cannot be deleted.
 */
export const useDeleteFinding = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('deleteFinding', (call, { id }) => operations.deleteFinding(id, call), options);

/**
 * Dismiss a finding
 *
 * It stays dismissed when it is seen again.
 */
export const useDismissFinding = <Context = unknown,>(
  options?: MutationHookOptions<Finding, { id: string }, Context>,
): UseMutationResult<Finding, LicetError, { id: string }, Context> =>
  useWrite('dismissFinding', (call, { id }) => operations.dismissFinding(id, call), options);

/** Reopen a dismissed finding */
export const useReopenFinding = <Context = unknown,>(
  options?: MutationHookOptions<Finding, { id: string }, Context>,
): UseMutationResult<Finding, LicetError, { id: string }, Context> =>
  useWrite('reopenFinding', (call, { id }) => operations.reopenFinding(id, call), options);

/**
 * Override a finding's verdict
 *
 * It holds whatever becomes of the licenses, until it is cleared or the address changes.
 */
export const useOverrideFinding = <Context = unknown,>(
  options?: MutationHookOptions<Finding, { id: string; data: FindingOverrideInput }, Context>,
): UseMutationResult<Finding, LicetError, { id: string; data: FindingOverrideInput }, Context> =>
  useWrite('overrideFinding', (call, { id, data }) => operations.overrideFinding(id, data, call), options);

/** Let the licenses decide again */
export const useClearFindingOverride = <Context = unknown,>(
  options?: MutationHookOptions<Finding, { id: string }, Context>,
): UseMutationResult<Finding, LicetError, { id: string }, Context> =>
  useWrite('clearFindingOverride', (call, { id }) => operations.clearFindingOverride(id, call), options);

/** The cache key of `useGetFindingEvidenceLink`. */
export const getFindingEvidenceLinkQueryKey = (id: string): QueryKey => keyOf(`/findings/${id}/evidence`);

/** Get a link to a finding's evidence */
export const useGetFindingEvidenceLink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getFindingEvidenceLinkQueryKey(id), [id], (call) => operations.getFindingEvidenceLink(id, call), options);

/** The cache key of `useListWatches`. */
export const listWatchesQueryKey = (params?: ListWatchesParams): QueryKey => keyOf(`/watches`, params);

/** List the account's watches */
export const useListWatches = <Data = WatchList,>(
  params?: ListWatchesParams,
  options?: QueryHookOptions<WatchList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listWatchesQueryKey(params), [], (call) => operations.listWatches(params, call), options);

/** List the account's watches */
export const useListWatchesInfinite = <Data = InfiniteData<WatchList>,>(
  params?: ListWatchesParams,
  options?: InfiniteQueryHookOptions<WatchList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listWatchesQueryKey(params),
    [],
    (call, cursor) => operations.listWatches(withCursor(params, cursor), call),
    options,
  );

/**
 * Watch a page, a feed or a sitemap
 *
 * It is checked at once, and then daily unless you say otherwise. Copies of your assets become findings. An account holds up to 100.
 */
export const useCreateWatch = <Context = unknown,>(
  options?: MutationHookOptions<Watch, { data: NewWatch }, Context>,
): UseMutationResult<Watch, LicetError, { data: NewWatch }, Context> =>
  useWrite('createWatch', (call, { data }) => operations.createWatch(data, call), options);

/** The cache key of `useGetWatch`. */
export const getWatchQueryKey = (id: string): QueryKey => keyOf(`/watches/${id}`);

/** Get a watch */
export const useGetWatch = <Data = Watch,>(
  id: string,
  options?: QueryHookOptions<Watch, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getWatchQueryKey(id), [id], (call) => operations.getWatch(id, call), options);

/** Change, pause or resume a watch */
export const useUpdateWatch = <Context = unknown,>(
  options?: MutationHookOptions<Watch, { id: string; data: WatchChanges }, Context>,
): UseMutationResult<Watch, LicetError, { id: string; data: WatchChanges }, Context> =>
  useWrite('updateWatch', (call, { id, data }) => operations.updateWatch(id, data, call), options);

/**
 * Delete a watch
 *
 * Its findings stay.
 */
export const useDeleteWatch = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('deleteWatch', (call, { id }) => operations.deleteWatch(id, call), options);

/**
 * Check a watch now
 *
 * All of its pages are looked at again, in the background. A paused watch gets 409.
 */
export const useCheckWatch = <Context = unknown,>(
  options?: MutationHookOptions<Watch, { id: string }, Context>,
): UseMutationResult<Watch, LicetError, { id: string }, Context> =>
  useWrite('checkWatch', (call, { id }) => operations.checkWatch(id, call), options);

/**
 * Revoke what authorizes a finding
 *
 * It revokes on every license that authorizes the assets at this place, or on none, and cannot be undone. With `assetId` it is for that asset alone.
 */
export const useRevokeFinding = <Context = unknown,>(
  options?: MutationHookOptions<FindingRevocation, { id: string; data: NewFindingRevocation }, Context>,
): UseMutationResult<FindingRevocation, LicetError, { id: string; data: NewFindingRevocation }, Context> =>
  useWrite('revokeFinding', (call, { id, data }) => operations.revokeFinding(id, data, call), options);

/** The cache key of `usePreviewFindingRevocation`. */
export const previewFindingRevocationQueryKey = (id: string, params?: PreviewFindingRevocationParams): QueryKey =>
  keyOf(`/findings/${id}/revoke/preview`, params);

/** See what revoking a finding would end */
export const usePreviewFindingRevocation = <Data = FindingRevocation,>(
  id: string,
  params?: PreviewFindingRevocationParams,
  options?: QueryHookOptions<FindingRevocation, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    previewFindingRevocationQueryKey(id, params),
    [id],
    (call) => operations.previewFindingRevocation(id, params, call),
    options,
  );

/**
 * Offer a license to whoever published a copy
 *
 * The answer holds a single-use link, which Licet does not send. A license that takes the offer up gets the finding's address as a Proposed location.
 */
export const useOfferFindingLicense = <Context = unknown,>(
  options?: MutationHookOptions<Offer, { id: string; data: NewFindingOffer }, Context>,
): UseMutationResult<Offer, LicetError, { id: string; data: NewFindingOffer }, Context> =>
  useWrite('offerFindingLicense', (call, { id, data }) => operations.offerFindingLicense(id, data, call), options);

/** The cache key of `useGetTakedownDraft`. */
export const getTakedownDraftQueryKey = (id: string, params?: GetTakedownDraftParams): QueryKey =>
  keyOf(`/findings/${id}/takedown-draft`, params);

/**
 * See what a takedown notice for a finding would start from
 *
 * The sender is that of your last notice, and the recipient that of the last notice for the same site.
 */
export const useGetTakedownDraft = <Data = TakedownDraft,>(
  id: string,
  params?: GetTakedownDraftParams,
  options?: QueryHookOptions<TakedownDraft, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getTakedownDraftQueryKey(id, params), [id], (call) => operations.getTakedownDraft(id, params, call), options);

/**
 * Prepare a takedown notice for a finding
 *
 * Licet neither signs nor sends it. Answers 409 for a finding that is authorized or has no address.
 */
export const usePrepareTakedown = <Context = unknown,>(
  options?: MutationHookOptions<Takedown, { id: string; data: NewTakedown }, Context>,
): UseMutationResult<Takedown, LicetError, { id: string; data: NewTakedown }, Context> =>
  useWrite('prepareTakedown', (call, { id, data }) => operations.prepareTakedown(id, data, call), options);

/** The cache key of `useListTakedowns`. */
export const listTakedownsQueryKey = (params?: ListTakedownsParams): QueryKey => keyOf(`/takedowns`, params);

/** List the account's takedown notices */
export const useListTakedowns = <Data = TakedownList,>(
  params?: ListTakedownsParams,
  options?: QueryHookOptions<TakedownList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listTakedownsQueryKey(params), [], (call) => operations.listTakedowns(params, call), options);

/** List the account's takedown notices */
export const useListTakedownsInfinite = <Data = InfiniteData<TakedownList>,>(
  params?: ListTakedownsParams,
  options?: InfiniteQueryHookOptions<TakedownList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listTakedownsQueryKey(params),
    [],
    (call, cursor) => operations.listTakedowns(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetTakedown`. */
export const getTakedownQueryKey = (id: string): QueryKey => keyOf(`/takedowns/${id}`);

/** Get a takedown notice */
export const useGetTakedown = <Data = Takedown,>(
  id: string,
  options?: QueryHookOptions<Takedown, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getTakedownQueryKey(id), [id], (call) => operations.getTakedown(id, call), options);

/** Delete a notice that was never sent */
export const useDeleteTakedown = <Context = unknown,>(
  options?: MutationHookOptions<void, { id: string }, Context>,
): UseMutationResult<void, LicetError, { id: string }, Context> =>
  useWrite('deleteTakedown', (call, { id }) => operations.deleteTakedown(id, call), options);

/**
 * Record what became of a notice
 *
 * `date` is the day on which it happened, by default today in UTC. A step cannot be changed or removed.
 */
export const useAddTakedownStep = <Context = unknown,>(
  options?: MutationHookOptions<Takedown, { id: string; data: NewTakedownStep }, Context>,
): UseMutationResult<Takedown, LicetError, { id: string; data: NewTakedownStep }, Context> =>
  useWrite('addTakedownStep', (call, { id, data }) => operations.addTakedownStep(id, data, call), options);

/** The cache key of `useGetTakedownNoticeLink`. */
export const getTakedownNoticeLinkQueryKey = (id: string, params?: GetTakedownNoticeLinkParams): QueryKey =>
  keyOf(`/takedowns/${id}/url`, params);

/** Get a link to a notice as a file */
export const useGetTakedownNoticeLink = <Data = SignedLink,>(
  id: string,
  params?: GetTakedownNoticeLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getTakedownNoticeLinkQueryKey(id, params),
    [id],
    (call) => operations.getTakedownNoticeLink(id, params, call),
    options,
  );

/** The cache key of `useGetLedger`. */
export const getLedgerQueryKey = (): QueryKey => keyOf(`/ledger`);

/** Get the chain, registry and signer */
export const useGetLedger = <Data = Ledger,>(
  options?: QueryHookOptions<Ledger, Data>,
): UseQueryResult<Data, LicetError> => useRead(getLedgerQueryKey(), [], (call) => operations.getLedger(call), options);

/** The cache key of `useGetLedgerRecord`. */
export const getLedgerRecordQueryKey = (hash: ChainHash): QueryKey => keyOf(`/ledger/records/${hash}`);

/** Look up a Trace ID */
export const useGetLedgerRecord = <Data = LedgerRecord,>(
  hash: ChainHash,
  options?: QueryHookOptions<LedgerRecord, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLedgerRecordQueryKey(hash), [hash], (call) => operations.getLedgerRecord(hash, call), options);

/** The cache key of `useGetLicenseCertificate`. */
export const getLicenseCertificateQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}/certificate`);

/**
 * Get a license's signed, anchored record
 *
 * Answers 409 until a record of the license is confirmed on the chain.
 */
export const useGetLicenseCertificate = <Data = Certificate,>(
  id: string,
  options?: QueryHookOptions<Certificate, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseCertificateQueryKey(id), [id], (call) => operations.getLicenseCertificate(id, call), options);

/** The cache key of `useListLicenseRecords`. */
export const listLicenseRecordsQueryKey = (id: string, params?: ListLicenseRecordsParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/records`, params);

/** List a license's ledger records */
export const useListLicenseRecords = <Data = OwnRecordList,>(
  id: string,
  params?: ListLicenseRecordsParams,
  options?: QueryHookOptions<OwnRecordList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listLicenseRecordsQueryKey(id, params),
    [id],
    (call) => operations.listLicenseRecords(id, params, call),
    options,
  );

/** List a license's ledger records */
export const useListLicenseRecordsInfinite = <Data = InfiniteData<OwnRecordList>,>(
  id: string,
  params?: ListLicenseRecordsParams,
  options?: InfiniteQueryHookOptions<OwnRecordList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLicenseRecordsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listLicenseRecords(id, withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useListAssetRecords`. */
export const listAssetRecordsQueryKey = (id: string, params?: ListAssetRecordsParams): QueryKey =>
  keyOf(`/assets/${id}/records`, params);

/**
 * List an asset's ledger records
 *
 * For its owner. Each published version has one.
 */
export const useListAssetRecords = <Data = OwnRecordList,>(
  id: string,
  params?: ListAssetRecordsParams,
  options?: QueryHookOptions<OwnRecordList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAssetRecordsQueryKey(id, params), [id], (call) => operations.listAssetRecords(id, params, call), options);

/**
 * List an asset's ledger records
 *
 * For its owner. Each published version has one.
 */
export const useListAssetRecordsInfinite = <Data = InfiniteData<OwnRecordList>,>(
  id: string,
  params?: ListAssetRecordsParams,
  options?: InfiniteQueryHookOptions<OwnRecordList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAssetRecordsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listAssetRecords(id, withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetRecordCertificate`. */
export const getRecordCertificateQueryKey = (hash: ChainHash): QueryKey => keyOf(`/ledger/records/${hash}/certificate`);

/**
 * Get the certificate of any one record
 *
 * For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
 */
export const useGetRecordCertificate = <Data = Certificate,>(
  hash: ChainHash,
  options?: QueryHookOptions<Certificate, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getRecordCertificateQueryKey(hash), [hash], (call) => operations.getRecordCertificate(hash, call), options);

/** The cache key of `useGetCertificateLink`. */
export const getCertificateLinkQueryKey = (hash: ChainHash, params?: GetCertificateLinkParams): QueryKey =>
  keyOf(`/ledger/records/${hash}/certificate/url`, params);

/**
 * Get a link to a record's certificate, as a file
 *
 * For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
 */
export const useGetCertificateLink = <Data = SignedLink,>(
  hash: ChainHash,
  params?: GetCertificateLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    getCertificateLinkQueryKey(hash, params),
    [hash],
    (call) => operations.getCertificateLink(hash, params, call),
    options,
  );

/**
 * Check a certificate
 *
 * A certificate that does not hold is answered with 200 too. The file is not kept.
 */
export const useVerifyCertificate = <Context = unknown,>(
  options?: MutationHookOptions<CertificateCheck, { data: CertificateFile }, Context>,
): UseMutationResult<CertificateCheck, LicetError, { data: CertificateFile }, Context> =>
  useWrite('verifyCertificate', (call, { data }) => operations.verifyCertificate(data, call), options);

/** The cache key of `useGetChainStatus`. */
export const getChainStatusQueryKey = (): QueryKey => keyOf(`/operator/chain`);

/** See how records are reaching the chain */
export const useGetChainStatus = <Data = ChainStatus,>(
  options?: QueryHookOptions<ChainStatus, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getChainStatusQueryKey(), [], (call) => operations.getChainStatus(call), options);

/** The cache key of `useGetLicenseRoyalties`. */
export const getLicenseRoyaltiesQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}/royalties`);

/** Get a license's balances, draft statements and threshold progress */
export const useGetLicenseRoyalties = <Data = LicenseRoyalties,>(
  id: string,
  options?: QueryHookOptions<LicenseRoyalties, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseRoyaltiesQueryKey(id), [id], (call) => operations.getLicenseRoyalties(id, call), options);

/** The cache key of `useListStatements`. */
export const listStatementsQueryKey = (id: string, params?: ListStatementsParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/statements`, params);

/**
 * List a license's statements
 *
 * The newest month first.
 */
export const useListStatements = <Data = StatementList,>(
  id: string,
  params?: ListStatementsParams,
  options?: QueryHookOptions<StatementList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listStatementsQueryKey(id, params), [id], (call) => operations.listStatements(id, params, call), options);

/**
 * List a license's statements
 *
 * The newest month first.
 */
export const useListStatementsInfinite = <Data = InfiniteData<StatementList>,>(
  id: string,
  params?: ListStatementsParams,
  options?: InfiniteQueryHookOptions<StatementList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listStatementsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listStatements(id, withCursor(params, cursor), call),
    options,
  );

/**
 * Confirm that a month is fully reported
 *
 * For the licensee, once the month or the license has ended, also if there was no revenue. It issues the month's statements at once. If they are already issued they stay as they are, and the confirmation is noted. Confirming again changes nothing.
 */
export const useConfirmMonth = <Context = unknown,>(
  options?: MutationHookOptions<StatementList, { id: string; data: MonthConfirmation }, Context>,
): UseMutationResult<StatementList, LicetError, { id: string; data: MonthConfirmation }, Context> =>
  useWrite('confirmMonth', (call, { id, data }) => operations.confirmMonth(id, data, call), options);

/** The cache key of `useListPayments`. */
export const listPaymentsQueryKey = (id: string, params?: ListPaymentsParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/payments`, params);

/**
 * List a license's payments
 *
 * The latest to be recorded first, with those that were reversed.
 */
export const useListPayments = <Data = PaymentList,>(
  id: string,
  params?: ListPaymentsParams,
  options?: QueryHookOptions<PaymentList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listPaymentsQueryKey(id, params), [id], (call) => operations.listPayments(id, params, call), options);

/**
 * List a license's payments
 *
 * The latest to be recorded first, with those that were reversed.
 */
export const useListPaymentsInfinite = <Data = InfiniteData<PaymentList>,>(
  id: string,
  params?: ListPaymentsParams,
  options?: InfiniteQueryHookOptions<PaymentList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listPaymentsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listPayments(id, withCursor(params, cursor), call),
    options,
  );

/**
 * Record a payment
 *
 * For the licensor, from contract approval on, also after the license has ended. It may be more or less than is due. No money moves.
 */
export const useRecordPayment = <Context = unknown,>(
  options?: MutationHookOptions<Payment, { id: string; data: NewPayment }, Context>,
): UseMutationResult<Payment, LicetError, { id: string; data: NewPayment }, Context> =>
  useWrite('recordPayment', (call, { id, data }) => operations.recordPayment(id, data, call), options);

/** Reverse a payment that was recorded by mistake */
export const useReversePayment = <Context = unknown,>(
  options?: MutationHookOptions<Payment, { id: string; paymentId: Id; data: PaymentReversal }, Context>,
): UseMutationResult<Payment, LicetError, { id: string; paymentId: Id; data: PaymentReversal }, Context> =>
  useWrite(
    'reversePayment',
    (call, { id, paymentId, data }) => operations.reversePayment(id, paymentId, data, call),
    options,
  );

/** The cache key of `useGetStatement`. */
export const getStatementQueryKey = (id: string): QueryKey => keyOf(`/statements/${id}`);

/** Get a statement */
export const useGetStatement = <Data = Statement,>(
  id: string,
  options?: QueryHookOptions<Statement, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getStatementQueryKey(id), [id], (call) => operations.getStatement(id, call), options);

/** The cache key of `useGetStatementPdfLink`. */
export const getStatementPdfLinkQueryKey = (id: string): QueryKey => keyOf(`/statements/${id}/pdf`);

/** Get a link to a statement as a PDF */
export const useGetStatementPdfLink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getStatementPdfLinkQueryKey(id), [id], (call) => operations.getStatementPdfLink(id, call), options);

/** The cache key of `useGetStatementCsvLink`. */
export const getStatementCsvLinkQueryKey = (id: string): QueryKey => keyOf(`/statements/${id}/csv`);

/** Get a link to a statement as CSV */
export const useGetStatementCsvLink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getStatementCsvLinkQueryKey(id), [id], (call) => operations.getStatementCsvLink(id, call), options);

/** The cache key of `useGetMonthClose`. */
export const getMonthCloseQueryKey = (params?: GetMonthCloseParams): QueryKey => keyOf(`/royalties`, params);

/**
 * Get a month across all your licenses
 *
 * It has each license with a statement or a draft for the month, and each that still owes for an earlier one. An account with more than 10,000 licenses under contract gets 413.
 */
export const useGetMonthClose = <Data = MonthClose,>(
  params?: GetMonthCloseParams,
  options?: QueryHookOptions<MonthClose, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getMonthCloseQueryKey(params), [], (call) => operations.getMonthClose(params, call), options);

/** The cache key of `useGetMonthCloseCsvLink`. */
export const getMonthCloseCsvLinkQueryKey = (params?: GetMonthCloseCsvLinkParams): QueryKey =>
  keyOf(`/royalties/csv`, params);

/** Get a link to a month across all your licenses as CSV */
export const useGetMonthCloseCsvLink = <Data = SignedLink,>(
  params?: GetMonthCloseCsvLinkParams,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getMonthCloseCsvLinkQueryKey(params), [], (call) => operations.getMonthCloseCsvLink(params, call), options);

/** The cache key of `useGetScheduleALink`. */
export const getScheduleALinkQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}/schedule-a`);

/**
 * Get a link to the Schedule A, as a PDF
 *
 * It states the parties, the project, the schedule and the assets as they stand now.
 */
export const useGetScheduleALink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getScheduleALinkQueryKey(id), [id], (call) => operations.getScheduleALink(id, call), options);

/**
 * File the Schedule A as the contract
 *
 * If the schedule or the assets change afterwards, the contract is marked `Outdated` and cannot be approved.
 */
export const useFileScheduleA = <Context = unknown,>(
  options?: MutationHookOptions<Contract, { id: string; data: ScheduleAFiling }, Context>,
): UseMutationResult<Contract, LicetError, { id: string; data: ScheduleAFiling }, Context> =>
  useWrite('fileScheduleA', (call, { id, data }) => operations.fileScheduleA(id, data, call), options);

/** The cache key of `useGetLicenseOdrl`. */
export const getLicenseOdrlQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}/odrl`);

/**
 * Get a license as an ODRL 2.2 agreement
 *
 * A policy needs a rule, so a license with no Approved asset gets 409.
 */
export const useGetLicenseOdrl = <Data = OdrlAgreement,>(
  id: string,
  options?: QueryHookOptions<OdrlAgreement, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseOdrlQueryKey(id), [id], (call) => operations.getLicenseOdrl(id, call), options);

/** The cache key of `useGetLicenseOdrlLink`. */
export const getLicenseOdrlLinkQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}/odrl/url`);

/** Get a link to the ODRL agreement as a file */
export const useGetLicenseOdrlLink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseOdrlLinkQueryKey(id), [id], (call) => operations.getLicenseOdrlLink(id, call), options);

/** The cache key of `useListLicenseAudit`. */
export const listLicenseAuditQueryKey = (id: string, params?: ListLicenseAuditParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/audit`, params);

/**
 * List a license's audit trail, newest first
 *
 * Both parties get the same trail.
 */
export const useListLicenseAudit = <Data = AuditEntryList,>(
  id: string,
  params?: ListLicenseAuditParams,
  options?: QueryHookOptions<AuditEntryList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listLicenseAuditQueryKey(id, params), [id], (call) => operations.listLicenseAudit(id, params, call), options);

/**
 * List a license's audit trail, newest first
 *
 * Both parties get the same trail.
 */
export const useListLicenseAuditInfinite = <Data = InfiniteData<AuditEntryList>,>(
  id: string,
  params?: ListLicenseAuditParams,
  options?: InfiniteQueryHookOptions<AuditEntryList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listLicenseAuditQueryKey(id, params),
    [id],
    (call, cursor) => operations.listLicenseAudit(id, withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetLicenseAuditCsvLink`. */
export const getLicenseAuditCsvLinkQueryKey = (id: string): QueryKey => keyOf(`/licenses/v2/${id}/audit/csv`);

/**
 * Get a link to a license's audit trail as CSV
 *
 * It has every entry, oldest first, with all that is needed to work out the hashes again.
 */
export const useGetLicenseAuditCsvLink = <Data = SignedLink,>(
  id: string,
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getLicenseAuditCsvLinkQueryKey(id), [id], (call) => operations.getLicenseAuditCsvLink(id, call), options);

/** The cache key of `useVerifyLicenseAudit`. */
export const verifyLicenseAuditQueryKey = (id: string, params?: VerifyLicenseAuditParams): QueryKey =>
  keyOf(`/licenses/v2/${id}/audit/verify`, params);

/**
 * Check a license's audit trail
 *
 * Works out every hash again, and compares each entry with its seal and its event.
 */
export const useVerifyLicenseAudit = <Data = AuditVerification,>(
  id: string,
  params?: VerifyLicenseAuditParams,
  options?: QueryHookOptions<AuditVerification, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    verifyLicenseAuditQueryKey(id, params),
    [id],
    (call) => operations.verifyLicenseAudit(id, params, call),
    options,
  );

/** The cache key of `useListAccountAudit`. */
export const listAccountAuditQueryKey = (params?: ListAccountAuditParams): QueryKey => keyOf(`/audit`, params);

/**
 * List your account's audit trail, newest first
 *
 * It is for admins, since it covers members and keys too.
 */
export const useListAccountAudit = <Data = AuditEntryList,>(
  params?: ListAccountAuditParams,
  options?: QueryHookOptions<AuditEntryList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listAccountAuditQueryKey(params), [], (call) => operations.listAccountAudit(params, call), options);

/**
 * List your account's audit trail, newest first
 *
 * It is for admins, since it covers members and keys too.
 */
export const useListAccountAuditInfinite = <Data = InfiniteData<AuditEntryList>,>(
  params?: ListAccountAuditParams,
  options?: InfiniteQueryHookOptions<AuditEntryList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAccountAuditQueryKey(params),
    [],
    (call, cursor) => operations.listAccountAudit(withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetAccountAuditCsvLink`. */
export const getAccountAuditCsvLinkQueryKey = (): QueryKey => keyOf(`/audit/csv`);

/**
 * Get a link to your account's audit trail as CSV
 *
 * It has every entry, oldest first, with all that is needed to work out the hashes again.
 */
export const useGetAccountAuditCsvLink = <Data = SignedLink,>(
  options?: QueryHookOptions<SignedLink, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getAccountAuditCsvLinkQueryKey(), [], (call) => operations.getAccountAuditCsvLink(call), options);

/** The cache key of `useVerifyAccountAudit`. */
export const verifyAccountAuditQueryKey = (params?: VerifyAccountAuditParams): QueryKey =>
  keyOf(`/audit/verify`, params);

/**
 * Check your account's audit trail
 *
 * Works out every hash again, and compares each entry with its seal and its event.
 */
export const useVerifyAccountAudit = <Data = AuditVerification,>(
  params?: VerifyAccountAuditParams,
  options?: QueryHookOptions<AuditVerification, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(verifyAccountAuditQueryKey(params), [], (call) => operations.verifyAccountAudit(params, call), options);

/**
 * Join the waitlist
 *
 * Answers alike for any address.
 */
export const useJoinWaitlist = <Context = unknown,>(
  options?: MutationHookOptions<Acknowledgement, { data: EmailAddressInput }, Context>,
): UseMutationResult<Acknowledgement, LicetError, { data: EmailAddressInput }, Context> =>
  useWrite('joinWaitlist', (call, { data }) => operations.joinWaitlist(data, call), options);

/** The cache key of `useLookupInvite`. */
export const lookupInviteQueryKey = (body?: MailedTokenInput): QueryKey => keyOf(`/invites/lookup`, body);

/**
 * See what a mailed invite offers
 *
 * Does not use the token up.
 */
export const useLookupInvite = <Data = Invite,>(
  body: MailedTokenInput,
  options?: QueryHookOptions<Invite, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(lookupInviteQueryKey(body), [], (call) => operations.lookupInvite(body, call), options);

/**
 * Accept an invite to your address
 *
 * For a user who already has an account. Others pass the token to `POST /auth/register`.
 */
export const useAcceptInvite = <Context = unknown,>(
  options?: MutationHookOptions<CurrentUser, { data: MailedTokenInput }, Context>,
): UseMutationResult<CurrentUser, LicetError, { data: MailedTokenInput }, Context> =>
  useWrite('acceptInvite', (call, { data }) => operations.acceptInvite(data, call), options);

/**
 * Change many assets at once
 *
 * All or nothing: if one cannot take the change, the error names it and none is changed.
 */
export const useEditAssets = <Context = unknown,>(
  options?: MutationHookOptions<AssetList, { data: BulkEdit }, Context>,
): UseMutationResult<AssetList, LicetError, { data: BulkEdit }, Context> =>
  useWrite('editAssets', (call, { data }) => operations.editAssets(data, call), options);

/** The cache key of `useListAssetVersions`. */
export const listAssetVersionsQueryKey = (id: string, params?: ListAssetVersionsParams): QueryKey =>
  keyOf(`/assets/${id}/versions`, params);

/**
 * List an asset's versions
 *
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 */
export const useListAssetVersions = <Data = AssetVersionList,>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: QueryHookOptions<AssetVersionList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(
    listAssetVersionsQueryKey(id, params),
    [id],
    (call) => operations.listAssetVersions(id, params, call),
    options,
  );

/**
 * List an asset's versions
 *
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 */
export const useListAssetVersionsInfinite = <Data = InfiniteData<AssetVersionList>,>(
  id: string,
  params?: ListAssetVersionsParams,
  options?: InfiniteQueryHookOptions<AssetVersionList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listAssetVersionsQueryKey(id, params),
    [id],
    (call, cursor) => operations.listAssetVersions(id, withCursor(params, cursor), call),
    options,
  );

/** The cache key of `useGetAssetLineage`. */
export const getAssetLineageQueryKey = (id: string): QueryKey => keyOf(`/assets/${id}/lineage`);

/** Get what an asset derives from, and what derives from it */
export const useGetAssetLineage = <Data = Lineage,>(
  id: string,
  options?: QueryHookOptions<Lineage, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(getAssetLineageQueryKey(id), [id], (call) => operations.getAssetLineage(id, call), options);

/**
 * Archive an asset
 *
 * It leaves the marketplace and takes no new requests. Nothing is deleted, and its licensees keep what they were granted.
 */
export const useArchiveAsset = <Context = unknown,>(
  options?: MutationHookOptions<Asset, { id: string }, Context>,
): UseMutationResult<Asset, LicetError, { id: string }, Context> =>
  useWrite('archiveAsset', (call, { id }) => operations.archiveAsset(id, call), options);

/** Restore an archived asset */
export const useRestoreAsset = <Context = unknown,>(
  options?: MutationHookOptions<Asset, { id: string }, Context>,
): UseMutationResult<Asset, LicetError, { id: string }, Context> =>
  useWrite('restoreAsset', (call, { id }) => operations.restoreAsset(id, call), options);

/** The cache key of `useListSuspendedAssets`. */
export const listSuspendedAssetsQueryKey = (params?: ListSuspendedAssetsParams): QueryKey =>
  keyOf(`/operator/suspensions`, params);

/** List the suspended assets */
export const useListSuspendedAssets = <Data = SuspendedAssetList,>(
  params?: ListSuspendedAssetsParams,
  options?: QueryHookOptions<SuspendedAssetList, Data>,
): UseQueryResult<Data, LicetError> =>
  useRead(listSuspendedAssetsQueryKey(params), [], (call) => operations.listSuspendedAssets(params, call), options);

/** List the suspended assets */
export const useListSuspendedAssetsInfinite = <Data = InfiniteData<SuspendedAssetList>,>(
  params?: ListSuspendedAssetsParams,
  options?: InfiniteQueryHookOptions<SuspendedAssetList, Data>,
): UseInfiniteQueryResult<Data, LicetError> =>
  usePages(
    listSuspendedAssetsQueryKey(params),
    [],
    (call, cursor) => operations.listSuspendedAssets(withCursor(params, cursor), call),
    options,
  );

/**
 * Suspend an asset
 *
 * It leaves the marketplace, and all entitlement to it stops at once.
 */
export const useSuspendAsset = <Context = unknown,>(
  options?: MutationHookOptions<SuspendedAsset, { assetId: string; data: SuspensionInput }, Context>,
): UseMutationResult<SuspendedAsset, LicetError, { assetId: string; data: SuspensionInput }, Context> =>
  useWrite('suspendAsset', (call, { assetId, data }) => operations.suspendAsset(assetId, data, call), options);

/** Lift a suspension */
export const useReinstateAsset = <Context = unknown,>(
  options?: MutationHookOptions<void, { assetId: string }, Context>,
): UseMutationResult<void, LicetError, { assetId: string }, Context> =>
  useWrite('reinstateAsset', (call, { assetId }) => operations.reinstateAsset(assetId, call), options);
