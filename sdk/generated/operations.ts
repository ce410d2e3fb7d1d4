// Generated from openapi/ by `npm run generate`. Do not edit.

import { toFilterBody, toSegment } from '../src/url';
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

import { send } from '../src/send';
import { sendLongRunning } from '../src/send';
import { toUploadForm } from '../src/multipart';
import { toQuery } from '../src/url';
import { toCommaQuery } from '../src/url';

const getHeaders = (...sources: (RequestInit['headers'] | Record<string, string | undefined>)[]) => {
  const seen = new Set<string>();
  const layers: [string, string | readonly string[]][][] = [];
  for (const source of sources.reverse()) {
    if (!source) continue;
    const entries =
      source instanceof Headers
        ? source.entries()
        : Symbol.iterator in source
          ? Array.from(source as Iterable<Iterable<string>>, (entry) => Array.from(entry) as [string, string])
          : Object.entries<string | readonly string[] | undefined>(source);
    const layer: [string, string | readonly string[]][] = [];
    for (const [name, value] of entries) {
      if (value !== undefined && !seen.has(name.toLowerCase())) layer.push([name, value]);
    }
    for (const [name] of layer) seen.add(name.toLowerCase());
    layers.push(layer);
  }
  return Object.fromEntries(layers.reverse().flat()) as Extract<RequestInit['headers'], Record<string, unknown>>;
};

export const getGetHealthUrl = () => {
  return `/health`;
};

/**
 * Answers 503 while the server starts or stops, and while its database does not answer.
 * @summary Check that the server is ready
 */
export const getHealth = async (options?: Parameters<typeof send>[1]): Promise<Health> => {
  return send<Health>(getGetHealthUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetLivenessUrl = () => {
  return `/health/live`;
};

/**
 * Answers 200 whatever the state of the database and the other parts, and also during start-up.
 * @summary Check that the server's process is alive
 */
export const getLiveness = async (options?: Parameters<typeof send>[1]): Promise<Health> => {
  return send<Health>(getGetLivenessUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetContractUrl = () => {
  return `/openapi.json`;
};

/**
 * @summary Get this contract
 */
export const getContract = async (options?: Parameters<typeof send>[1]): Promise<GetContract200> => {
  return send<GetContract200>(getGetContractUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetConfigurationUrl = () => {
  return `/configuration`;
};

/**
 * @summary Get the use cases, flags, formats and limits
 */
export const getConfiguration = async (options?: Parameters<typeof send>[1]): Promise<ServerConfiguration> => {
  return send<ServerConfiguration>(getGetConfigurationUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getRegisterUrl = () => {
  return `/auth/register`;
};

/**
 * Mails a link that verifies the address, unless an `invite` for it is given. Answers alike whether or not the address already has an account.
 * @summary Create a user account
 */
export const register = async (
  registration: Registration,
  options?: Parameters<typeof send>[1],
): Promise<Acknowledgement> => {
  return send<Acknowledgement>(getRegisterUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(registration),
  });
};

export const getLoginUrl = () => {
  return `/auth/login`;
};

/**
 * Also sets the httpOnly cookie that `POST /auth/refresh` takes. With two-step sign-in on, the right password without a `code` answers 401 `code-required`.
 * @summary Sign in
 */
export const login = async (credentials: Credentials, options?: Parameters<typeof send>[1]): Promise<Session> => {
  return send<Session>(getLoginUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(credentials),
  });
};

export const getRefreshSessionUrl = () => {
  return `/auth/refresh`;
};

/**
 * The cookie is replaced each time. Sending one that was already used ends that login.
 * @summary Trade the refresh cookie for a new access token
 */
export const refreshSession = async (options?: Parameters<typeof send>[1]): Promise<Session> => {
  return send<Session>(getRefreshSessionUrl(), {
    ...options,
    method: 'POST',
  });
};

export const getLogoutUrl = () => {
  return `/auth/logout`;
};

/**
 * Ends the login that the token belongs to, with its refresh cookie.
 * @summary Sign out
 */
export const logout = async (options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getLogoutUrl(), {
    ...options,
    method: 'POST',
  });
};

export const getGetCurrentUserUrl = () => {
  return `/me`;
};

/**
 * @summary Get the signed-in user
 */
export const getCurrentUser = async (options?: Parameters<typeof send>[1]): Promise<CurrentUser> => {
  return send<CurrentUser>(getGetCurrentUserUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getSwitchAccountUrl = () => {
  return `/auth/switch`;
};

/**
 * The login remembers the choice. Tokens that were issued before keep their account.
 * @summary Act as your organization or your personal account
 */
export const switchAccount = async (
  accountChoice: AccountChoice,
  options?: Parameters<typeof send>[1],
): Promise<Session> => {
  return send<Session>(getSwitchAccountUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(accountChoice),
  });
};

export const getVerifyEmailUrl = () => {
  return `/auth/verify`;
};

/**
 * Also confirms a change of address. A verified user is admitted while seats remain.
 * @summary Verify an address with a mailed token
 */
export const verifyEmail = async (
  mailedTokenInput: MailedTokenInput,
  options?: Parameters<typeof send>[1],
): Promise<Acknowledgement> => {
  return send<Acknowledgement>(getVerifyEmailUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(mailedTokenInput),
  });
};

export const getResendVerificationUrl = () => {
  return `/auth/verify/resend`;
};

/**
 * Answers alike for any address.
 * @summary Mail the verification link again
 */
export const resendVerification = async (
  emailAddressInput: EmailAddressInput,
  options?: Parameters<typeof send>[1],
): Promise<Acknowledgement> => {
  return send<Acknowledgement>(getResendVerificationUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(emailAddressInput),
  });
};

export const getRequestPasswordResetUrl = () => {
  return `/auth/reset`;
};

/**
 * Answers alike for any address.
 * @summary Mail a link to reset a password
 */
export const requestPasswordReset = async (
  emailAddressInput: EmailAddressInput,
  options?: Parameters<typeof send>[1],
): Promise<Acknowledgement> => {
  return send<Acknowledgement>(getRequestPasswordResetUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(emailAddressInput),
  });
};

export const getResetPasswordUrl = () => {
  return `/auth/reset/confirm`;
};

/**
 * Ends every login of that user.
 * @summary Set a new password with a mailed token
 */
export const resetPassword = async (
  passwordReset: PasswordReset,
  options?: Parameters<typeof send>[1],
): Promise<Acknowledgement> => {
  return send<Acknowledgement>(getResetPasswordUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(passwordReset),
  });
};

export const getUpdateProfileUrl = () => {
  return `/me/profile`;
};

/**
 * @summary Change your display name
 */
export const updateProfile = async (
  profileChanges: ProfileChanges,
  options?: Parameters<typeof send>[1],
): Promise<CurrentUser> => {
  return send<CurrentUser>(getUpdateProfileUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(profileChanges),
  });
};

export const getChangePasswordUrl = () => {
  return `/me/password`;
};

/**
 * Ends your other logins.
 * @summary Change your password
 */
export const changePassword = async (
  passwordChange: PasswordChange,
  options?: Parameters<typeof send>[1],
): Promise<CurrentUser> => {
  return send<CurrentUser>(getChangePasswordUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(passwordChange),
  });
};

export const getChangeEmailUrl = () => {
  return `/me/email`;
};

/**
 * Mails a link to the new address. The old one holds until that is followed.
 * @summary Change your address
 */
export const changeEmail = async (
  emailChange: EmailChange,
  options?: Parameters<typeof send>[1],
): Promise<Acknowledgement> => {
  return send<Acknowledgement>(getChangeEmailUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(emailChange),
  });
};

export const getExportOwnDataUrl = () => {
  return `/me/export`;
};

/**
 * Makes a JSON file of what we hold on you and your personal account, whichever account you act as. It holds no password, key or token.
 * @summary Export your data
 */
export const exportOwnData = async (options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getExportOwnDataUrl(), {
    ...options,
    method: 'POST',
  });
};

export const getCloseAccountUrl = () => {
  return `/me/close`;
};

/**
 * Erases you and your personal account, but for the records of its licenses. Gets 409 while that account has a live license, while an organization still needs you as its admin, and for the last operator.
 * @summary Close your account for good
 */
export const closeAccount = async (
  accountClosing: AccountClosing,
  options?: Parameters<typeof send>[1],
): Promise<void> => {
  return send<void>(getCloseAccountUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(accountClosing),
  });
};

export const getListDevicesUrl = (params?: ListDevicesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/me/devices?${stringifiedParams}` : `/me/devices`;
};

/**
 * @summary List where you are signed in
 */
export const listDevices = async (
  params?: ListDevicesParams,
  options?: Parameters<typeof send>[1],
): Promise<DeviceList> => {
  return send<DeviceList>(getListDevicesUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getSignOutDeviceUrl = (id: string) => {
  return `/me/devices/${toSegment(id)}`;
};

/**
 * @summary End one of your logins
 */
export const signOutDevice = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getSignOutDeviceUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getValidateUsernameUrl = () => {
  return `/username/validate`;
};

/**
 * A name that you cannot take gets 400, with the reason as its `message`.
 * @summary Check whether you can take a username
 */
export const validateUsername = async (
  usernameInput: UsernameInput,
  options?: Parameters<typeof send>[1],
): Promise<UsernameAvailability> => {
  return send<UsernameAvailability>(getValidateUsernameUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(usernameInput),
  });
};

export const getUpdateUsernameUrl = () => {
  return `/username/update`;
};

/**
 * @summary Set your username
 */
export const updateUsername = async (
  usernameInput: UsernameInput,
  options?: Parameters<typeof send>[1],
): Promise<CurrentUser> => {
  return send<CurrentUser>(getUpdateUsernameUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(usernameInput),
  });
};

export const getCompleteSignInUrl = () => {
  return `/auth/two-step`;
};

/**
 * Takes the cookie that the provider's callback set. After a password, give the code to `POST /auth/login` instead.
 * @summary Give the code after signing in with a provider
 */
export const completeSignIn = async (
  twoStepCodeInput: TwoStepCodeInput,
  options?: Parameters<typeof send>[1],
): Promise<Session> => {
  return send<Session>(getCompleteSignInUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(twoStepCodeInput),
  });
};

export const getListIdentitiesUrl = () => {
  return `/me/identities`;
};

/**
 * @summary List the linked sign-in providers
 */
export const listIdentities = async (options?: Parameters<typeof send>[1]): Promise<IdentityList> => {
  return send<IdentityList>(getListIdentitiesUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getUnlinkIdentityUrl = (id: Id) => {
  return `/me/identities/${toSegment(id)}`;
};

/**
 * Refused for the user's only way in.
 * @summary Unlink a sign-in provider
 */
export const unlinkIdentity = async (id: Id, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getUnlinkIdentityUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getGetTwoStepUrl = () => {
  return `/me/two-step`;
};

/**
 * @summary Get the state of two-step sign-in
 */
export const getTwoStep = async (options?: Parameters<typeof send>[1]): Promise<TwoStepStatus> => {
  return send<TwoStepStatus>(getGetTwoStepUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getSetUpTwoStepUrl = () => {
  return `/me/two-step/set-up`;
};

/**
 * Nothing changes at sign-in until `POST /me/two-step/on` confirms it.
 * @summary Get a secret for an authenticator app
 */
export const setUpTwoStep = async (
  passwordInput: PasswordInput,
  options?: Parameters<typeof send>[1],
): Promise<TwoStepSecret> => {
  return send<TwoStepSecret>(getSetUpTwoStepUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(passwordInput),
  });
};

export const getTurnOnTwoStepUrl = () => {
  return `/me/two-step/on`;
};

/**
 * Takes a code from the app that was just set up, and ends the user's other logins.
 * @summary Turn two-step sign-in on
 */
export const turnOnTwoStep = async (
  twoStepCodeInput: TwoStepCodeInput,
  options?: Parameters<typeof send>[1],
): Promise<RecoveryCodes> => {
  return send<RecoveryCodes>(getTurnOnTwoStepUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(twoStepCodeInput),
  });
};

export const getTurnOffTwoStepUrl = () => {
  return `/me/two-step/off`;
};

/**
 * @summary Turn two-step sign-in off
 */
export const turnOffTwoStep = async (
  passwordAndCode: PasswordAndCode,
  options?: Parameters<typeof send>[1],
): Promise<TwoStepStatus> => {
  return send<TwoStepStatus>(getTurnOffTwoStepUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(passwordAndCode),
  });
};

export const getRegenerateRecoveryCodesUrl = () => {
  return `/me/two-step/recovery-codes`;
};

/**
 * @summary Replace the recovery codes
 */
export const regenerateRecoveryCodes = async (
  passwordAndCode: PasswordAndCode,
  options?: Parameters<typeof send>[1],
): Promise<RecoveryCodes> => {
  return send<RecoveryCodes>(getRegenerateRecoveryCodesUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(passwordAndCode),
  });
};

export const getCreateOrganizationUrl = () => {
  return `/organizations`;
};

/**
 * The caller becomes its admin, and acts as it from the next sign-in or switch. A user belongs to one organization at most.
 * @summary Create an organization
 */
export const createOrganization = async (
  newOrganization: NewOrganization,
  options?: Parameters<typeof send>[1],
): Promise<Organization> => {
  return send<Organization>(getCreateOrganizationUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newOrganization),
  });
};

export const getGetOrganizationUrl = (id: string) => {
  return `/organizations/${toSegment(id)}`;
};

/**
 * For its members, whichever account they act as. That holds for every call under this path.
 * @summary Get your organization
 */
export const getOrganization = async (id: string, options?: Parameters<typeof send>[1]): Promise<Organization> => {
  return send<Organization>(getGetOrganizationUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getUpdateOrganizationUrl = (id: string) => {
  return `/organizations/${toSegment(id)}`;
};

/**
 * @summary Change an organization's name or username
 */
export const updateOrganization = async (
  id: string,
  organizationChanges: OrganizationChanges,
  options?: Parameters<typeof send>[1],
): Promise<Organization> => {
  return send<Organization>(getUpdateOrganizationUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(organizationChanges),
  });
};

export const getSetOrganizationLogoUrl = (id: string) => {
  return `/organizations/${toSegment(id)}/logo`;
};

/**
 * Takes an uploaded PNG, JPEG, WebP or GIF of up to 10 MB, and fits it into a square of 256 pixels.
 * @summary Set an organization's logo
 */
export const setOrganizationLogo = async (
  id: string,
  logoInput: LogoInput,
  options?: Parameters<typeof send>[1],
): Promise<Organization> => {
  return send<Organization>(getSetOrganizationLogoUrl(id), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(logoInput),
  });
};

export const getRemoveOrganizationLogoUrl = (id: string) => {
  return `/organizations/${toSegment(id)}/logo`;
};

/**
 * @summary Remove an organization's logo
 */
export const removeOrganizationLogo = async (
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<Organization> => {
  return send<Organization>(getRemoveOrganizationLogoUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getListMembersUrl = (id: string, params?: ListMembersParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/organizations/${toSegment(id)}/members?${stringifiedParams}`
    : `/organizations/${toSegment(id)}/members`;
};

/**
 * @summary List an organization's members
 */
export const listMembers = async (
  id: string,
  params?: ListMembersParams,
  options?: Parameters<typeof send>[1],
): Promise<MemberList> => {
  return send<MemberList>(getListMembersUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getUpdateMemberUrl = (id: string, userId: Id) => {
  return `/organizations/${toSegment(id)}/members/${toSegment(userId)}`;
};

/**
 * The only admin cannot step down. An admin who does loses the invites that they sent.
 * @summary Change a member's role
 */
export const updateMember = async (
  id: string,
  userId: Id,
  memberChanges: MemberChanges,
  options?: Parameters<typeof send>[1],
): Promise<Member> => {
  return send<Member>(getUpdateMemberUrl(id, userId), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(memberChanges),
  });
};

export const getRemoveMemberUrl = (id: string, userId: Id) => {
  return `/organizations/${toSegment(id)}/members/${toSegment(userId)}`;
};

/**
 * They lose access at once, and the invites that they sent are withdrawn.
 * @summary Remove a member
 */
export const removeMember = async (
  id: string,
  userId: Id,
  options?: Parameters<typeof send>[1],
): Promise<MemberRemoval> => {
  return send<MemberRemoval>(getRemoveMemberUrl(id, userId), {
    ...options,
    method: 'DELETE',
  });
};

export const getLeaveOrganizationUrl = (id: string) => {
  return `/organizations/${toSegment(id)}/leave`;
};

/**
 * The only admin cannot leave.
 * @summary Leave an organization
 */
export const leaveOrganization = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getLeaveOrganizationUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getListMemberInvitesUrl = (id: string, params?: ListMemberInvitesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/organizations/${toSegment(id)}/invites?${stringifiedParams}`
    : `/organizations/${toSegment(id)}/invites`;
};

/**
 * @summary List an organization's open invites
 */
export const listMemberInvites = async (
  id: string,
  params?: ListMemberInvitesParams,
  options?: Parameters<typeof send>[1],
): Promise<MemberInviteList> => {
  return send<MemberInviteList>(getListMemberInvitesUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getInviteMemberUrl = (id: string) => {
  return `/organizations/${toSegment(id)}/invites`;
};

/**
 * It replaces an earlier invite to that address.
 * @summary Invite someone to an organization
 */
export const inviteMember = async (
  id: string,
  newMemberInvite: NewMemberInvite,
  options?: Parameters<typeof send>[1],
): Promise<Invite> => {
  return send<Invite>(getInviteMemberUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newMemberInvite),
  });
};

export const getWithdrawMemberInviteUrl = (id: string, inviteId: Id) => {
  return `/organizations/${toSegment(id)}/invites/${toSegment(inviteId)}`;
};

/**
 * @summary Withdraw an invite
 */
export const withdrawMemberInvite = async (
  id: string,
  inviteId: Id,
  options?: Parameters<typeof send>[1],
): Promise<void> => {
  return send<void>(getWithdrawMemberInviteUrl(id, inviteId), {
    ...options,
    method: 'DELETE',
  });
};

export const getMoveAssetsUrl = (id: string) => {
  return `/organizations/${toSegment(id)}/assets`;
};

/**
 * All of them move or none does. An asset under a live license answers 409. It cannot be undone.
 * @summary Move your personal assets into your organization
 */
export const moveAssets = async (
  id: string,
  assetMove: AssetMove,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getMoveAssetsUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(assetMove),
  });
};

export const getListApiKeysUrl = (params?: ListApiKeysParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/api-keys?${stringifiedParams}` : `/api-keys`;
};

/**
 * Revoked keys are left out.
 * @summary List the account's API keys
 */
export const listApiKeys = async (
  params?: ListApiKeysParams,
  options?: Parameters<typeof send>[1],
): Promise<ApiKeyList> => {
  return send<ApiKeyList>(getListApiKeysUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateApiKeyUrl = () => {
  return `/api-keys`;
};

/**
 * It belongs to the account that you act as. Without `expiresAt` it lasts until it is revoked.
 * @summary Make an API key
 */
export const createApiKey = async (
  newApiKey: NewApiKey,
  options?: Parameters<typeof send>[1],
): Promise<ApiKeyWithSecret> => {
  return send<ApiKeyWithSecret>(getCreateApiKeyUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newApiKey),
  });
};

export const getGetCurrentApiKeyUrl = () => {
  return `/me/api-key`;
};

/**
 * @summary Describe the API key that makes this call
 */
export const getCurrentApiKey = async (options?: Parameters<typeof send>[1]): Promise<ApiKey> => {
  return send<ApiKey>(getGetCurrentApiKeyUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getRevokeApiKeyUrl = (id: string) => {
  return `/api-keys/${toSegment(id)}`;
};

/**
 * It stops at once, and so do the links that were made with it.
 * @summary Revoke an API key
 */
export const revokeApiKey = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getRevokeApiKeyUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getListWebhooksUrl = (params?: ListWebhooksParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/webhooks?${stringifiedParams}` : `/webhooks`;
};

/**
 * @summary List the account's webhooks
 */
export const listWebhooks = async (
  params?: ListWebhooksParams,
  options?: Parameters<typeof send>[1],
): Promise<WebhookList> => {
  return send<WebhookList>(getListWebhooksUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateWebhookUrl = () => {
  return `/webhooks`;
};

/**
 * It belongs to the account that you act as, and is sent the events that happen from now on. An account holds up to 10.
 * @summary Add a webhook
 */
export const createWebhook = async (
  newWebhook: NewWebhook,
  options?: Parameters<typeof send>[1],
): Promise<WebhookWithSecret> => {
  return send<WebhookWithSecret>(getCreateWebhookUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newWebhook),
  });
};

export const getGetWebhookUrl = (id: string) => {
  return `/webhooks/${toSegment(id)}`;
};

/**
 * @summary Get a webhook
 */
export const getWebhook = async (id: string, options?: Parameters<typeof send>[1]): Promise<Webhook> => {
  return send<Webhook>(getGetWebhookUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getUpdateWebhookUrl = (id: string) => {
  return `/webhooks/${toSegment(id)}`;
};

/**
 * Deliveries that still wait go to the new `url`.
 * @summary Change, pause or resume a webhook
 */
export const updateWebhook = async (
  id: string,
  webhookChanges: WebhookChanges,
  options?: Parameters<typeof send>[1],
): Promise<Webhook> => {
  return send<Webhook>(getUpdateWebhookUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(webhookChanges),
  });
};

export const getDeleteWebhookUrl = (id: string) => {
  return `/webhooks/${toSegment(id)}`;
};

/**
 * Its delivery log goes with it.
 * @summary Delete a webhook
 */
export const deleteWebhook = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDeleteWebhookUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getRotateWebhookSecretUrl = (id: string) => {
  return `/webhooks/${toSegment(id)}/secret`;
};

/**
 * During the overlap, deliveries are signed with this secret and the one before it. Any older one stops at once.
 * @summary Replace a webhook's secret
 */
export const rotateWebhookSecret = async (
  id: string,
  secretRotation: SecretRotation,
  options?: Parameters<typeof send>[1],
): Promise<WebhookWithSecret> => {
  return send<WebhookWithSecret>(getRotateWebhookSecretUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(secretRotation),
  });
};

export const getTestWebhookUrl = (id: string) => {
  return `/webhooks/${toSegment(id)}/test`;
};

/**
 * Sends `webhook.test` once, and waits for the answer. A paused webhook gets 409.
 * @summary Send a test event
 */
export const testWebhook = async (id: string, options?: Parameters<typeof send>[1]): Promise<WebhookDeliveryDetail> => {
  return send<WebhookDeliveryDetail>(getTestWebhookUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getRetryWebhookDeliveriesUrl = (id: string) => {
  return `/webhooks/${toSegment(id)}/retry`;
};

/**
 * Each is tried for another three days. Test events are left out.
 * @summary Queue the failed deliveries again
 */
export const retryWebhookDeliveries = async (id: string, options?: Parameters<typeof send>[1]): Promise<Webhook> => {
  return send<Webhook>(getRetryWebhookDeliveriesUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getListWebhookDeliveriesUrl = (id: string, params?: ListWebhookDeliveriesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/webhooks/${toSegment(id)}/deliveries?${stringifiedParams}`
    : `/webhooks/${toSegment(id)}/deliveries`;
};

/**
 * A delivery is kept for 30 days after its last change.
 * @summary List a webhook's deliveries
 */
export const listWebhookDeliveries = async (
  id: string,
  params?: ListWebhookDeliveriesParams,
  options?: Parameters<typeof send>[1],
): Promise<WebhookDeliveryList> => {
  return send<WebhookDeliveryList>(getListWebhookDeliveriesUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetWebhookDeliveryUrl = (id: string, deliveryId: Id) => {
  return `/webhooks/${toSegment(id)}/deliveries/${toSegment(deliveryId)}`;
};

/**
 * @summary Get a delivery with its requests and answers
 */
export const getWebhookDelivery = async (
  id: string,
  deliveryId: Id,
  options?: Parameters<typeof send>[1],
): Promise<WebhookDeliveryDetail> => {
  return send<WebhookDeliveryDetail>(getGetWebhookDeliveryUrl(id, deliveryId), {
    ...options,
    method: 'GET',
  });
};

export const getReplayWebhookDeliveryUrl = (id: string, deliveryId: Id) => {
  return `/webhooks/${toSegment(id)}/deliveries/${toSegment(deliveryId)}/replay`;
};

/**
 * Sends the same id and body once, and waits for the answer. A paused webhook gets 409.
 * @summary Send a delivery again
 */
export const replayWebhookDelivery = async (
  id: string,
  deliveryId: Id,
  options?: Parameters<typeof send>[1],
): Promise<WebhookDeliveryDetail> => {
  return send<WebhookDeliveryDetail>(getReplayWebhookDeliveryUrl(id, deliveryId), {
    ...options,
    method: 'POST',
  });
};

export const getUploadFileUrl = () => {
  return `/files/upload`;
};

/**
 * Put the `path` that it answers into an asset or a contract. An upload that is not used within 24 hours is deleted. A file over a limit gets 413, with the code `too-large` or `storage-limit`. Send large files to `/files/uploads`.
 * @summary Upload a file
 */
export const uploadFile = async (
  fileUpload: FileUpload,
  options?: Parameters<typeof send>[1],
): Promise<UploadedFile> => {
  const formData = toUploadForm(fileUpload);
  return send<UploadedFile>(getUploadFileUrl(), {
    ...options,
    method: 'POST',
    body: formData,
  });
};

export const getCancelUploadUrl = (id: string) => {
  return `/files/uploads/${toSegment(id)}`;
};

/**
 * Deletes its bytes and frees its room in the account.
 * @summary Cancel an unfinished upload
 */
export const cancelUpload = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getCancelUploadUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getGetUploadStatusUrl = (id: string) => {
  return `/files/uploads/${toSegment(id)}/status`;
};

/**
 * @summary Get the state of a resumable upload
 */
export const getUploadStatus = async (id: string, options?: Parameters<typeof send>[1]): Promise<ResumableUpload> => {
  return send<ResumableUpload>(getGetUploadStatusUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getFinishUploadUrl = (id: string) => {
  return `/files/uploads/${toSegment(id)}/finish`;
};

/**
 * Answers at once. Repeat it until `status` is `Finished`; `file` is then what `POST /files/upload` would have answered. After a 5xx the bytes are still there, and the next call tries again.
 * @summary Finish a resumable upload
 */
export const finishUpload = async (id: string, options?: Parameters<typeof send>[1]): Promise<ResumableUpload> => {
  return send<ResumableUpload>(getFinishUploadUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getGetStorageUsageUrl = () => {
  return `/files/usage`;
};

/**
 * @summary Get the account's use of storage
 */
export const getStorageUsage = async (options?: Parameters<typeof send>[1]): Promise<StorageUsage> => {
  return send<StorageUsage>(getGetStorageUsageUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetOwnedMediaLinkUrl = (mediaId: string) => {
  return `/files/media/${toSegment(mediaId)}`;
};

/**
 * @summary Get a link to a file of an asset that you own
 */
export const getOwnedMediaLink = async (mediaId: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetOwnedMediaLinkUrl(mediaId), {
    ...options,
    method: 'GET',
  });
};

export const getGetAssetMediaLinkUrl = (assetId: string, mediaId: string) => {
  return `/files/asset/${toSegment(assetId)}/media/${toSegment(mediaId)}`;
};

/**
 * For its owner, and for a licensee with `production` entitlement.
 * @summary Get a link to an asset's file
 */
export const getAssetMediaLink = async (
  assetId: string,
  mediaId: string,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetAssetMediaLinkUrl(assetId, mediaId), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicensedMediaLinkUrl = (licenseId: string, mediaId: string) => {
  return `/files/v2/licenses/${toSegment(licenseId)}/media/${toSegment(mediaId)}`;
};

/**
 * Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
 * @summary Get a link to a licensed file
 */
export const getLicensedMediaLink = async (
  licenseId: string,
  mediaId: string,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetLicensedMediaLinkUrl(licenseId, mediaId), {
    ...options,
    method: 'GET',
  });
};

export const getPrepareDownloadUrl = () => {
  return `/files/multi/prepare`;
};

/**
 * It holds the licensed version of each asset's files, the credits and the terms. Every asset needs `evaluation` or `production` entitlement. A download holds up to 10,000 files and 50 GB, and is kept for 24 hours.
 * @summary Start packing licensed assets into a ZIP
 */
export const prepareDownload = async (
  downloadRequest: DownloadRequest,
  options?: Parameters<typeof send>[1],
): Promise<PreparedDownload> => {
  return send<PreparedDownload>(getPrepareDownloadUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(downloadRequest),
  });
};

export const getGetPreparedDownloadUrl = (id: string) => {
  return `/files/multi/${toSegment(id)}`;
};

/**
 * @summary Get the progress of a download
 */
export const getPreparedDownload = async (
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<PreparedDownload> => {
  return send<PreparedDownload>(getGetPreparedDownloadUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetPreparedDownloadLinkUrl = (id: string) => {
  return `/files/multi/${toSegment(id)}/download`;
};

/**
 * Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets 409.
 * @summary Get a link to a download that is Ready
 */
export const getPreparedDownloadLink = async (
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetPreparedDownloadLinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetEmbeddedMetadataUrl = (params: GetEmbeddedMetadataParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/files/metadata?${stringifiedParams}` : `/files/metadata`;
};

/**
 * Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
 * @summary Read the captions in an uploaded picture
 */
export const getEmbeddedMetadata = async (
  params: GetEmbeddedMetadataParams,
  options?: Parameters<typeof send>[1],
): Promise<EmbeddedMetadata> => {
  return send<EmbeddedMetadata>(getGetEmbeddedMetadataUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListArchiveEntriesUrl = (assetId: string, mediaId: string) => {
  return `/files/asset/${toSegment(assetId)}/media/${toSegment(mediaId)}/entries`;
};

/**
 * For whoever may see the asset.
 * @summary List the files in a ZIP
 */
export const listArchiveEntries = async (
  assetId: string,
  mediaId: string,
  options?: Parameters<typeof send>[1],
): Promise<ArchiveEntryList> => {
  return send<ArchiveEntryList>(getListArchiveEntriesUrl(assetId, mediaId), {
    ...options,
    method: 'GET',
  });
};

export const getSetAssetUrl = () => {
  return `/assets/set`;
};

/**
 * Creates when `id` is absent or new. The asset is Pending while its files are checked, then Published or Rejected. Others see it once it is both Published and Public.
 * @summary Create or update an asset
 */
export const setAsset = async (assetInput: AssetInput, options?: Parameters<typeof send>[1]): Promise<Asset> => {
  return send<Asset>(getSetAssetUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(assetInput),
  });
};

export const getLookupAssetsUrl = () => {
  return `/assets/lookup`;
};

/**
 * Lets an uploader skip what is already here. It finds archived, Pending and Rejected assets too.
 * @summary Find your assets by id, external id or file hash
 */
export const lookupAssets = async (
  assetLookup: AssetLookup,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getLookupAssetsUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: toFilterBody(assetLookup),
  });
};

export const getMatchAssetsUrl = () => {
  return `/assets/match`;
};

/**
 * Searches the listed Public assets and your own. An empty list means that all that could be seen there was compared, and nothing matched. A long recording can take minutes.
 * @summary Find the assets that a picture, sound or video was copied from
 */
export const matchAssets = async (
  matchQuery: MatchQuery,
  options?: Parameters<typeof sendLongRunning>[1],
): Promise<AssetMatch[]> => {
  return sendLongRunning<AssetMatch[]>(getMatchAssetsUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(matchQuery),
  });
};

export const getGetAssetUrl = (id: string) => {
  return `/assets/${toSegment(id)}`;
};

/**
 * @summary Get an asset
 */
export const getAsset = async (id: string, options?: Parameters<typeof send>[1]): Promise<Asset> => {
  return send<Asset>(getGetAssetUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getSetAssetVisibilityUrl = (id: string) => {
  return `/assets/${toSegment(id)}/visibility`;
};

/**
 * Making it Private stops new requests. Its licensees keep what they were granted.
 * @summary Make a Published asset Public or Private
 */
export const setAssetVisibility = async (
  id: string,
  visibilityInput: VisibilityInput,
  options?: Parameters<typeof send>[1],
): Promise<Asset> => {
  return send<Asset>(getSetAssetVisibilityUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(visibilityInput),
  });
};

export const getListAssetsUrl = (params?: ListAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/assets/list?${stringifiedParams}` : `/assets/list`;
};

/**
 * @summary List the marketplace, newest first
 */
export const listAssets = async (
  params?: ListAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getListAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListAssetsByIdsUrl = (params: ListAssetsByIdsParams) => {
  const stringifiedParams = toCommaQuery(params);

  return stringifiedParams.length > 0 ? `/assets/all?${stringifiedParams}` : `/assets/all`;
};

/**
 * Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
 * @summary Get several assets at once
 */
export const listAssetsByIds = async (
  params: ListAssetsByIdsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getListAssetsByIdsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getSearchAssetsUrl = (params?: SearchAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/assets/search/list?${stringifiedParams}` : `/assets/search/list`;
};

/**
 * Finds Published, Public assets, 12 to a page by default.
 * @summary Search the marketplace
 */
export const searchAssets = async (
  params?: SearchAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getSearchAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getSearchProjectAssetsUrl = (params?: SearchProjectAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/assets/search/project?${stringifiedParams}` : `/assets/search/project`;
};

/**
 * The marketplace without your own assets, 100 to a page by default.
 * @summary Search for assets to add to a project
 */
export const searchProjectAssets = async (
  params?: SearchProjectAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getSearchProjectAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getSearchOwnedAssetsUrl = (params?: SearchOwnedAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/assets/search/owned?${stringifiedParams}` : `/assets/search/owned`;
};

/**
 * @summary Search the assets that you own
 */
export const searchOwnedAssets = async (
  params?: SearchOwnedAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getSearchOwnedAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListAssetOwnersUrl = (params?: ListAssetOwnersParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/assets/search/owners?${stringifiedParams}` : `/assets/search/owners`;
};

/**
 * @summary List the owners of Public assets
 */
export const listAssetOwners = async (
  params?: ListAssetOwnersParams,
  options?: Parameters<typeof send>[1],
): Promise<OwnerOptionList> => {
  return send<OwnerOptionList>(getListAssetOwnersUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListAssetPropertiesUrl = (params?: ListAssetPropertiesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/assets/search/properties?${stringifiedParams}` : `/assets/search/properties`;
};

/**
 * Those that hold an asset of the marketplace, or one of yours.
 * @summary List the properties to filter by
 */
export const listAssetProperties = async (
  params?: ListAssetPropertiesParams,
  options?: Parameters<typeof send>[1],
): Promise<PropertyOptionList> => {
  return send<PropertyOptionList>(getListAssetPropertiesUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListLicensedAssetIdsUrl = (params?: ListLicensedAssetIdsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/frontend/pages/assets/licensed/ids?${stringifiedParams}`
    : `/frontend/pages/assets/licensed/ids`;
};

/**
 * Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
 * @summary List the ids of the assets that you have licensed
 */
export const listLicensedAssetIds = async (
  params?: ListLicensedAssetIdsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetIdList> => {
  return send<AssetIdList>(getListLicensedAssetIdsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListPropertiesUrl = () => {
  return `/properties`;
};

/**
 * All of them, by name. An account has up to 500.
 * @summary List your properties
 */
export const listProperties = async (options?: Parameters<typeof send>[1]): Promise<PropertyList> => {
  return send<PropertyList>(getListPropertiesUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getCreatePropertyUrl = () => {
  return `/properties`;
};

/**
 * An asset joins it through `propertyId`.
 * @summary Create a property
 */
export const createProperty = async (
  propertyInput: PropertyInput,
  options?: Parameters<typeof send>[1],
): Promise<Property> => {
  return send<Property>(getCreatePropertyUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(propertyInput),
  });
};

export const getUpdatePropertyUrl = (id: string) => {
  return `/properties/${toSegment(id)}`;
};

/**
 * @summary Change a property
 */
export const updateProperty = async (
  id: string,
  propertyInput: PropertyInput,
  options?: Parameters<typeof send>[1],
): Promise<Property> => {
  return send<Property>(getUpdatePropertyUrl(id), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(propertyInput),
  });
};

export const getDeletePropertyUrl = (id: string) => {
  return `/properties/${toSegment(id)}`;
};

/**
 * @summary Delete an empty property
 */
export const deleteProperty = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDeletePropertyUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getGetPropertyUrl = (id: string) => {
  return `/assets/search/properties/${toSegment(id)}`;
};

/**
 * Others than its owner see it only while it holds an asset that they may see.
 * @summary Get a property
 */
export const getProperty = async (id: string, options?: Parameters<typeof send>[1]): Promise<Property> => {
  return send<Property>(getGetPropertyUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getListTermsOfServiceUrl = () => {
  return `/tos/list`;
};

/**
 * All of them, by name. An account makes up to 100.
 * @summary List your terms of service
 */
export const listTermsOfService = async (options?: Parameters<typeof send>[1]): Promise<TermsOfServiceList> => {
  return send<TermsOfServiceList>(getListTermsOfServiceUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetTermsOfServiceUrl = (id: string) => {
  return `/tos/${toSegment(id)}`;
};

/**
 * The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to whoever may see an asset that uses them, and to a licensee that has accepted them.
 * @summary Get terms of service
 */
export const getTermsOfService = async (id: string, options?: Parameters<typeof send>[1]): Promise<TermsOfService> => {
  return send<TermsOfService>(getGetTermsOfServiceUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getDeleteTermsOfServiceUrl = (id: string) => {
  return `/tos/${toSegment(id)}`;
};

/**
 * With all their revisions. Terms that an asset or a preset uses, or that a licensee has ever accepted, get 409.
 * @summary Delete unused terms of service
 */
export const deleteTermsOfService = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDeleteTermsOfServiceUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getGetAssetTermsOfServiceUrl = (assetId: string) => {
  return `/licenses/v2/terms/${toSegment(assetId)}`;
};

/**
 * The asset's own terms of service if it has any, or else the default terms.
 * @summary Get the terms to accept before licensing an asset
 */
export const getAssetTermsOfService = async (
  assetId: string,
  options?: Parameters<typeof send>[1],
): Promise<TermsOfService> => {
  return send<TermsOfService>(getGetAssetTermsOfServiceUrl(assetId), {
    ...options,
    method: 'GET',
  });
};

export const getGetTermsRevisionUrl = (id: string, revision: number) => {
  return `/tos/${toSegment(id)}/revisions/${toSegment(revision)}`;
};

/**
 * A revision never changes, so this is the text that was accepted.
 * @summary Get one revision of terms of service
 */
export const getTermsRevision = async (
  id: string,
  revision: number,
  options?: Parameters<typeof send>[1],
): Promise<TermsRevision> => {
  return send<TermsRevision>(getGetTermsRevisionUrl(id, revision), {
    ...options,
    method: 'GET',
  });
};

export const getCreateTermsOfServiceUrl = () => {
  return `/tos`;
};

/**
 * An asset takes them through `terms.tosId`.
 * @summary Create terms of service
 */
export const createTermsOfService = async (
  termsOfServiceInput: TermsOfServiceInput,
  options?: Parameters<typeof send>[1],
): Promise<TermsOfService> => {
  return send<TermsOfService>(getCreateTermsOfServiceUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(termsOfServiceInput),
  });
};

export const getReviseTermsOfServiceUrl = (id: string) => {
  return `/tos/${toSegment(id)}/revisions`;
};

/**
 * New content makes a new revision. A new name alone does not.
 * @summary Revise terms of service
 */
export const reviseTermsOfService = async (
  id: string,
  termsOfServiceInput: TermsOfServiceInput,
  options?: Parameters<typeof send>[1],
): Promise<TermsOfService> => {
  return send<TermsOfService>(getReviseTermsOfServiceUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(termsOfServiceInput),
  });
};

export const getListTermsPresetsUrl = () => {
  return `/terms-presets`;
};

/**
 * All of them, by name. An account has up to 100.
 * @summary List your saved terms
 */
export const listTermsPresets = async (options?: Parameters<typeof send>[1]): Promise<TermsPresetList> => {
  return send<TermsPresetList>(getListTermsPresetsUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getCreateTermsPresetUrl = () => {
  return `/terms-presets`;
};

/**
 * To apply it, pass its `terms` when you save an asset.
 * @summary Save terms as a preset
 */
export const createTermsPreset = async (
  termsPresetInput: TermsPresetInput,
  options?: Parameters<typeof send>[1],
): Promise<TermsPreset> => {
  return send<TermsPreset>(getCreateTermsPresetUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(termsPresetInput),
  });
};

export const getDeleteTermsPresetUrl = (id: string) => {
  return `/terms-presets/${toSegment(id)}`;
};

/**
 * Assets that were made with it keep their terms.
 * @summary Delete a preset
 */
export const deleteTermsPreset = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDeleteTermsPresetUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getGetTermsDefaultsUrl = () => {
  return `/terms-defaults`;
};

/**
 * @summary Get the account's defaults for new assets
 */
export const getTermsDefaults = async (options?: Parameters<typeof send>[1]): Promise<TermsDefaults> => {
  return send<TermsDefaults>(getGetTermsDefaultsUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getSetTermsDefaultsUrl = () => {
  return `/terms-defaults`;
};

/**
 * @summary Set the account's defaults for new assets
 */
export const setTermsDefaults = async (
  termsDefaults: TermsDefaults,
  options?: Parameters<typeof send>[1],
): Promise<TermsDefaults> => {
  return send<TermsDefaults>(getSetTermsDefaultsUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(termsDefaults),
  });
};

export const getLikeAssetUrl = (id: string) => {
  return `/assets/${toSegment(id)}/like`;
};

/**
 * Liking it again changes nothing. Only an asset in the marketplace can be liked.
 * @summary Like an asset
 */
export const likeAsset = async (id: string, options?: Parameters<typeof send>[1]): Promise<Asset> => {
  return send<Asset>(getLikeAssetUrl(id), {
    ...options,
    method: 'PUT',
  });
};

export const getUnlikeAssetUrl = (id: string) => {
  return `/assets/${toSegment(id)}/like`;
};

/**
 * Works even if the asset has since left the marketplace.
 * @summary Take back your like
 */
export const unlikeAsset = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getUnlikeAssetUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getListLikedAssetsUrl = (params?: ListLikedAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/discovery/liked?${stringifiedParams}` : `/discovery/liked`;
};

/**
 * @summary List the assets that you like
 */
export const listLikedAssets = async (
  params?: ListLikedAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getListLikedAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListPopularAssetsUrl = (params?: ListPopularAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/discovery/popular?${stringifiedParams}` : `/discovery/popular`;
};

/**
 * @summary List the most liked and licensed assets
 */
export const listPopularAssets = async (
  params?: ListPopularAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getListPopularAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListTrendingAssetsUrl = (params?: ListTrendingAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/discovery/trending?${stringifiedParams}` : `/discovery/trending`;
};

/**
 * A like or a license loses half its weight every seven days.
 * @summary List the assets most liked and licensed of late
 */
export const listTrendingAssets = async (
  params?: ListTrendingAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getListTrendingAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListFollowedAssetsUrl = (params?: ListFollowedAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/discovery/followed?${stringifiedParams}` : `/discovery/followed`;
};

/**
 * @summary List the assets of the owners and properties that you follow
 */
export const listFollowedAssets = async (
  params?: ListFollowedAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetList> => {
  return send<AssetList>(getListFollowedAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListCommunitiesUrl = (params?: ListCommunitiesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/communities?${stringifiedParams}` : `/communities`;
};

/**
 * There are no properties while the `view_properties` flag is off.
 * @summary List owners or properties with assets in the marketplace
 */
export const listCommunities = async (
  params?: ListCommunitiesParams,
  options?: Parameters<typeof send>[1],
): Promise<CommunityList> => {
  return send<CommunityList>(getListCommunitiesUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetCommunityUrl = (kind: CommunityKind, id: string) => {
  return `/communities/${toSegment(kind)}/${toSegment(id)}`;
};

/**
 * @summary Get an owner or a property as a community
 */
export const getCommunity = async (
  kind: CommunityKind,
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<Community> => {
  return send<Community>(getGetCommunityUrl(kind, id), {
    ...options,
    method: 'GET',
  });
};

export const getFollowCommunityUrl = (kind: CommunityKind, id: string) => {
  return `/communities/${toSegment(kind)}/${toSegment(id)}/follow`;
};

/**
 * Following it again changes nothing. A person follows up to 1,000 of each kind, and not their own.
 * @summary Follow an owner or a property
 */
export const followCommunity = async (
  kind: CommunityKind,
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<Community> => {
  return send<Community>(getFollowCommunityUrl(kind, id), {
    ...options,
    method: 'PUT',
  });
};

export const getUnfollowCommunityUrl = (kind: CommunityKind, id: string) => {
  return `/communities/${toSegment(kind)}/${toSegment(id)}/follow`;
};

/**
 * @summary Stop following an owner or a property
 */
export const unfollowCommunity = async (
  kind: CommunityKind,
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<void> => {
  return send<void>(getUnfollowCommunityUrl(kind, id), {
    ...options,
    method: 'DELETE',
  });
};

export const getCreateProjectUrl = () => {
  return `/project`;
};

/**
 * @summary Create a project
 */
export const createProject = async (newProject: NewProject, options?: Parameters<typeof send>[1]): Promise<Project> => {
  return send<Project>(getCreateProjectUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newProject),
  });
};

export const getListLicenseeProjectsUrl = (params?: ListLicenseeProjectsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/project/list/licensee?${stringifiedParams}` : `/project/list/licensee`;
};

/**
 * @summary List the projects that you own
 */
export const listLicenseeProjects = async (
  params?: ListLicenseeProjectsParams,
  options?: Parameters<typeof send>[1],
): Promise<ProjectList> => {
  return send<ProjectList>(getListLicenseeProjectsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListLicensorProjectsUrl = (params?: ListLicensorProjectsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/project/list/licensor?${stringifiedParams}` : `/project/list/licensor`;
};

/**
 * @summary List the projects that license from you
 */
export const listLicensorProjects = async (
  params?: ListLicensorProjectsParams,
  options?: Parameters<typeof send>[1],
): Promise<ProjectList> => {
  return send<ProjectList>(getListLicensorProjectsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListAssetProjectsUrl = (params: ListAssetProjectsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/project/list/asset?${stringifiedParams}` : `/project/list/asset`;
};

/**
 * @summary List your projects that hold an asset
 */
export const listAssetProjects = async (
  params: ListAssetProjectsParams,
  options?: Parameters<typeof send>[1],
): Promise<ProjectList> => {
  return send<ProjectList>(getListAssetProjectsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetProjectsCsvLinkUrl = (params?: GetProjectsCsvLinkParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/project/list/csv?${stringifiedParams}` : `/project/list/csv`;
};

/**
 * It has what the list has with the same filters, up to 10,000 rows.
 * @summary Get a link to your projects as CSV
 */
export const getProjectsCsvLink = async (
  params?: GetProjectsCsvLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetProjectsCsvLinkUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getUpdateProjectUrl = (id: string) => {
  return `/project/${toSegment(id)}`;
};

/**
 * The use case is fixed while the project has a live license.
 * @summary Change a project
 */
export const updateProject = async (
  id: string,
  projectChanges: ProjectChanges,
  options?: Parameters<typeof send>[1],
): Promise<Project> => {
  return send<Project>(getUpdateProjectUrl(id), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(projectChanges),
  });
};

export const getGetProjectUrl = (id: string) => {
  return `/project/${toSegment(id)}/detail`;
};

/**
 * @summary Get a project with its licenses
 */
export const getProject = async (id: string, options?: Parameters<typeof send>[1]): Promise<Project> => {
  return send<Project>(getGetProjectUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getSetProjectStatusUrl = (id: string) => {
  return `/project/${toSegment(id)}/status`;
};

/**
 * For its creator or a licensor. It changes only the lists of the caller's account: the licenses go on, and the other parties are not told.
 * @summary Hide, archive or restore a project
 */
export const setProjectStatus = async (
  id: string,
  projectStatusInput: ProjectStatusInput,
  options?: Parameters<typeof send>[1],
): Promise<Project> => {
  return send<Project>(getSetProjectStatusUrl(id), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(projectStatusInput),
  });
};

export const getAddProjectLinkUrl = (id: string) => {
  return `/project/${toSegment(id)}/link`;
};

/**
 * A link may be added in any phase. Each licensor reviews it when its license reaches that phase.
 * @summary Submit a prototype or build link
 */
export const addProjectLink = async (
  id: string,
  newProjectLink: NewProjectLink,
  options?: Parameters<typeof send>[1],
): Promise<ProjectLink> => {
  return send<ProjectLink>(getAddProjectLinkUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newProjectLink),
  });
};

export const getRemoveProjectLinkUrl = (id: string, linkId: Id) => {
  return `/project/${toSegment(id)}/link/${toSegment(linkId)}`;
};

/**
 * A prototype link can be removed while a live license is in Prototype, or none is live. A build link can be removed while one is in Development. A review that judged it keeps its copy.
 * @summary Remove a link
 */
export const removeProjectLink = async (
  id: string,
  linkId: Id,
  options?: Parameters<typeof send>[1],
): Promise<void> => {
  return send<void>(getRemoveProjectLinkUrl(id, linkId), {
    ...options,
    method: 'DELETE',
  });
};

export const getCreateLicenseRequestUrl = () => {
  return `/license`;
};

/**
 * Creates a project and its license, accepts the terms and adds the asset: all of it or nothing. While that license is live, the same request answers it again and creates nothing. An API key also needs `projects:write`.
 * @summary Request a license for one asset
 */
export const createLicenseRequest = async (
  newLicenseRequest: NewLicenseRequest,
  options?: Parameters<typeof send>[1],
): Promise<LicenseRequest> => {
  return send<LicenseRequest>(getCreateLicenseRequestUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newLicenseRequest),
  });
};

export const getUpdateLicenseRequestUrl = () => {
  return `/license`;
};

/**
 * The use case is fixed while the license is live, and accepted terms stay accepted.
 * @summary Change a request's description or schedule
 */
export const updateLicenseRequest = async (
  licenseRequestChanges: LicenseRequestChanges,
  options?: Parameters<typeof send>[1],
): Promise<LicenseRequest> => {
  return send<LicenseRequest>(getUpdateLicenseRequestUrl(), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(licenseRequestChanges),
  });
};

export const getGetLicenseRequestUrl = (id: string) => {
  return `/license/${toSegment(id)}`;
};

/**
 * @summary Get a license with its documents and events
 */
export const getLicenseRequest = async (id: string, options?: Parameters<typeof send>[1]): Promise<LicenseRequest> => {
  return send<LicenseRequest>(getGetLicenseRequestUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getSetLicenseRequestDescriptionUrl = (id: string) => {
  return `/license/${toSegment(id)}/description`;
};

/**
 * @summary Change a request's description
 */
export const setLicenseRequestDescription = async (
  id: string,
  descriptionChange: DescriptionChange,
  options?: Parameters<typeof send>[1],
): Promise<LicenseRequest> => {
  return send<LicenseRequest>(getSetLicenseRequestDescriptionUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(descriptionChange),
  });
};

export const getSaveMilestoneUrl = (id: string, milestoneId: MilestoneId) => {
  return `/license/${toSegment(id)}/milestone/${toSegment(milestoneId)}`;
};

/**
 * A submission replaces the project's newest link of that type, and answers a denial. It may be made ahead of its phase. Settling a milestone is the review of its phase.
 * @summary Submit, approve or deny a milestone
 */
export const saveMilestone = async (
  id: string,
  milestoneId: MilestoneId,
  milestoneChanges: MilestoneChanges,
  options?: Parameters<typeof send>[1],
): Promise<LicenseRequest> => {
  return send<LicenseRequest>(getSaveMilestoneUrl(id, milestoneId), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(milestoneChanges),
  });
};

export const getListLicenseUploadsUrl = (id: string) => {
  return `/license/${toSegment(id)}/upload`;
};

/**
 * @summary List a license's documents
 */
export const listLicenseUploads = async (
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<UploadedDocumentList> => {
  return send<UploadedDocumentList>(getListLicenseUploadsUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getAddLicenseUploadUrl = (id: string) => {
  return `/license/${toSegment(id)}/upload`;
};

/**
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 * @summary File a contract, and get the license
 */
export const addLicenseUpload = async (
  id: string,
  documentUpload: DocumentUpload,
  options?: Parameters<typeof send>[1],
): Promise<LicenseRequest> => {
  return send<LicenseRequest>(getAddLicenseUploadUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(documentUpload),
  });
};

export const getRegisterLicenseDocumentUrl = (id: string) => {
  return `/license/${toSegment(id)}/upload`;
};

/**
 * As `licenses.addContract`, with the same checks. The contract is named after its file.
 * @summary File a contract, and get a link to it
 */
export const registerLicenseDocument = async (
  id: string,
  documentRegistration: DocumentRegistration,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getRegisterLicenseDocumentUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(documentRegistration),
  });
};

export const getGetLicensePreviewLinkUrl = (id: string) => {
  return `/license/${toSegment(id)}/preview`;
};

/**
 * @summary Get a link to a license's newest contract
 */
export const getLicensePreviewLink = async (id: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetLicensePreviewLinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetRequestInitPageUrl = (params: GetRequestInitPageParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/frontend/pages/license-request/init?${stringifiedParams}`
    : `/frontend/pages/license-request/init`;
};

/**
 * An API key also needs `assets:read`.
 * @summary Load what is needed to request an asset
 */
export const getRequestInitPage = async (
  params: GetRequestInitPageParams,
  options?: Parameters<typeof send>[1],
): Promise<RequestInitPage> => {
  return send<RequestInitPage>(getGetRequestInitPageUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetRequestEditPageUrl = (params: GetRequestEditPageParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/frontend/pages/license-request/edit?${stringifiedParams}`
    : `/frontend/pages/license-request/edit`;
};

/**
 * For either party. An API key also needs `assets:read`.
 * @summary Load a request with its asset
 */
export const getRequestEditPage = async (
  params: GetRequestEditPageParams,
  options?: Parameters<typeof send>[1],
): Promise<RequestEditPage> => {
  return send<RequestEditPage>(getGetRequestEditPageUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateLicenseUrl = (params: CreateLicenseParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/licenses/v2?${stringifiedParams}` : `/licenses/v2`;
};

/**
 * It starts empty, Tentative and in Prototype. Accept the terms, then add assets. A project has one live license at most with each licensor.
 * @summary Start a license between a project and an owner
 */
export const createLicense = async (
  params: CreateLicenseParams,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getCreateLicenseUrl(params), {
    ...options,
    method: 'POST',
  });
};

export const getSearchLicensesUrl = () => {
  return `/licenses/v2/search`;
};

/**
 * @summary Find licenses by project, licensor and status
 */
export const searchLicenses = async (
  licenseSearch: LicenseSearch,
  options?: Parameters<typeof send>[1],
): Promise<LicenseList> => {
  return send<LicenseList>(getSearchLicensesUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: toFilterBody(licenseSearch),
  });
};

export const getListLicenseInboxUrl = (params?: ListLicenseInboxParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/licenses/inbox?${stringifiedParams}` : `/licenses/inbox`;
};

/**
 * An item leaves when it is answered or withdrawn, or when its license ends.
 * @summary List what waits for you
 */
export const listLicenseInbox = async (
  params?: ListLicenseInboxParams,
  options?: Parameters<typeof send>[1],
): Promise<InboxList> => {
  return send<InboxList>(getListLicenseInboxUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListLicensesUrl = (party: Party, params?: ListLicensesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/party/${toSegment(party)}?${stringifiedParams}`
    : `/licenses/party/${toSegment(party)}`;
};

/**
 * @summary List your licenses as licensor or licensee
 */
export const listLicenses = async (
  party: Party,
  params?: ListLicensesParams,
  options?: Parameters<typeof send>[1],
): Promise<LicenseList> => {
  return send<LicenseList>(getListLicensesUrl(party, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicensesCsvLinkUrl = (party: Party, params?: GetLicensesCsvLinkParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/party/${toSegment(party)}/csv?${stringifiedParams}`
    : `/licenses/party/${toSegment(party)}/csv`;
};

/**
 * It has what the list has with the same filters and sort, up to 10,000 rows.
 * @summary Get a link to your licenses as CSV
 */
export const getLicensesCsvLink = async (
  party: Party,
  params?: GetLicensesCsvLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetLicensesCsvLinkUrl(party, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicenseUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}`;
};

/**
 * @summary Get a license
 */
export const getLicense = async (id: string, options?: Parameters<typeof send>[1]): Promise<License> => {
  return send<License>(getGetLicenseUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getAcceptLicenseTermsUrl = (id: string, termsId: Id, params?: AcceptLicenseTermsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/terms-of-use/${toSegment(termsId)}?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/terms-of-use/${toSegment(termsId)}`;
};

/**
 * Records the revision, the person and the time. The id `default` accepts the default terms. Any other terms must be the licensor's own.
 * @summary Accept terms of use
 */
export const acceptLicenseTerms = async (
  id: string,
  termsId: Id,
  params?: AcceptLicenseTermsParams,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getAcceptLicenseTermsUrl(id, termsId, params), {
    ...options,
    method: 'PUT',
  });
};

export const getAddLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${toSegment(id)}/asset/${toSegment(assetId)}`;
};

/**
 * Freezes the asset's terms, version and file hashes. In Prototype it is Approved at once, unless its terms ask for approval or this licensor has revoked a license or an asset of yours. In later phases it is Pending. After contract approval, approving it amends the license.
 * @summary Add an asset to a license
 */
export const addLicenseAsset = async (
  id: string,
  assetId: string,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getAddLicenseAssetUrl(id, assetId), {
    ...options,
    method: 'PUT',
  });
};

export const getRemoveLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${toSegment(id)}/asset/${toSegment(assetId)}`;
};

/**
 * After contract approval, taking an Approved asset off is an amendment.
 * @summary Take an asset off a license
 */
export const removeLicenseAsset = async (
  id: string,
  assetId: string,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getRemoveLicenseAssetUrl(id, assetId), {
    ...options,
    method: 'DELETE',
  });
};

export const getReviewLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${toSegment(id)}/asset/${toSegment(assetId)}/review`;
};

/**
 * @summary Approve or deny a Pending asset
 */
export const reviewLicenseAsset = async (
  id: string,
  assetId: string,
  assetReviewInput: AssetReviewInput,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getReviewLicenseAssetUrl(id, assetId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(assetReviewInput),
  });
};

export const getRevokeLicenseAssetUrl = (id: string, assetId: string) => {
  return `/licenses/v2/${toSegment(id)}/asset/${toSegment(assetId)}/revoke`;
};

/**
 * For the licensor, in any phase, and final. Revoking the last Approved or Pending asset revokes the license.
 * @summary Revoke one asset
 */
export const revokeLicenseAsset = async (
  id: string,
  assetId: string,
  assetRevocation: AssetRevocation,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getRevokeLicenseAssetUrl(id, assetId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(assetRevocation),
  });
};

export const getChangeLicenseScheduleUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/schedule`;
};

/**
 * Either party may, until contract approval; after it, propose an amendment. The licensor's change waits for the licensee to accept it. A licensee's change that names the current `revision` also accepts what the licensor had changed in the schedule.
 * @summary Change the schedule
 */
export const changeLicenseSchedule = async (
  id: string,
  scheduleChanges: ScheduleChanges,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getChangeLicenseScheduleUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(scheduleChanges),
  });
};

export const getAcceptLicenseScheduleUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/schedule/accept`;
};

/**
 * The licensee agrees to what `awaitingLicensee` lists. Until then the contract cannot be approved.
 * @summary Accept the licensor's schedule and contract
 */
export const acceptLicenseSchedule = async (
  id: string,
  scheduleAcceptance: ScheduleAcceptance,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getAcceptLicenseScheduleUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(scheduleAcceptance),
  });
};

export const getExtendLicenseUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/extend`;
};

/**
 * For the licensor. Once the term runs, a longer one is an amendment.
 * @summary Give more time before contract approval
 */
export const extendLicense = async (
  id: string,
  licenseExtension: LicenseExtension,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getExtendLicenseUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(licenseExtension),
  });
};

export const getProposeAmendmentUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/amendments`;
};

/**
 * Either party proposes and the other decides. A license has one open proposal at a time. Nothing changes until it is accepted.
 * @summary Propose an amendment, a renewal or a successor
 */
export const proposeAmendment = async (
  id: string,
  newAmendment: NewAmendment,
  options?: Parameters<typeof send>[1],
): Promise<Amendment> => {
  return send<Amendment>(getProposeAmendmentUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newAmendment),
  });
};

export const getListAmendmentsUrl = (id: string, params?: ListAmendmentsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/amendments?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/amendments`;
};

/**
 * Newest first.
 * @summary List a license's amendments
 */
export const listAmendments = async (
  id: string,
  params?: ListAmendmentsParams,
  options?: Parameters<typeof send>[1],
): Promise<AmendmentList> => {
  return send<AmendmentList>(getListAmendmentsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getPreviewAmendmentUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/amendments/preview`;
};

/**
 * Proposes nothing. It is refused where the proposal would be, except that the terms of service of added assets need not be accepted yet.
 * @summary See what an amendment would change
 */
export const previewAmendment = async (
  id: string,
  newAmendment: NewAmendment,
  options?: Parameters<typeof send>[1],
): Promise<AmendmentPreview> => {
  return send<AmendmentPreview>(getPreviewAmendmentUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newAmendment),
  });
};

export const getAcceptAmendmentUrl = (id: string, amendmentId: Id) => {
  return `/licenses/v2/${toSegment(id)}/amendments/${toSegment(amendmentId)}/accept`;
};

/**
 * For the party that did not propose it. It takes effect at once, unless it conflicts with an exclusive grant.
 * @summary Accept an amendment
 */
export const acceptAmendment = async (
  id: string,
  amendmentId: Id,
  amendmentAnswer: AmendmentAnswer,
  options?: Parameters<typeof send>[1],
): Promise<Amendment> => {
  return send<Amendment>(getAcceptAmendmentUrl(id, amendmentId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(amendmentAnswer),
  });
};

export const getDeclineAmendmentUrl = (id: string, amendmentId: Id) => {
  return `/licenses/v2/${toSegment(id)}/amendments/${toSegment(amendmentId)}/decline`;
};

/**
 * For the party that did not propose it.
 * @summary Decline an amendment
 */
export const declineAmendment = async (
  id: string,
  amendmentId: Id,
  amendmentAnswer: AmendmentAnswer,
  options?: Parameters<typeof send>[1],
): Promise<Amendment> => {
  return send<Amendment>(getDeclineAmendmentUrl(id, amendmentId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(amendmentAnswer),
  });
};

export const getWithdrawAmendmentUrl = (id: string, amendmentId: Id) => {
  return `/licenses/v2/${toSegment(id)}/amendments/${toSegment(amendmentId)}/withdraw`;
};

/**
 * For the party that proposed it.
 * @summary Withdraw an amendment
 */
export const withdrawAmendment = async (
  id: string,
  amendmentId: Id,
  amendmentAnswer: AmendmentAnswer,
  options?: Parameters<typeof send>[1],
): Promise<Amendment> => {
  return send<Amendment>(getWithdrawAmendmentUrl(id, amendmentId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(amendmentAnswer),
  });
};

export const getDeclareLocationUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/locations`;
};

/**
 * For the licensee. It counts once the licensor accepts it. A license can have 100 that are Proposed or Accepted.
 * @summary Declare where you publish under a license
 */
export const declareLocation = async (
  id: string,
  newLocation: NewLocation,
  options?: Parameters<typeof send>[1],
): Promise<LicenseLocation> => {
  return send<LicenseLocation>(getDeclareLocationUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newLocation),
  });
};

export const getListLocationsUrl = (id: string, params?: ListLocationsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/locations?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/locations`;
};

/**
 * Newest first.
 * @summary List a license's locations
 */
export const listLocations = async (
  id: string,
  params?: ListLocationsParams,
  options?: Parameters<typeof send>[1],
): Promise<LicenseLocationList> => {
  return send<LicenseLocationList>(getListLocationsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getAcceptLocationUrl = (id: string, locationId: Id) => {
  return `/licenses/v2/${toSegment(id)}/locations/${toSegment(locationId)}/accept`;
};

/**
 * For the licensor. Copies there are authorized while the license gives production entitlement.
 * @summary Accept a location
 */
export const acceptLocation = async (
  id: string,
  locationId: Id,
  locationAnswer: LocationAnswer,
  options?: Parameters<typeof send>[1],
): Promise<LicenseLocation> => {
  return send<LicenseLocation>(getAcceptLocationUrl(id, locationId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(locationAnswer),
  });
};

export const getDeclineLocationUrl = (id: string, locationId: Id) => {
  return `/licenses/v2/${toSegment(id)}/locations/${toSegment(locationId)}/decline`;
};

/**
 * For the licensor, while it is Proposed.
 * @summary Decline a location
 */
export const declineLocation = async (
  id: string,
  locationId: Id,
  locationAnswer: LocationAnswer,
  options?: Parameters<typeof send>[1],
): Promise<LicenseLocation> => {
  return send<LicenseLocation>(getDeclineLocationUrl(id, locationId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(locationAnswer),
  });
};

export const getWithdrawLocationUrl = (id: string, locationId: Id) => {
  return `/licenses/v2/${toSegment(id)}/locations/${toSegment(locationId)}/withdraw`;
};

/**
 * For either party once it is Accepted, and for the licensee before. The license itself is not changed.
 * @summary Withdraw a location
 */
export const withdrawLocation = async (
  id: string,
  locationId: Id,
  locationAnswer: LocationAnswer,
  options?: Parameters<typeof send>[1],
): Promise<LicenseLocation> => {
  return send<LicenseLocation>(getWithdrawLocationUrl(id, locationId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(locationAnswer),
  });
};

export const getCommentOnLicenseUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/comments`;
};

/**
 * The comment joins the license's events. It changes nothing, so the revision stays.
 * @summary Write to the other party
 */
export const commentOnLicense = async (
  id: string,
  newComment: NewComment,
  options?: Parameters<typeof send>[1],
): Promise<LicenseEvent> => {
  return send<LicenseEvent>(getCommentOnLicenseUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newComment),
  });
};

export const getReviewLicenseUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/review`;
};

/**
 * Approving Contract starts the term. Approving Development makes the license Active.
 * @summary Approve or deny the current phase
 */
export const reviewLicense = async (
  id: string,
  licenseReviewInput: LicenseReviewInput,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getReviewLicenseUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(licenseReviewInput),
  });
};

export const getAddContractUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/contract/upload`;
};

/**
 * Either party files a PDF of up to 50 MB, until contract approval. The newest one is reviewed. It is scanned for malware first: while the scanner is away the answer is 503, and the same `path` can be sent again.
 * @summary File a contract
 */
export const addContract = async (
  id: string,
  newContract: NewContract,
  options?: Parameters<typeof send>[1],
): Promise<Contract> => {
  return send<Contract>(getAddContractUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newContract),
  });
};

export const getRemoveContractUrl = (id: string, contractId: string) => {
  return `/licenses/v2/${toSegment(id)}/contract/${toSegment(contractId)}`;
};

/**
 * @summary Withdraw a contract that you filed
 */
export const removeContract = async (
  id: string,
  contractId: string,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getRemoveContractUrl(id, contractId), {
    ...options,
    method: 'DELETE',
  });
};

export const getGetContractLinkUrl = (id: string, contractId: string) => {
  return `/licenses/v2/${toSegment(id)}/contract/${toSegment(contractId)}/url`;
};

/**
 * @summary Get a link to a contract
 */
export const getContractLink = async (
  id: string,
  contractId: string,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetContractLinkUrl(id, contractId), {
    ...options,
    method: 'GET',
  });
};

export const getSetLicenseStatusUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/status`;
};

/**
 * Final. Downloads and entitlements stop at once.
 * @summary Revoke or cancel a license
 */
export const setLicenseStatus = async (
  id: string,
  licenseStatusInput: LicenseStatusInput,
  options?: Parameters<typeof send>[1],
): Promise<License> => {
  return send<License>(getSetLicenseStatusUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(licenseStatusInput),
  });
};

export const getListLicenseEventsUrl = (id: string, params?: ListLicenseEventsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/events?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/events`;
};

/**
 * @summary List a license's history
 */
export const listLicenseEvents = async (
  id: string,
  params?: ListLicenseEventsParams,
  options?: Parameters<typeof send>[1],
): Promise<LicenseEventList> => {
  return send<LicenseEventList>(getListLicenseEventsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getListAssetAvailabilityUrl = (id: string, params?: ListAssetAvailabilityParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/assets/${toSegment(id)}/availability?${stringifiedParams}`
    : `/assets/${toSegment(id)}/availability`;
};

/**
 * For each use case, the grants that meet the platforms, territories and dates that are asked about. It names no licensee, does not tell a license from a hold, and reserves nothing.
 * @summary Ask where and when an asset can still be granted
 */
export const listAssetAvailability = async (
  id: string,
  params?: ListAssetAvailabilityParams,
  options?: Parameters<typeof send>[1],
): Promise<UseCaseAvailabilityList> => {
  return send<UseCaseAvailabilityList>(getListAssetAvailabilityUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getListHoldsUrl = (id: string, params?: ListHoldsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/assets/${toSegment(id)}/holds?${stringifiedParams}`
    : `/assets/${toSegment(id)}/holds`;
};

/**
 * For its owner. Those that have ended stay listed until they are released.
 * @summary List an asset's holds
 */
export const listHolds = async (
  id: string,
  params?: ListHoldsParams,
  options?: Parameters<typeof send>[1],
): Promise<HoldList> => {
  return send<HoldList>(getListHoldsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateHoldUrl = (id: string) => {
  return `/assets/${toSegment(id)}/holds`;
};

/**
 * It counts as a grant, so it gets 409 where it would meet another and either is exclusive.
 * @summary Record a deal that was made elsewhere
 */
export const createHold = async (
  id: string,
  holdInput: HoldInput,
  options?: Parameters<typeof send>[1],
): Promise<Hold> => {
  return send<Hold>(getCreateHoldUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(holdInput),
  });
};

export const getUpdateHoldUrl = (id: string, holdId: Id) => {
  return `/assets/${toSegment(id)}/holds/${toSegment(holdId)}`;
};

/**
 * It is checked as a new one is.
 * @summary Replace a hold
 */
export const updateHold = async (
  id: string,
  holdId: Id,
  holdInput: HoldInput,
  options?: Parameters<typeof send>[1],
): Promise<Hold> => {
  return send<Hold>(getUpdateHoldUrl(id, holdId), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(holdInput),
  });
};

export const getReleaseHoldUrl = (id: string, holdId: Id) => {
  return `/assets/${toSegment(id)}/holds/${toSegment(holdId)}`;
};

/**
 * @summary Release a hold
 */
export const releaseHold = async (id: string, holdId: Id, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getReleaseHoldUrl(id, holdId), {
    ...options,
    method: 'DELETE',
  });
};

export const getListOffersUrl = (params?: ListOffersParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/offers?${stringifiedParams}` : `/offers`;
};

/**
 * @summary List the offers that you have sent or received
 */
export const listOffers = async (
  params?: ListOffersParams,
  options?: Parameters<typeof send>[1],
): Promise<OfferList> => {
  return send<OfferList>(getListOffersUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateOfferUrl = () => {
  return `/offers`;
};

/**
 * The recipient can open the assets, Private ones too, and add them to a license, which accepts the offer. Without `recipient` the answer holds a single-use link.
 * @summary Offer assets to one account
 */
export const createOffer = async (newOffer: NewOffer, options?: Parameters<typeof send>[1]): Promise<Offer> => {
  return send<Offer>(getCreateOfferUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newOffer),
  });
};

export const getLookupOfferUrl = () => {
  return `/offers/lookup`;
};

/**
 * This does not use the link up, and shows no asset.
 * @summary See who sent an offer's link
 */
export const lookupOffer = async (offerToken: OfferToken, options?: Parameters<typeof send>[1]): Promise<OfferLink> => {
  return send<OfferLink>(getLookupOfferUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: toFilterBody(offerToken),
  });
};

export const getClaimOfferUrl = () => {
  return `/offers/claim`;
};

/**
 * The account that you act as becomes the recipient, and the link stops working for all others.
 * @summary Claim an offer's link
 */
export const claimOffer = async (offerToken: OfferToken, options?: Parameters<typeof send>[1]): Promise<Offer> => {
  return send<Offer>(getClaimOfferUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(offerToken),
  });
};

export const getGetOfferUrl = (id: string) => {
  return `/offers/${toSegment(id)}`;
};

/**
 * @summary Get an offer
 */
export const getOffer = async (id: string, options?: Parameters<typeof send>[1]): Promise<Offer> => {
  return send<Offer>(getGetOfferUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getDeclineOfferUrl = (id: string) => {
  return `/offers/${toSegment(id)}/decline`;
};

/**
 * For its recipient, who loses the access that it gave.
 * @summary Decline an offer
 */
export const declineOffer = async (
  id: string,
  offerEnding: OfferEnding,
  options?: Parameters<typeof send>[1],
): Promise<Offer> => {
  return send<Offer>(getDeclineOfferUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(offerEnding),
  });
};

export const getWithdrawOfferUrl = (id: string) => {
  return `/offers/${toSegment(id)}/withdraw`;
};

/**
 * For its owner. The access that it gave ends at once. Assets that are already on a license stay there.
 * @summary Withdraw an offer
 */
export const withdrawOffer = async (
  id: string,
  offerEnding: OfferEnding,
  options?: Parameters<typeof send>[1],
): Promise<Offer> => {
  return send<Offer>(getWithdrawOfferUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(offerEnding),
  });
};

export const getGetDerivationUrl = (id: string) => {
  return `/assets/${toSegment(id)}/derivation`;
};

/**
 * For the asset's owner.
 * @summary Get what an asset needs from its parent's owner
 */
export const getDerivation = async (id: string, options?: Parameters<typeof send>[1]): Promise<Derivation> => {
  return send<Derivation>(getGetDerivationUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getListDerivativeApprovalsUrl = (params?: ListDerivativeApprovalsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/derivative-approvals?${stringifiedParams}` : `/derivative-approvals`;
};

/**
 * @summary List requests to approve a derivative
 */
export const listDerivativeApprovals = async (
  params?: ListDerivativeApprovalsParams,
  options?: Parameters<typeof send>[1],
): Promise<DerivativeApprovalList> => {
  return send<DerivativeApprovalList>(getListDerivativeApprovalsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getRequestDerivativeApprovalUrl = () => {
  return `/derivative-approvals`;
};

/**
 * It needs a live license to the parent. That owner can open the derivative while the request waits or is Approved.
 * @summary Ask the parent's owner to approve a derivative
 */
export const requestDerivativeApproval = async (
  newDerivativeApproval: NewDerivativeApproval,
  options?: Parameters<typeof send>[1],
): Promise<DerivativeApproval> => {
  return send<DerivativeApproval>(getRequestDerivativeApprovalUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newDerivativeApproval),
  });
};

export const getReviewDerivativeUrl = (id: string) => {
  return `/derivative-approvals/${toSegment(id)}/review`;
};

/**
 * For the parent's owner. Approval does not make it Public: its owner does that.
 * @summary Approve or deny a derivative
 */
export const reviewDerivative = async (
  id: string,
  derivativeReviewInput: DerivativeReviewInput,
  options?: Parameters<typeof send>[1],
): Promise<DerivativeApproval> => {
  return send<DerivativeApproval>(getReviewDerivativeUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(derivativeReviewInput),
  });
};

export const getWithdrawDerivativeApprovalUrl = (id: string) => {
  return `/derivative-approvals/${toSegment(id)}/withdraw`;
};

/**
 * The derivative's owner withdraws a request that waits. The parent's owner withdraws an approval, which turns the derivative Private.
 * @summary Withdraw a request or an approval
 */
export const withdrawDerivativeApproval = async (
  id: string,
  derivativeWithdrawal: DerivativeWithdrawal,
  options?: Parameters<typeof send>[1],
): Promise<DerivativeApproval> => {
  return send<DerivativeApproval>(getWithdrawDerivativeApprovalUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(derivativeWithdrawal),
  });
};

export const getCreateTraceKeyUrl = () => {
  return `/apps/create`;
};

/**
 * One for each project and environment. The secret is in this answer only.
 * @summary Generate a trace key
 */
export const createTraceKey = async (
  newTraceKey: NewTraceKey,
  options?: Parameters<typeof send>[1],
): Promise<TraceKey> => {
  return send<TraceKey>(getCreateTraceKeyUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newTraceKey),
  });
};

export const getListTraceKeysUrl = (params: ListTraceKeysParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/apps/list?${stringifiedParams}` : `/apps/list`;
};

/**
 * @summary List a project's trace keys
 */
export const listTraceKeys = async (
  params: ListTraceKeysParams,
  options?: Parameters<typeof send>[1],
): Promise<TraceKeyList> => {
  return send<TraceKeyList>(getListTraceKeysUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getUpdateTraceKeyUrl = (applicationId: Id) => {
  return `/apps/${toSegment(applicationId)}`;
};

/**
 * @summary Rename a trace key, or regenerate a Build secret
 */
export const updateTraceKey = async (
  applicationId: Id,
  traceKeyChanges: TraceKeyChanges,
  options?: Parameters<typeof send>[1],
): Promise<TraceKey> => {
  return send<TraceKey>(getUpdateTraceKeyUrl(applicationId), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(traceKeyChanges),
  });
};

export const getReplaceTraceKeyUrl = (applicationId: Id) => {
  return `/apps/${toSegment(applicationId)}/replace`;
};

/**
 * The old secret and its tokens stop at once, and the client id stays. For a Launch key, the licensor of each live license is told, with the reason.
 * @summary Replace a leaked or lost secret
 */
export const replaceTraceKey = async (
  applicationId: Id,
  traceKeyReplacement: TraceKeyReplacement,
  options?: Parameters<typeof send>[1],
): Promise<TraceKey> => {
  return send<TraceKey>(getReplaceTraceKeyUrl(applicationId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(traceKeyReplacement),
  });
};

export const getDisableTraceKeyUrl = (applicationId: Id) => {
  return `/apps/${toSegment(applicationId)}/disable`;
};

/**
 * Its secret and its tokens stop at once.
 * @summary Disable a trace key
 */
export const disableTraceKey = async (applicationId: Id, options?: Parameters<typeof send>[1]): Promise<TraceKey> => {
  return send<TraceKey>(getDisableTraceKeyUrl(applicationId), {
    ...options,
    method: 'POST',
  });
};

export const getEnableTraceKeyUrl = (applicationId: Id) => {
  return `/apps/${toSegment(applicationId)}/enable`;
};

/**
 * Its secret works again. Tokens from before it was disabled do not.
 * @summary Enable a trace key again
 */
export const enableTraceKey = async (applicationId: Id, options?: Parameters<typeof send>[1]): Promise<TraceKey> => {
  return send<TraceKey>(getEnableTraceKeyUrl(applicationId), {
    ...options,
    method: 'POST',
  });
};

export const getCreateTraceTokenUrl = () => {
  return `/oauth/token`;
};

/**
 * The OAuth 2.0 client-credentials grant.
 * @summary Trade a trace key for a token
 */
export const createTraceToken = async (
  tokenRequest: TokenRequest,
  options?: Parameters<typeof send>[1],
): Promise<TraceToken> => {
  const formUrlEncoded = new URLSearchParams();
  formUrlEncoded.append(`grant_type`, tokenRequest.grant_type);
  if (tokenRequest.client_id !== undefined) {
    formUrlEncoded.append(`client_id`, tokenRequest.client_id);
  }
  if (tokenRequest.client_secret !== undefined) {
    formUrlEncoded.append(`client_secret`, tokenRequest.client_secret);
  }
  if (tokenRequest.scope !== undefined) {
    formUrlEncoded.append(`scope`, tokenRequest.scope);
  }

  return send<TraceToken>(getCreateTraceTokenUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/x-www-form-urlencoded' }, options?.headers),
    body: formUrlEncoded,
  });
};

export const getGetOAuthMetadataUrl = () => {
  return `/oauth/metadata`;
};

/**
 * They find it at `/.well-known/oauth-authorization-server`, outside the base path.
 * @summary Describe the token endpoint to OAuth libraries
 */
export const getOAuthMetadata = async (options?: Parameters<typeof send>[1]): Promise<OAuthMetadata> => {
  return send<OAuthMetadata>(getGetOAuthMetadataUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getListGrantsUrl = (params: ListGrantsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/trace/grants?${stringifiedParams}` : `/trace/grants`;
};

/**
 * Each call signs new ones. A grant lasts 7 days, and never past its license's `expiresAt`.
 * @summary Get signed grants that a shipped product checks offline
 */
export const listGrants = async (
  params: ListGrantsParams,
  options?: Parameters<typeof send>[1],
): Promise<OfflineGrantList> => {
  return send<OfflineGrantList>(getListGrantsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetGrantKeySetUrl = () => {
  return `/trace/jwks`;
};

/**
 * Also at `/.well-known/jwks.json`, outside the base path. Pages of any origin may read it.
 * @summary Get the public keys that check offline grants
 */
export const getGrantKeySet = async (options?: Parameters<typeof send>[1]): Promise<GrantKeySet> => {
  return send<GrantKeySet>(getGetGrantKeySetUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getListEntitlementsUrl = (params?: ListEntitlementsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/trace/entitlements?${stringifiedParams}` : `/trace/entitlements`;
};

/**
 * Never cached.
 * @summary Check what the project may use now
 */
export const listEntitlements = async (
  params?: ListEntitlementsParams,
  options?: Parameters<typeof send>[1],
): Promise<EntitlementList> => {
  return send<EntitlementList>(getListEntitlementsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getReportTraceEventsUrl = () => {
  return `/trace/events`;
};

/**
 * Answers once the events are committed. Each id counts once, so a batch is safe to send again.
 * @summary Report usage and revenue
 */
export const reportTraceEvents = async (
  traceEventBatch: TraceEventBatch,
  options?: Parameters<typeof send>[1],
): Promise<TraceReceipt> => {
  return send<TraceReceipt>(getReportTraceEventsUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(traceEventBatch),
  });
};

export const getListTraceEventsUrl = (params?: ListTraceEventsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/trace-events?${stringifiedParams}` : `/trace-events`;
};

/**
 * A licensor sees an event only if it names its asset or bills under its license.
 * @summary List a project's reported events, latest first
 */
export const listTraceEvents = async (
  params?: ListTraceEventsParams,
  options?: Parameters<typeof send>[1],
): Promise<ReportedEventList> => {
  return send<ReportedEventList>(getListTraceEventsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetTraceEventsCsvLinkUrl = (params?: GetTraceEventsCsvLinkParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/trace-events/csv?${stringifiedParams}` : `/trace-events/csv`;
};

/**
 * It has all that the list would show, oldest first. More than 1,000,000 events get 409.
 * @summary Get a link to a project's reported events as CSV
 */
export const getTraceEventsCsvLink = async (
  params?: GetTraceEventsCsvLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetTraceEventsCsvLinkUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListTraceEventVoidsUrl = (params: ListTraceEventVoidsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/trace-events/voids?${stringifiedParams}` : `/trace-events/voids`;
};

/**
 * A licensor sees only voids that took an event which it may see.
 * @summary List a project's voids, newest first
 */
export const listTraceEventVoids = async (
  params: ListTraceEventVoidsParams,
  options?: Parameters<typeof send>[1],
): Promise<EventVoidList> => {
  return send<EventVoidList>(getListTraceEventVoidsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getVoidTraceEventsUrl = () => {
  return `/trace-events/voids`;
};

/**
 * They stop counting for good, and their ids stay taken. The licensors who can see them are told. A selection that takes no event, or more than 1,000,000, gets 409.
 * @summary Void events that were reported by mistake
 */
export const voidTraceEvents = async (newVoid: NewVoid, options?: Parameters<typeof send>[1]): Promise<EventVoid> => {
  return send<EventVoid>(getVoidTraceEventsUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newVoid),
  });
};

export const getPreviewTraceEventVoidUrl = () => {
  return `/trace-events/voids/preview`;
};

/**
 * It changes nothing.
 * @summary See how much a void would take
 */
export const previewTraceEventVoid = async (
  voidPreviewRequest: VoidPreviewRequest,
  options?: Parameters<typeof send>[1],
): Promise<VoidPreview> => {
  return send<VoidPreview>(getPreviewTraceEventVoidUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(voidPreviewRequest),
  });
};

export const getListRevenueImportsUrl = (params: ListRevenueImportsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/revenue-imports?${stringifiedParams}` : `/revenue-imports`;
};

/**
 * Only its creator sees them.
 * @summary List a project's imports, newest first
 */
export const listRevenueImports = async (
  params: ListRevenueImportsParams,
  options?: Parameters<typeof send>[1],
): Promise<RevenueImportList> => {
  return send<RevenueImportList>(getListRevenueImportsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateRevenueImportUrl = () => {
  return `/revenue-imports`;
};

/**
 * Stores all of its new rows or none, as `Launch` events by default. A file with a bad row gets 400, unless `skipRejected` is set. Rows that are already counted are left alone, so a file is safe to send again.
 * @summary Import revenue from a spreadsheet
 */
export const createRevenueImport = async (
  newRevenueImport: NewRevenueImport,
  options?: Parameters<typeof send>[1],
): Promise<RevenueImport> => {
  return send<RevenueImport>(getCreateRevenueImportUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newRevenueImport),
  });
};

export const getPreviewRevenueImportUrl = () => {
  return `/revenue-imports/preview`;
};

/**
 * It changes nothing.
 * @summary See how a spreadsheet would be imported
 */
export const previewRevenueImport = async (
  newRevenueImport: NewRevenueImport,
  options?: Parameters<typeof send>[1],
): Promise<ImportPreview> => {
  return send<ImportPreview>(getPreviewRevenueImportUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newRevenueImport),
  });
};

export const getGetRevenueTemplateLinkUrl = () => {
  return `/revenue-imports/template`;
};

/**
 * It has the headings that need no mapping.
 * @summary Get a link to a CSV file to fill in
 */
export const getRevenueTemplateLink = async (options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetRevenueTemplateLinkUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicenseTotalsUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/totals`;
};

/**
 * @summary Get the usage and revenue reported under a license
 */
export const getLicenseTotals = async (id: string, options?: Parameters<typeof send>[1]): Promise<LicenseTotals> => {
  return send<LicenseTotals>(getGetLicenseTotalsUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetActivityReportUrl = (party: 'Licensor' | 'Licensee', params?: GetActivityReportParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/reports/${toSegment(party)}/activity?${stringifiedParams}`
    : `/reports/${toSegment(party)}/activity`;
};

/**
 * A licensor's figures cover the events that name its assets. A licensee's cover all of its projects' events.
 * @summary Get usage over time and by asset, project, platform and territory
 */
export const getActivityReport = async (
  party: 'Licensor' | 'Licensee',
  params?: GetActivityReportParams,
  options?: Parameters<typeof send>[1],
): Promise<ActivityReport> => {
  return send<ActivityReport>(getGetActivityReportUrl(party, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetActivityReportCsvLinkUrl = (
  party: 'Licensor' | 'Licensee',
  params?: GetActivityReportCsvLinkParams,
) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/reports/${toSegment(party)}/activity/csv?${stringifiedParams}`
    : `/reports/${toSegment(party)}/activity/csv`;
};

/**
 * It has every row, however many the report shows.
 * @summary Get a link to one table of the activity report as CSV
 */
export const getActivityReportCsvLink = async (
  party: 'Licensor' | 'Licensee',
  params?: GetActivityReportCsvLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetActivityReportCsvLinkUrl(party, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetRevenueReportUrl = (party: 'Licensor' | 'Licensee', params?: GetRevenueReportParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/reports/${toSegment(party)}/revenue?${stringifiedParams}`
    : `/reports/${toSegment(party)}/revenue`;
};

/**
 * A licensor's figures cover the events that name its assets or bill under its licenses. A licensee's cover all of its projects' events. Currencies are never added or converted.
 * @summary Get revenue over time and by asset, project, platform, territory and license
 */
export const getRevenueReport = async (
  party: 'Licensor' | 'Licensee',
  params?: GetRevenueReportParams,
  options?: Parameters<typeof send>[1],
): Promise<RevenueReport> => {
  return send<RevenueReport>(getGetRevenueReportUrl(party, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetRevenueReportCsvLinkUrl = (
  party: 'Licensor' | 'Licensee',
  params?: GetRevenueReportCsvLinkParams,
) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/reports/${toSegment(party)}/revenue/csv?${stringifiedParams}`
    : `/reports/${toSegment(party)}/revenue/csv`;
};

/**
 * It has every row, however many the report shows. Amounts are in major units, such as 12.34.
 * @summary Get a link to one table of the revenue report as CSV
 */
export const getRevenueReportCsvLink = async (
  party: 'Licensor' | 'Licensee',
  params?: GetRevenueReportCsvLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetRevenueReportCsvLinkUrl(party, params), {
    ...options,
    method: 'GET',
  });
};

export const getListGrantKeysUrl = () => {
  return `/operator/grant-keys`;
};

/**
 * @summary List the keys that sign offline grants
 */
export const listGrantKeys = async (options?: Parameters<typeof send>[1]): Promise<GrantKeyList> => {
  return send<GrantKeyList>(getListGrantKeysUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getRotateGrantKeyUrl = () => {
  return `/operator/grant-keys`;
};

/**
 * The old key stays published until its grants have lapsed.
 * @summary Start signing offline grants with a new key
 */
export const rotateGrantKey = async (options?: Parameters<typeof send>[1]): Promise<GrantKey> => {
  return send<GrantKey>(getRotateGrantKeyUrl(), {
    ...options,
    method: 'POST',
  });
};

export const getWithdrawGrantKeyUrl = (id: string) => {
  return `/operator/grant-keys/${toSegment(id)}/withdraw`;
};

/**
 * Its grants fail wherever the keys are fetched again. If it is the one that signs, a new key takes over.
 * @summary Stop publishing a compromised key
 */
export const withdrawGrantKey = async (id: string, options?: Parameters<typeof send>[1]): Promise<GrantKey> => {
  return send<GrantKey>(getWithdrawGrantKeyUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getGetSetupUrl = () => {
  return `/operator/setup`;
};

/**
 * @summary Check how the deployment is set up
 */
export const getSetup = async (options?: Parameters<typeof send>[1]): Promise<OperatorSetup> => {
  return send<OperatorSetup>(getGetSetupUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getFinishSetupUrl = () => {
  return `/operator/setup/finish`;
};

/**
 * @summary Stop greeting operators with the checklist
 */
export const finishSetup = async (options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getFinishSetupUrl(), {
    ...options,
    method: 'POST',
  });
};

export const getSendTestMailUrl = () => {
  return `/operator/setup/test-mail`;
};

/**
 * It is sent at once, so the answer holds the mail server's error, if any.
 * @summary Send a test mail to yourself
 */
export const sendTestMail = async (options?: Parameters<typeof send>[1]): Promise<MailTest> => {
  return send<MailTest>(getSendTestMailUrl(), {
    ...options,
    method: 'POST',
  });
};

export const getGetSeatsUrl = () => {
  return `/operator/seats`;
};

/**
 * @summary Get the seat limit and the seats in use
 */
export const getSeats = async (options?: Parameters<typeof send>[1]): Promise<Seats> => {
  return send<Seats>(getGetSeatsUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getSetSeatLimitUrl = () => {
  return `/operator/seats`;
};

/**
 * A limit below the seats in use removes nobody. Invites admit whatever the limit.
 * @summary Set the seat limit
 */
export const setSeatLimit = async (seatLimit: SeatLimit, options?: Parameters<typeof send>[1]): Promise<Seats> => {
  return send<Seats>(getSetSeatLimitUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(seatLimit),
  });
};

export const getListWaitlistUrl = (params?: ListWaitlistParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/operator/waitlist?${stringifiedParams}` : `/operator/waitlist`;
};

/**
 * @summary List the waitlist, oldest first
 */
export const listWaitlist = async (
  params?: ListWaitlistParams,
  options?: Parameters<typeof send>[1],
): Promise<WaitlistEntryList> => {
  return send<WaitlistEntryList>(getListWaitlistUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getRemoveFromWaitlistUrl = (id: string) => {
  return `/operator/waitlist/${toSegment(id)}`;
};

/**
 * @summary Take an address off the waitlist
 */
export const removeFromWaitlist = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getRemoveFromWaitlistUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getAdmitFromWaitlistUrl = (id: string) => {
  return `/operator/waitlist/${toSegment(id)}/admit`;
};

/**
 * A verified user is admitted and told by mail. Any other address gets an invite.
 * @summary Admit from the waitlist
 */
export const admitFromWaitlist = async (id: string, options?: Parameters<typeof send>[1]): Promise<Admission> => {
  return send<Admission>(getAdmitFromWaitlistUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getListPlatformInvitesUrl = (params?: ListPlatformInvitesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/operator/invites?${stringifiedParams}` : `/operator/invites`;
};

/**
 * @summary List the open invites that operators sent
 */
export const listPlatformInvites = async (
  params?: ListPlatformInvitesParams,
  options?: Parameters<typeof send>[1],
): Promise<PlatformInviteList> => {
  return send<PlatformInviteList>(getListPlatformInvitesUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getInviteToPlatformUrl = () => {
  return `/operator/invites`;
};

/**
 * It replaces an earlier invite to that address.
 * @summary Invite someone to the platform
 */
export const inviteToPlatform = async (
  emailAddressInput: EmailAddressInput,
  options?: Parameters<typeof send>[1],
): Promise<Invite> => {
  return send<Invite>(getInviteToPlatformUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(emailAddressInput),
  });
};

export const getWithdrawPlatformInviteUrl = (id: string) => {
  return `/operator/invites/${toSegment(id)}`;
};

/**
 * @summary Withdraw an invite
 */
export const withdrawPlatformInvite = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getWithdrawPlatformInviteUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getSearchAccountsUrl = (params?: SearchAccountsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/operator/accounts?${stringifiedParams}` : `/operator/accounts`;
};

/**
 * @summary Search users and organizations
 */
export const searchAccounts = async (
  params?: SearchAccountsParams,
  options?: Parameters<typeof send>[1],
): Promise<ManagedAccountList> => {
  return send<ManagedAccountList>(getSearchAccountsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getDisableAccountUrl = (id: string) => {
  return `/operator/accounts/${toSegment(id)}/disable`;
};

/**
 * Its sign-ins, tokens and keys stop at once, and its assets take no new requests. Its licensees keep their rights.
 * @summary Disable an account
 */
export const disableAccount = async (
  id: string,
  accountDisabling: AccountDisabling,
  options?: Parameters<typeof send>[1],
): Promise<ManagedAccount> => {
  return send<ManagedAccount>(getDisableAccountUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(accountDisabling),
  });
};

export const getEnableAccountUrl = (id: string) => {
  return `/operator/accounts/${toSegment(id)}/enable`;
};

/**
 * @summary Enable an account again
 */
export const enableAccount = async (id: string, options?: Parameters<typeof send>[1]): Promise<ManagedAccount> => {
  return send<ManagedAccount>(getEnableAccountUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getResetTwoStepUrl = (id: string) => {
  return `/operator/accounts/${toSegment(id)}/two-step`;
};

/**
 * For someone who has lost both their app and their recovery codes. It ends their logins and mails them. An operator cannot do this to their own account.
 * @summary Turn off a user's two-step sign-in
 */
export const resetTwoStep = async (id: string, options?: Parameters<typeof send>[1]): Promise<ManagedAccount> => {
  return send<ManagedAccount>(getResetTwoStepUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getSetPlatformRoleUrl = (id: string) => {
  return `/operator/accounts/${toSegment(id)}/role`;
};

/**
 * One operator always remains.
 * @summary Give or take the operator's role
 */
export const setPlatformRole = async (
  id: string,
  platformRoleInput: PlatformRoleInput,
  options?: Parameters<typeof send>[1],
): Promise<ManagedAccount> => {
  return send<ManagedAccount>(getSetPlatformRoleUrl(id), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(platformRoleInput),
  });
};

export const getUpdateFlagsUrl = () => {
  return `/operator/flags`;
};

/**
 * Flags that are left out stay as they are. Any call, even an empty one, marks the flags as reviewed.
 * @summary Change the feature flags
 */
export const updateFlags = async (flagChanges: FlagChanges, options?: Parameters<typeof send>[1]): Promise<Flags> => {
  return send<Flags>(getUpdateFlagsUrl(), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(flagChanges),
  });
};

export const getSetUseCasesUrl = () => {
  return `/operator/use-cases`;
};

/**
 * Assets and projects keep a use case that is no longer listed.
 * @summary Replace the list of use cases
 */
export const setUseCases = async (
  useCaseList: UseCaseList,
  options?: Parameters<typeof send>[1],
): Promise<UseCaseList> => {
  return send<UseCaseList>(getSetUseCasesUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(useCaseList),
  });
};

export const getReviseDefaultTermsUrl = () => {
  return `/operator/terms`;
};

/**
 * What was accepted before stays as it was.
 * @summary Publish a new revision of the default terms
 */
export const reviseDefaultTerms = async (
  defaultTermsInput: DefaultTermsInput,
  options?: Parameters<typeof send>[1],
): Promise<TermsOfService> => {
  return send<TermsOfService>(getReviseDefaultTermsUrl(), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(defaultTermsInput),
  });
};

export const getListFailedJobsUrl = (params?: ListFailedJobsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/operator/failed-jobs?${stringifiedParams}` : `/operator/failed-jobs`;
};

/**
 * @summary List the jobs that failed for good
 */
export const listFailedJobs = async (
  params?: ListFailedJobsParams,
  options?: Parameters<typeof send>[1],
): Promise<FailedJobList> => {
  return send<FailedJobList>(getListFailedJobsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getDismissFailedJobUrl = (id: string) => {
  return `/operator/failed-jobs/${toSegment(id)}`;
};

/**
 * @summary Dismiss a failed job
 */
export const dismissFailedJob = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDismissFailedJobUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getRetryFailedJobUrl = (id: string) => {
  return `/operator/failed-jobs/${toSegment(id)}/retry`;
};

/**
 * @summary Run a failed job again
 */
export const retryFailedJob = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getRetryFailedJobUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getListFlaggedUploadsUrl = (params?: ListFlaggedUploadsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/operator/flagged-uploads?${stringifiedParams}` : `/operator/flagged-uploads`;
};

/**
 * @summary List the uploads that match another owner's asset
 */
export const listFlaggedUploads = async (
  params?: ListFlaggedUploadsParams,
  options?: Parameters<typeof send>[1],
): Promise<FlaggedUploadList> => {
  return send<FlaggedUploadList>(getListFlaggedUploadsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getDismissFlaggedUploadUrl = (id: string) => {
  return `/operator/flagged-uploads/${toSegment(id)}/dismiss`;
};

/**
 * Neither owner is told.
 * @summary Dismiss a flagged upload
 */
export const dismissFlaggedUpload = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDismissFlaggedUploadUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getReopenFlaggedUploadUrl = (id: string) => {
  return `/operator/flagged-uploads/${toSegment(id)}/reopen`;
};

/**
 * @summary Reopen a dismissed flagged upload
 */
export const reopenFlaggedUpload = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getReopenFlaggedUploadUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getGetAnalyticsUrl = (params?: GetAnalyticsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/operator/analytics?${stringifiedParams}` : `/operator/analytics`;
};

/**
 * @summary Get the daily counts of visits, sign-ins and page views
 */
export const getAnalytics = async (
  params?: GetAnalyticsParams,
  options?: Parameters<typeof send>[1],
): Promise<Analytics> => {
  return send<Analytics>(getGetAnalyticsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCountVisitUrl = () => {
  return `/visits`;
};

/**
 * It adds one to a daily total. Nothing about the caller is stored.
 * @summary Count a visit or a page view
 */
export const countVisit = async (visitInput: VisitInput, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getCountVisitUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(visitInput),
  });
};

export const getListAccountEventsUrl = (params?: ListAccountEventsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/events?${stringifiedParams}` : `/events`;
};

/**
 * The events that webhooks send, with the same ids and bodies, as far as your permissions reach. It holds all that had happened when you asked. An event never appears before one that you have already read, so the last `position` is all that you need to keep. Events are kept for as long as the account, so no position is too old. One that the log has not reached, as after a backup was restored, gets 409.
 * @summary List the account's events in order
 */
export const listAccountEvents = async (
  params?: ListAccountEventsParams,
  options?: Parameters<typeof send>[1],
): Promise<AccountEventList> => {
  return send<AccountEventList>(getListAccountEventsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getListNotificationsUrl = (params?: ListNotificationsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/notifications?${stringifiedParams}` : `/notifications`;
};

/**
 * Newest first, for your personal account and your organization alike.
 * @summary List your notifications
 */
export const listNotifications = async (
  params?: ListNotificationsParams,
  options?: Parameters<typeof send>[1],
): Promise<NotificationList> => {
  return send<NotificationList>(getListNotificationsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetUnreadCountUrl = () => {
  return `/notifications/unread`;
};

/**
 * @summary Count your unread notifications
 */
export const getUnreadCount = async (options?: Parameters<typeof send>[1]): Promise<UnreadCount> => {
  return send<UnreadCount>(getGetUnreadCountUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getMarkAllNotificationsReadUrl = () => {
  return `/notifications/read`;
};

/**
 * @summary Mark all your notifications as read
 */
export const markAllNotificationsRead = async (options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getMarkAllNotificationsReadUrl(), {
    ...options,
    method: 'POST',
  });
};

export const getMarkNotificationReadUrl = (id: string) => {
  return `/notifications/${toSegment(id)}/read`;
};

/**
 * @summary Mark a notification as read
 */
export const markNotificationRead = async (
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<UserNotification> => {
  return send<UserNotification>(getMarkNotificationReadUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getListNotificationPreferencesUrl = () => {
  return `/me/notification-preferences`;
};

/**
 * @summary List which kinds also come by mail
 */
export const listNotificationPreferences = async (
  options?: Parameters<typeof send>[1],
): Promise<NotificationPreferenceList> => {
  return send<NotificationPreferenceList>(getListNotificationPreferencesUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getSetNotificationPreferenceUrl = (kind: NotificationKind) => {
  return `/me/notification-preferences/${toSegment(kind)}`;
};

/**
 * @summary Choose whether a kind also comes by mail
 */
export const setNotificationPreference = async (
  kind: NotificationKind,
  notificationPreferenceInput: NotificationPreferenceInput,
  options?: Parameters<typeof send>[1],
): Promise<NotificationPreference> => {
  return send<NotificationPreference>(getSetNotificationPreferenceUrl(kind), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(notificationPreferenceInput),
  });
};

export const getListFindingsUrl = (params?: ListFindingsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/findings?${stringifiedParams}` : `/findings`;
};

/**
 * @summary List the account's findings
 */
export const listFindings = async (
  params?: ListFindingsParams,
  options?: Parameters<typeof send>[1],
): Promise<FindingList> => {
  return send<FindingList>(getListFindingsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateFindingUrl = () => {
  return `/findings`;
};

/**
 * If a finding already names one of these assets at this address, that one is brought up to date instead. An account holds up to 50,000.
 * @summary Record a finding
 */
export const createFinding = async (newFinding: NewFinding, options?: Parameters<typeof send>[1]): Promise<Finding> => {
  return send<Finding>(getCreateFindingUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newFinding),
  });
};

export const getGetFindingSummaryUrl = (params?: GetFindingSummaryParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/findings/summary?${stringifiedParams}` : `/findings/summary`;
};

/**
 * @summary Count the findings
 */
export const getFindingSummary = async (
  params?: GetFindingSummaryParams,
  options?: Parameters<typeof send>[1],
): Promise<FindingSummary> => {
  return send<FindingSummary>(getGetFindingSummaryUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetFindingsCsvLinkUrl = (params?: GetFindingsCsvLinkParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/findings/csv?${stringifiedParams}` : `/findings/csv`;
};

/**
 * The file can be imported again.
 * @summary Get a link to the findings as CSV
 */
export const getFindingsCsvLink = async (
  params?: GetFindingsCsvLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetFindingsCsvLinkUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getScanForFindingsUrl = () => {
  return `/findings/scan`;
};

/**
 * Each copy with the verdict `match` becomes a finding, or brings a known one up to date.
 * @summary Search an address or a file for the account's assets, and record the copies
 */
export const scanForFindings = async (
  newFindingScan: NewFindingScan,
  options?: Parameters<typeof sendLongRunning>[1],
): Promise<FindingScan> => {
  return sendLongRunning<FindingScan>(getScanForFindingsUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newFindingScan),
  });
};

export const getImportFindingsUrl = () => {
  return `/findings/import`;
};

/**
 * A row for a known copy brings its finding up to date, so a second import changes nothing.
 * @summary Import findings from a spreadsheet
 */
export const importFindings = async (
  newFindingImport: NewFindingImport,
  options?: Parameters<typeof send>[1],
): Promise<FindingImport> => {
  return send<FindingImport>(getImportFindingsUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newFindingImport),
  });
};

export const getPreviewFindingImportUrl = () => {
  return `/findings/import/preview`;
};

/**
 * @summary See what importing a spreadsheet would change
 */
export const previewFindingImport = async (
  newFindingImport: NewFindingImport,
  options?: Parameters<typeof send>[1],
): Promise<FindingImport> => {
  return send<FindingImport>(getPreviewFindingImportUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newFindingImport),
  });
};

export const getGetFindingUrl = (id: string) => {
  return `/findings/${toSegment(id)}`;
};

/**
 * @summary Get a finding
 */
export const getFinding = async (id: string, options?: Parameters<typeof send>[1]): Promise<Finding> => {
  return send<Finding>(getGetFindingUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getUpdateFindingUrl = (id: string) => {
  return `/findings/${toSegment(id)}`;
};

/**
 * It gets 409 if another finding names one of its assets at its address.
 * @summary Change a finding
 */
export const updateFinding = async (
  id: string,
  findingChanges: FindingChanges,
  options?: Parameters<typeof send>[1],
): Promise<Finding> => {
  return send<Finding>(getUpdateFindingUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(findingChanges),
  });
};

export const getDeleteFindingUrl = (id: string) => {
  return `/findings/${toSegment(id)}`;
};

/**
 * A later scan or watch can find the copy again. Dismiss a finding to keep it away. One that has a takedown notice cannot be deleted.
 * @summary Delete a finding and its evidence
 */
export const deleteFinding = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDeleteFindingUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getDismissFindingUrl = (id: string) => {
  return `/findings/${toSegment(id)}/dismiss`;
};

/**
 * It stays dismissed when it is seen again.
 * @summary Dismiss a finding
 */
export const dismissFinding = async (id: string, options?: Parameters<typeof send>[1]): Promise<Finding> => {
  return send<Finding>(getDismissFindingUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getReopenFindingUrl = (id: string) => {
  return `/findings/${toSegment(id)}/reopen`;
};

/**
 * @summary Reopen a dismissed finding
 */
export const reopenFinding = async (id: string, options?: Parameters<typeof send>[1]): Promise<Finding> => {
  return send<Finding>(getReopenFindingUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getOverrideFindingUrl = (id: string) => {
  return `/findings/${toSegment(id)}/override`;
};

/**
 * It holds whatever becomes of the licenses, until it is cleared or the address changes.
 * @summary Override a finding's verdict
 */
export const overrideFinding = async (
  id: string,
  findingOverrideInput: FindingOverrideInput,
  options?: Parameters<typeof send>[1],
): Promise<Finding> => {
  return send<Finding>(getOverrideFindingUrl(id), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(findingOverrideInput),
  });
};

export const getClearFindingOverrideUrl = (id: string) => {
  return `/findings/${toSegment(id)}/override`;
};

/**
 * @summary Let the licenses decide again
 */
export const clearFindingOverride = async (id: string, options?: Parameters<typeof send>[1]): Promise<Finding> => {
  return send<Finding>(getClearFindingOverrideUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getGetFindingEvidenceLinkUrl = (id: string) => {
  return `/findings/${toSegment(id)}/evidence`;
};

/**
 * @summary Get a link to a finding's evidence
 */
export const getFindingEvidenceLink = async (id: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetFindingEvidenceLinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getListWatchesUrl = (params?: ListWatchesParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/watches?${stringifiedParams}` : `/watches`;
};

/**
 * @summary List the account's watches
 */
export const listWatches = async (
  params?: ListWatchesParams,
  options?: Parameters<typeof send>[1],
): Promise<WatchList> => {
  return send<WatchList>(getListWatchesUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getCreateWatchUrl = () => {
  return `/watches`;
};

/**
 * It is checked at once, and then daily unless you say otherwise. Copies of your assets become findings. An account holds up to 100.
 * @summary Watch a page, a feed or a sitemap
 */
export const createWatch = async (newWatch: NewWatch, options?: Parameters<typeof send>[1]): Promise<Watch> => {
  return send<Watch>(getCreateWatchUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newWatch),
  });
};

export const getGetWatchUrl = (id: string) => {
  return `/watches/${toSegment(id)}`;
};

/**
 * @summary Get a watch
 */
export const getWatch = async (id: string, options?: Parameters<typeof send>[1]): Promise<Watch> => {
  return send<Watch>(getGetWatchUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getUpdateWatchUrl = (id: string) => {
  return `/watches/${toSegment(id)}`;
};

/**
 * @summary Change, pause or resume a watch
 */
export const updateWatch = async (
  id: string,
  watchChanges: WatchChanges,
  options?: Parameters<typeof send>[1],
): Promise<Watch> => {
  return send<Watch>(getUpdateWatchUrl(id), {
    ...options,
    method: 'PATCH',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(watchChanges),
  });
};

export const getDeleteWatchUrl = (id: string) => {
  return `/watches/${toSegment(id)}`;
};

/**
 * Its findings stay.
 * @summary Delete a watch
 */
export const deleteWatch = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDeleteWatchUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getCheckWatchUrl = (id: string) => {
  return `/watches/${toSegment(id)}/check`;
};

/**
 * All of its pages are looked at again, in the background. A paused watch gets 409.
 * @summary Check a watch now
 */
export const checkWatch = async (id: string, options?: Parameters<typeof send>[1]): Promise<Watch> => {
  return send<Watch>(getCheckWatchUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getRevokeFindingUrl = (id: string) => {
  return `/findings/${toSegment(id)}/revoke`;
};

/**
 * It revokes on every license that authorizes the assets at this place, or on none, and cannot be undone. With `assetId` it is for that asset alone.
 * @summary Revoke what authorizes a finding
 */
export const revokeFinding = async (
  id: string,
  newFindingRevocation: NewFindingRevocation,
  options?: Parameters<typeof send>[1],
): Promise<FindingRevocation> => {
  return send<FindingRevocation>(getRevokeFindingUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newFindingRevocation),
  });
};

export const getPreviewFindingRevocationUrl = (id: string, params?: PreviewFindingRevocationParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/findings/${toSegment(id)}/revoke/preview?${stringifiedParams}`
    : `/findings/${toSegment(id)}/revoke/preview`;
};

/**
 * @summary See what revoking a finding would end
 */
export const previewFindingRevocation = async (
  id: string,
  params?: PreviewFindingRevocationParams,
  options?: Parameters<typeof send>[1],
): Promise<FindingRevocation> => {
  return send<FindingRevocation>(getPreviewFindingRevocationUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getOfferFindingLicenseUrl = (id: string) => {
  return `/findings/${toSegment(id)}/offers`;
};

/**
 * The answer holds a single-use link, which Licet does not send. A license that takes the offer up gets the finding's address as a Proposed location.
 * @summary Offer a license to whoever published a copy
 */
export const offerFindingLicense = async (
  id: string,
  newFindingOffer: NewFindingOffer,
  options?: Parameters<typeof send>[1],
): Promise<Offer> => {
  return send<Offer>(getOfferFindingLicenseUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newFindingOffer),
  });
};

export const getGetTakedownDraftUrl = (id: string, params?: GetTakedownDraftParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/findings/${toSegment(id)}/takedown-draft?${stringifiedParams}`
    : `/findings/${toSegment(id)}/takedown-draft`;
};

/**
 * The sender is that of your last notice, and the recipient that of the last notice for the same site.
 * @summary See what a takedown notice for a finding would start from
 */
export const getTakedownDraft = async (
  id: string,
  params?: GetTakedownDraftParams,
  options?: Parameters<typeof send>[1],
): Promise<TakedownDraft> => {
  return send<TakedownDraft>(getGetTakedownDraftUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getPrepareTakedownUrl = (id: string) => {
  return `/findings/${toSegment(id)}/takedowns`;
};

/**
 * Licet neither signs nor sends it. Answers 409 for a finding that is authorized or has no address.
 * @summary Prepare a takedown notice for a finding
 */
export const prepareTakedown = async (
  id: string,
  newTakedown: NewTakedown,
  options?: Parameters<typeof send>[1],
): Promise<Takedown> => {
  return send<Takedown>(getPrepareTakedownUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newTakedown),
  });
};

export const getListTakedownsUrl = (params?: ListTakedownsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/takedowns?${stringifiedParams}` : `/takedowns`;
};

/**
 * @summary List the account's takedown notices
 */
export const listTakedowns = async (
  params?: ListTakedownsParams,
  options?: Parameters<typeof send>[1],
): Promise<TakedownList> => {
  return send<TakedownList>(getListTakedownsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetTakedownUrl = (id: string) => {
  return `/takedowns/${toSegment(id)}`;
};

/**
 * @summary Get a takedown notice
 */
export const getTakedown = async (id: string, options?: Parameters<typeof send>[1]): Promise<Takedown> => {
  return send<Takedown>(getGetTakedownUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getDeleteTakedownUrl = (id: string) => {
  return `/takedowns/${toSegment(id)}`;
};

/**
 * @summary Delete a notice that was never sent
 */
export const deleteTakedown = async (id: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getDeleteTakedownUrl(id), {
    ...options,
    method: 'DELETE',
  });
};

export const getAddTakedownStepUrl = (id: string) => {
  return `/takedowns/${toSegment(id)}/steps`;
};

/**
 * `date` is the day on which it happened, by default today in UTC. A step cannot be changed or removed.
 * @summary Record what became of a notice
 */
export const addTakedownStep = async (
  id: string,
  newTakedownStep: NewTakedownStep,
  options?: Parameters<typeof send>[1],
): Promise<Takedown> => {
  return send<Takedown>(getAddTakedownStepUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newTakedownStep),
  });
};

export const getGetTakedownNoticeLinkUrl = (id: string, params?: GetTakedownNoticeLinkParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/takedowns/${toSegment(id)}/url?${stringifiedParams}`
    : `/takedowns/${toSegment(id)}/url`;
};

/**
 * @summary Get a link to a notice as a file
 */
export const getTakedownNoticeLink = async (
  id: string,
  params?: GetTakedownNoticeLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetTakedownNoticeLinkUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetLedgerUrl = () => {
  return `/ledger`;
};

/**
 * @summary Get the chain, registry and signer
 */
export const getLedger = async (options?: Parameters<typeof send>[1]): Promise<Ledger> => {
  return send<Ledger>(getGetLedgerUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetLedgerRecordUrl = (hash: ChainHash) => {
  return `/ledger/records/${toSegment(hash)}`;
};

/**
 * @summary Look up a Trace ID
 */
export const getLedgerRecord = async (hash: ChainHash, options?: Parameters<typeof send>[1]): Promise<LedgerRecord> => {
  return send<LedgerRecord>(getGetLedgerRecordUrl(hash), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicenseCertificateUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/certificate`;
};

/**
 * Answers 409 until a record of the license is confirmed on the chain.
 * @summary Get a license's signed, anchored record
 */
export const getLicenseCertificate = async (id: string, options?: Parameters<typeof send>[1]): Promise<Certificate> => {
  return send<Certificate>(getGetLicenseCertificateUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getListLicenseRecordsUrl = (id: string, params?: ListLicenseRecordsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/records?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/records`;
};

/**
 * @summary List a license's ledger records
 */
export const listLicenseRecords = async (
  id: string,
  params?: ListLicenseRecordsParams,
  options?: Parameters<typeof send>[1],
): Promise<OwnRecordList> => {
  return send<OwnRecordList>(getListLicenseRecordsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getListAssetRecordsUrl = (id: string, params?: ListAssetRecordsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/assets/${toSegment(id)}/records?${stringifiedParams}`
    : `/assets/${toSegment(id)}/records`;
};

/**
 * For its owner. Each published version has one.
 * @summary List an asset's ledger records
 */
export const listAssetRecords = async (
  id: string,
  params?: ListAssetRecordsParams,
  options?: Parameters<typeof send>[1],
): Promise<OwnRecordList> => {
  return send<OwnRecordList>(getListAssetRecordsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetRecordCertificateUrl = (hash: ChainHash) => {
  return `/ledger/records/${toSegment(hash)}/certificate`;
};

/**
 * For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
 * @summary Get the certificate of any one record
 */
export const getRecordCertificate = async (
  hash: ChainHash,
  options?: Parameters<typeof send>[1],
): Promise<Certificate> => {
  return send<Certificate>(getGetRecordCertificateUrl(hash), {
    ...options,
    method: 'GET',
  });
};

export const getGetCertificateLinkUrl = (hash: ChainHash, params?: GetCertificateLinkParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/ledger/records/${toSegment(hash)}/certificate/url?${stringifiedParams}`
    : `/ledger/records/${toSegment(hash)}/certificate/url`;
};

/**
 * For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
 * @summary Get a link to a record's certificate, as a file
 */
export const getCertificateLink = async (
  hash: ChainHash,
  params?: GetCertificateLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetCertificateLinkUrl(hash, params), {
    ...options,
    method: 'GET',
  });
};

export const getVerifyCertificateUrl = () => {
  return `/ledger/verify`;
};

/**
 * A certificate that does not hold is answered with 200 too. The file is not kept.
 * @summary Check a certificate
 */
export const verifyCertificate = async (
  certificateFile: CertificateFile,
  options?: Parameters<typeof send>[1],
): Promise<CertificateCheck> => {
  return send<CertificateCheck>(getVerifyCertificateUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(certificateFile),
  });
};

export const getGetChainStatusUrl = () => {
  return `/operator/chain`;
};

/**
 * @summary See how records are reaching the chain
 */
export const getChainStatus = async (options?: Parameters<typeof send>[1]): Promise<ChainStatus> => {
  return send<ChainStatus>(getGetChainStatusUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicenseRoyaltiesUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/royalties`;
};

/**
 * @summary Get a license's balances, draft statements and threshold progress
 */
export const getLicenseRoyalties = async (
  id: string,
  options?: Parameters<typeof send>[1],
): Promise<LicenseRoyalties> => {
  return send<LicenseRoyalties>(getGetLicenseRoyaltiesUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getListStatementsUrl = (id: string, params?: ListStatementsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/statements?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/statements`;
};

/**
 * The newest month first.
 * @summary List a license's statements
 */
export const listStatements = async (
  id: string,
  params?: ListStatementsParams,
  options?: Parameters<typeof send>[1],
): Promise<StatementList> => {
  return send<StatementList>(getListStatementsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getConfirmMonthUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/statements/confirm`;
};

/**
 * For the licensee, once the month or the license has ended, also if there was no revenue. It issues the month's statements at once. If they are already issued they stay as they are, and the confirmation is noted. Confirming again changes nothing.
 * @summary Confirm that a month is fully reported
 */
export const confirmMonth = async (
  id: string,
  monthConfirmation: MonthConfirmation,
  options?: Parameters<typeof send>[1],
): Promise<StatementList> => {
  return send<StatementList>(getConfirmMonthUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(monthConfirmation),
  });
};

export const getListPaymentsUrl = (id: string, params?: ListPaymentsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/payments?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/payments`;
};

/**
 * The latest to be recorded first, with those that were reversed.
 * @summary List a license's payments
 */
export const listPayments = async (
  id: string,
  params?: ListPaymentsParams,
  options?: Parameters<typeof send>[1],
): Promise<PaymentList> => {
  return send<PaymentList>(getListPaymentsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getRecordPaymentUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/payments`;
};

/**
 * For the licensor, from contract approval on, also after the license has ended. It may be more or less than is due. No money moves.
 * @summary Record a payment
 */
export const recordPayment = async (
  id: string,
  newPayment: NewPayment,
  options?: Parameters<typeof send>[1],
): Promise<Payment> => {
  return send<Payment>(getRecordPaymentUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newPayment),
  });
};

export const getReversePaymentUrl = (id: string, paymentId: Id) => {
  return `/licenses/v2/${toSegment(id)}/payments/${toSegment(paymentId)}/reverse`;
};

/**
 * @summary Reverse a payment that was recorded by mistake
 */
export const reversePayment = async (
  id: string,
  paymentId: Id,
  paymentReversal: PaymentReversal,
  options?: Parameters<typeof send>[1],
): Promise<Payment> => {
  return send<Payment>(getReversePaymentUrl(id, paymentId), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(paymentReversal),
  });
};

export const getGetStatementUrl = (id: string) => {
  return `/statements/${toSegment(id)}`;
};

/**
 * @summary Get a statement
 */
export const getStatement = async (id: string, options?: Parameters<typeof send>[1]): Promise<Statement> => {
  return send<Statement>(getGetStatementUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetStatementPdfLinkUrl = (id: string) => {
  return `/statements/${toSegment(id)}/pdf`;
};

/**
 * @summary Get a link to a statement as a PDF
 */
export const getStatementPdfLink = async (id: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetStatementPdfLinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetStatementCsvLinkUrl = (id: string) => {
  return `/statements/${toSegment(id)}/csv`;
};

/**
 * @summary Get a link to a statement as CSV
 */
export const getStatementCsvLink = async (id: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetStatementCsvLinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetMonthCloseUrl = (params?: GetMonthCloseParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/royalties?${stringifiedParams}` : `/royalties`;
};

/**
 * It has each license with a statement or a draft for the month, and each that still owes for an earlier one. An account with more than 10,000 licenses under contract gets 413.
 * @summary Get a month across all your licenses
 */
export const getMonthClose = async (
  params?: GetMonthCloseParams,
  options?: Parameters<typeof send>[1],
): Promise<MonthClose> => {
  return send<MonthClose>(getGetMonthCloseUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetMonthCloseCsvLinkUrl = (params?: GetMonthCloseCsvLinkParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/royalties/csv?${stringifiedParams}` : `/royalties/csv`;
};

/**
 * @summary Get a link to a month across all your licenses as CSV
 */
export const getMonthCloseCsvLink = async (
  params?: GetMonthCloseCsvLinkParams,
  options?: Parameters<typeof send>[1],
): Promise<SignedLink> => {
  return send<SignedLink>(getGetMonthCloseCsvLinkUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetScheduleALinkUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/schedule-a`;
};

/**
 * It states the parties, the project, the schedule and the assets as they stand now.
 * @summary Get a link to the Schedule A, as a PDF
 */
export const getScheduleALink = async (id: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetScheduleALinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getFileScheduleAUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/schedule-a`;
};

/**
 * If the schedule or the assets change afterwards, the contract is marked `Outdated` and cannot be approved.
 * @summary File the Schedule A as the contract
 */
export const fileScheduleA = async (
  id: string,
  scheduleAFiling: ScheduleAFiling,
  options?: Parameters<typeof send>[1],
): Promise<Contract> => {
  return send<Contract>(getFileScheduleAUrl(id), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(scheduleAFiling),
  });
};

export const getGetLicenseOdrlUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/odrl`;
};

/**
 * A policy needs a rule, so a license with no Approved asset gets 409.
 * @summary Get a license as an ODRL 2.2 agreement
 */
export const getLicenseOdrl = async (id: string, options?: Parameters<typeof send>[1]): Promise<OdrlAgreement> => {
  return send<OdrlAgreement>(getGetLicenseOdrlUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicenseOdrlLinkUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/odrl/url`;
};

/**
 * @summary Get a link to the ODRL agreement as a file
 */
export const getLicenseOdrlLink = async (id: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetLicenseOdrlLinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getListLicenseAuditUrl = (id: string, params?: ListLicenseAuditParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/audit?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/audit`;
};

/**
 * Both parties get the same trail.
 * @summary List a license's audit trail, newest first
 */
export const listLicenseAudit = async (
  id: string,
  params?: ListLicenseAuditParams,
  options?: Parameters<typeof send>[1],
): Promise<AuditEntryList> => {
  return send<AuditEntryList>(getListLicenseAuditUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetLicenseAuditCsvLinkUrl = (id: string) => {
  return `/licenses/v2/${toSegment(id)}/audit/csv`;
};

/**
 * It has every entry, oldest first, with all that is needed to work out the hashes again.
 * @summary Get a link to a license's audit trail as CSV
 */
export const getLicenseAuditCsvLink = async (id: string, options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetLicenseAuditCsvLinkUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getVerifyLicenseAuditUrl = (id: string, params?: VerifyLicenseAuditParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/licenses/v2/${toSegment(id)}/audit/verify?${stringifiedParams}`
    : `/licenses/v2/${toSegment(id)}/audit/verify`;
};

/**
 * Works out every hash again, and compares each entry with its seal and its event.
 * @summary Check a license's audit trail
 */
export const verifyLicenseAudit = async (
  id: string,
  params?: VerifyLicenseAuditParams,
  options?: Parameters<typeof send>[1],
): Promise<AuditVerification> => {
  return send<AuditVerification>(getVerifyLicenseAuditUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getListAccountAuditUrl = (params?: ListAccountAuditParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/audit?${stringifiedParams}` : `/audit`;
};

/**
 * It is for admins, since it covers members and keys too.
 * @summary List your account's audit trail, newest first
 */
export const listAccountAudit = async (
  params?: ListAccountAuditParams,
  options?: Parameters<typeof send>[1],
): Promise<AuditEntryList> => {
  return send<AuditEntryList>(getListAccountAuditUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getGetAccountAuditCsvLinkUrl = () => {
  return `/audit/csv`;
};

/**
 * It has every entry, oldest first, with all that is needed to work out the hashes again.
 * @summary Get a link to your account's audit trail as CSV
 */
export const getAccountAuditCsvLink = async (options?: Parameters<typeof send>[1]): Promise<SignedLink> => {
  return send<SignedLink>(getGetAccountAuditCsvLinkUrl(), {
    ...options,
    method: 'GET',
  });
};

export const getVerifyAccountAuditUrl = (params?: VerifyAccountAuditParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/audit/verify?${stringifiedParams}` : `/audit/verify`;
};

/**
 * Works out every hash again, and compares each entry with its seal and its event.
 * @summary Check your account's audit trail
 */
export const verifyAccountAudit = async (
  params?: VerifyAccountAuditParams,
  options?: Parameters<typeof send>[1],
): Promise<AuditVerification> => {
  return send<AuditVerification>(getVerifyAccountAuditUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getJoinWaitlistUrl = () => {
  return `/waitlist`;
};

/**
 * Answers alike for any address.
 * @summary Join the waitlist
 */
export const joinWaitlist = async (
  emailAddressInput: EmailAddressInput,
  options?: Parameters<typeof send>[1],
): Promise<Acknowledgement> => {
  return send<Acknowledgement>(getJoinWaitlistUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(emailAddressInput),
  });
};

export const getLookupInviteUrl = () => {
  return `/invites/lookup`;
};

/**
 * Does not use the token up.
 * @summary See what a mailed invite offers
 */
export const lookupInvite = async (
  mailedTokenInput: MailedTokenInput,
  options?: Parameters<typeof send>[1],
): Promise<Invite> => {
  return send<Invite>(getLookupInviteUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: toFilterBody(mailedTokenInput),
  });
};

export const getAcceptInviteUrl = () => {
  return `/invites/accept`;
};

/**
 * For a user who already has an account. Others pass the token to `POST /auth/register`.
 * @summary Accept an invite to your address
 */
export const acceptInvite = async (
  mailedTokenInput: MailedTokenInput,
  options?: Parameters<typeof send>[1],
): Promise<CurrentUser> => {
  return send<CurrentUser>(getAcceptInviteUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(mailedTokenInput),
  });
};

export const getEditAssetsUrl = () => {
  return `/assets/bulk`;
};

/**
 * All or nothing: if one cannot take the change, the error names it and none is changed.
 * @summary Change many assets at once
 */
export const editAssets = async (bulkEdit: BulkEdit, options?: Parameters<typeof send>[1]): Promise<AssetList> => {
  return send<AssetList>(getEditAssetsUrl(), {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(bulkEdit),
  });
};

export const getListAssetVersionsUrl = (id: string, params?: ListAssetVersionsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0
    ? `/assets/${toSegment(id)}/versions?${stringifiedParams}`
    : `/assets/${toSegment(id)}/versions`;
};

/**
 * For its owner, who can download any of them with `GET /files/media/{mediaId}`.
 * @summary List an asset's versions
 */
export const listAssetVersions = async (
  id: string,
  params?: ListAssetVersionsParams,
  options?: Parameters<typeof send>[1],
): Promise<AssetVersionList> => {
  return send<AssetVersionList>(getListAssetVersionsUrl(id, params), {
    ...options,
    method: 'GET',
  });
};

export const getGetAssetLineageUrl = (id: string) => {
  return `/assets/${toSegment(id)}/lineage`;
};

/**
 * @summary Get what an asset derives from, and what derives from it
 */
export const getAssetLineage = async (id: string, options?: Parameters<typeof send>[1]): Promise<Lineage> => {
  return send<Lineage>(getGetAssetLineageUrl(id), {
    ...options,
    method: 'GET',
  });
};

export const getArchiveAssetUrl = (id: string) => {
  return `/assets/${toSegment(id)}/archive`;
};

/**
 * It leaves the marketplace and takes no new requests. Nothing is deleted, and its licensees keep what they were granted.
 * @summary Archive an asset
 */
export const archiveAsset = async (id: string, options?: Parameters<typeof send>[1]): Promise<Asset> => {
  return send<Asset>(getArchiveAssetUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getRestoreAssetUrl = (id: string) => {
  return `/assets/${toSegment(id)}/restore`;
};

/**
 * @summary Restore an archived asset
 */
export const restoreAsset = async (id: string, options?: Parameters<typeof send>[1]): Promise<Asset> => {
  return send<Asset>(getRestoreAssetUrl(id), {
    ...options,
    method: 'POST',
  });
};

export const getListSuspendedAssetsUrl = (params?: ListSuspendedAssetsParams) => {
  const stringifiedParams = toQuery(params);

  return stringifiedParams.length > 0 ? `/operator/suspensions?${stringifiedParams}` : `/operator/suspensions`;
};

/**
 * @summary List the suspended assets
 */
export const listSuspendedAssets = async (
  params?: ListSuspendedAssetsParams,
  options?: Parameters<typeof send>[1],
): Promise<SuspendedAssetList> => {
  return send<SuspendedAssetList>(getListSuspendedAssetsUrl(params), {
    ...options,
    method: 'GET',
  });
};

export const getSuspendAssetUrl = (assetId: string) => {
  return `/operator/suspensions/${toSegment(assetId)}`;
};

/**
 * It leaves the marketplace, and all entitlement to it stops at once.
 * @summary Suspend an asset
 */
export const suspendAsset = async (
  assetId: string,
  suspensionInput: SuspensionInput,
  options?: Parameters<typeof send>[1],
): Promise<SuspendedAsset> => {
  return send<SuspendedAsset>(getSuspendAssetUrl(assetId), {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(suspensionInput),
  });
};

export const getReinstateAssetUrl = (assetId: string) => {
  return `/operator/suspensions/${toSegment(assetId)}`;
};

/**
 * @summary Lift a suspension
 */
export const reinstateAsset = async (assetId: string, options?: Parameters<typeof send>[1]): Promise<void> => {
  return send<void>(getReinstateAssetUrl(assetId), {
    ...options,
    method: 'DELETE',
  });
};
