import { changePassword, requestPasswordReset, resetPassword } from './features/accounts/change-password';
import { listDevices, signOutDevice } from './features/accounts/devices';
import { login } from './features/accounts/login';
import { getCurrentUser, updateProfile, updateUsername, validateUsername } from './features/accounts/profile';
import { register } from './features/accounts/register';
import { logout, refreshSession, switchAccount } from './features/accounts/sessions';
import { changeEmail, resendVerification, verifyEmail } from './features/accounts/verify-email';
import { acceptInvite, lookupInvite } from './features/admission/accept-invite';
import { joinWaitlist } from './features/admission/waitlist';
import { acceptAmendment, declineAmendment, withdrawAmendment } from './features/amendments/decide';
import { listAmendments } from './features/amendments/list-amendments';
import { previewAmendment, proposeAmendment } from './features/amendments/propose';
import { reviewDerivative, withdrawDerivativeApproval } from './features/derivatives/decide';
import {
  getDerivation,
  listDerivativeApprovals,
  requestDerivativeApproval,
} from './features/derivatives/request-approval';
import { listAssetAvailability } from './features/exclusivity/get-availability';
import { createHold, listHolds, releaseHold, updateHold } from './features/exclusivity/holds';
import { clearFindingOverride, dismissFinding, overrideFinding, reopenFinding } from './features/monitoring/decide';
import { createFinding, deleteFinding, updateFinding } from './features/monitoring/edit-findings';
import { getFindingEvidenceLink, getFindingPreview } from './features/monitoring/evidence-links';
import { getFindingsCsvLink } from './features/monitoring/export-findings';
import { getFinding, getFindingSummary, listFindings } from './features/monitoring/get-findings';
import { checkWatch, createWatch, deleteWatch, getWatch, listWatches, updateWatch } from './features/watches/watches';
import { importFindings, previewFindingImport } from './features/finding-imports/import-findings';
import { scanForFindings } from './features/monitoring/scan';
import { getTakedownDraft } from './features/enforcement/draft';
import { getTakedown, getTakedownNoticeLink, listTakedowns } from './features/enforcement/get-takedowns';
import { offerFindingLicense } from './features/enforcement/offer-license';
import { prepareTakedown } from './features/enforcement/prepare-takedown';
import { previewFindingRevocation, revokeFinding } from './features/enforcement/revoke';
import { addTakedownStep, deleteTakedown } from './features/enforcement/track-takedown';
import { claimOffer, lookupOffer } from './features/offers/claim-offer';
import { createOffer } from './features/offers/create-offer';
import { declineOffer, withdrawOffer } from './features/offers/end-offer';
import { getOffer, listOffers } from './features/offers/get-offers';
import { createApiKey, getCurrentApiKey, listApiKeys, revokeApiKey } from './features/api-keys/keys';
import {
  getWebhookDelivery,
  listWebhookDeliveries,
  replayWebhookDelivery,
  retryWebhookDeliveries,
  testWebhook,
} from './features/webhooks/deliveries';
import {
  createWebhook,
  deleteWebhook,
  getWebhook,
  listWebhooks,
  rotateWebhookSecret,
  updateWebhook,
} from './features/webhooks/webhooks';
import { archiveAsset, restoreAsset } from './features/assets/archive';
import { editAssets } from './features/assets/edit-many';
import { getAsset, lookupAssets } from './features/assets/get-assets';
import { getAssetLineage } from './features/assets/lineage';
import { listArchiveEntries } from './features/assets/pipeline/archive-entries';
import { getEmbeddedMetadata } from './features/assets/pipeline/embedded-metadata';
import { setAsset } from './features/assets/set-asset';
import { setAssetVisibility } from './features/assets/set-visibility';
import { listAssetVersions } from './features/assets/versions';
import {
  getAccountAuditCsvLink,
  getLicenseAuditCsvLink,
  listAccountAudit,
  listLicenseAudit,
  verifyAccountAudit,
  verifyLicenseAudit,
} from './features/audit/trails';
import { followCommunity, getCommunity, listCommunities, unfollowCommunity } from './features/discovery/communities';
import { likeAsset, unlikeAsset } from './features/discovery/likes';
import {
  listFollowedAssets,
  listLikedAssets,
  listPopularAssets,
  listTrendingAssets,
} from './features/discovery/list-assets';
import { getLicenseOdrl, getLicenseOdrlLink } from './features/documents/export-odrl';
import { fileScheduleA, getScheduleALink } from './features/documents/issue-schedule-a';
import { getLicensesCsvLink, getProjectsCsvLink } from './features/documents/list-exports';
import { getPreparedDownload, prepareDownload } from './features/downloads/prepare';
import { listAccountEvents } from './features/events/list-events';
import { streamEvents } from './features/events/stream-events';
import {
  downloadFile,
  getAssetMediaLink,
  getContractLink,
  getLicensedMediaLink,
  getOwnedMediaLink,
  getPreparedDownloadLink,
} from './features/files/downloads';
import { getStorageUsage } from './features/files/limits';
import { getClip, getPreview } from './features/files/previews';
import { finishUpload } from './features/files/resumable/finish';
import {
  appendToUpload,
  cancelUpload,
  createUpload,
  describeUploads,
  getUploadOffset,
  getUploadStatus,
} from './features/files/resumable/transfer';
import { uploadFile } from './features/files/uploads';
import { getCertificateLink, getLicenseCertificate, getRecordCertificate } from './features/ledger/certificate';
import { getChainStatus } from './features/ledger/chain-status';
import { listAssetRecords, listLicenseRecords } from './features/ledger/list-records';
import { getLedger, getLedgerRecord } from './features/ledger/public-ledger';
import { verifyCertificate } from './features/ledger/verify-certificate';
import { acceptLicenseTerms } from './features/licenses/accept-terms';
import { addLicenseAsset } from './features/licenses/add-asset';
import { addContract, removeContract } from './features/licenses/contracts';
import { createLicense } from './features/licenses/create-license';
import { setLicenseStatus } from './features/licenses/end-license';
import { getLicense, listLicenses, searchLicenses } from './features/licenses/get-licenses';
import { listLicenseInbox } from './features/licenses/inbox';
import { removeLicenseAsset, reviewLicenseAsset, revokeLicenseAsset } from './features/licenses/held-assets';
import { commentOnLicense, listLicenseEvents } from './features/licenses/history';
import { acceptLocation, declineLocation, withdrawLocation } from './features/locations/answer';
import { declareLocation } from './features/locations/declare';
import { listLocations } from './features/locations/list-locations';
import { acceptLicenseSchedule, changeLicenseSchedule, extendLicense } from './features/licenses/negotiate';
import { reviewLicense } from './features/licenses/review-phase';
import { listAssetOwners, listAssetProperties } from './features/marketplace/filter-options';
import { listAssetsByIds, listLicensedAssetIds } from './features/marketplace/licensed-assets';
import { listAssets, searchAssets, searchOwnedAssets, searchProjectAssets } from './features/marketplace/search-assets';
import { listNotificationPreferences, setNotificationPreference } from './features/notifications/preferences';
import {
  getUnreadCount,
  listNotifications,
  markAllNotificationsRead,
  markNotificationRead,
} from './features/notifications/read-notifications';
import { getGrantKeySet, listGrants } from './features/offline-grants/issue';
import { listGrantKeys, rotateGrantKey, withdrawGrantKey } from './features/offline-grants/rotate';
import {
  admitFromWaitlist,
  inviteToPlatform,
  getSeats,
  listPlatformInvites,
  listWaitlist,
  removeFromWaitlist,
  setSeatLimit,
  withdrawPlatformInvite,
} from './features/operator/admission';
import { countVisit, getAnalytics } from './features/operator/analytics';
import { reviseDefaultTerms, setUseCases } from './features/operator/catalogue';
import { disableAccount, enableAccount, resetTwoStep, setPlatformRole } from './features/operator/change-account';
import { dismissFailedJob, listFailedJobs, retryFailedJob } from './features/operator/failed-jobs';
import { updateFlags } from './features/operator/flags';
import { searchAccounts } from './features/operator/managed-accounts';
import { finishSetup, getSetup, sendTestMail } from './features/operator/setup';
import { dismissFlaggedUpload, listFlaggedUploads, reopenFlaggedUpload } from './features/flagged-uploads/review-flags';
import { matchAssets } from './features/match/match-assets';
import { listSuspendedAssets, reinstateAsset, suspendAsset } from './features/operator/suspensions';
import { inviteMember, listMemberInvites, withdrawMemberInvite } from './features/organizations/invites';
import { getLogo, removeOrganizationLogo, setOrganizationLogo } from './features/organizations/logo';
import { leaveOrganization, listMembers, removeMember, updateMember } from './features/organizations/members';
import { moveAssets } from './features/organizations/move-assets';
import { createOrganization, getOrganization, updateOrganization } from './features/organizations/profile';
import { closeAccount } from './features/own-data/close-account';
import { exportOwnData } from './features/own-data/export-data';
import { createProject, updateProject } from './features/projects/edit-project';
import {
  getProject,
  listAssetProjects,
  listLicenseeProjects,
  listLicensorProjects,
} from './features/projects/get-projects';
import { setProjectStatus } from './features/projects/status';
import { addProjectLink, removeProjectLink } from './features/projects/links';
import { createProperty, deleteProperty, updateProperty } from './features/properties/edit-property';
import { getProperty, listProperties } from './features/properties/get-properties';
import { listIdentities, unlinkIdentity } from './features/providers/identities';
import { completeSignIn, finishProviderSignIn, startProviderSignIn } from './features/providers/sign-in';
import { getActivityReportCsvLink, getRevenueReportCsvLink } from './features/reports/export-reports';
import { getActivityReport, getRevenueReport } from './features/reports/get-reports';
import {
  addLicenseUpload,
  getLicensePreviewLink,
  listLicenseUploads,
  registerLicenseDocument,
} from './features/requests/documents';
import { setLicenseRequestDescription, updateLicenseRequest } from './features/requests/edit-request';
import { getLicenseRequest, getRequestInitPage, getRequestEditPage } from './features/requests/get-request';
import { createLicenseRequest } from './features/requests/request-license';
import { saveMilestone } from './features/requests/save-milestone';
import { confirmMonth } from './features/royalties/confirm-month';
import { getMonthCloseCsvLink, getStatementCsvLink, getStatementPdfLink } from './features/royalties/exports';
import { getLicenseRoyalties, getStatement, listStatements } from './features/royalties/get-statements';
import { getLicenseTotals } from './features/royalties/license-totals';
import { getMonthClose } from './features/royalties/month-close';
import { listPayments, recordPayment, reversePayment } from './features/royalties/payments';
import { getConfiguration, getContract } from './features/system/handlers';
import { getHealth, getLiveness } from './features/system/health';
import { getTermsDefaults, setTermsDefaults } from './features/terms/defaults';
import { deleteTermsOfService } from './features/terms/delete-terms';
import { createTermsOfService, reviseTermsOfService } from './features/terms/edit-terms';
import { createTermsPreset, deleteTermsPreset, listTermsPresets } from './features/terms/presets';
import {
  getAssetTermsOfService,
  getTermsOfService,
  getTermsRevision,
  listTermsOfService,
} from './features/terms/terms-of-service';
import { disableTraceKey, enableTraceKey, replaceTraceKey, updateTraceKey } from './features/trace/change-key';
import { listEntitlements } from './features/trace/entitlements';
import { createRevenueImport, previewRevenueImport } from './features/revenue-imports/import-revenue';
import { listRevenueImports } from './features/revenue-imports/list-imports';
import { getRevenueTemplateLink } from './features/revenue-imports/template';
import { getTraceEventsCsvLink } from './features/trace-events/export-events';
import { listTraceEvents } from './features/trace-events/list-events';
import { listTraceEventVoids } from './features/trace-events/list-voids';
import { reportTraceEvents } from './features/trace-events/report-events';
import { previewTraceEventVoid, voidTraceEvents } from './features/trace-events/void-events';
import { createTraceKey, listTraceKeys } from './features/trace/keys';
import { createTraceToken, getOAuthMetadata } from './features/trace/token';
import {
  getTwoStep,
  regenerateRecoveryCodes,
  setUpTwoStep,
  turnOffTwoStep,
  turnOnTwoStep,
} from './features/two-step/manage';
import type { Handlers } from './platform/handler';

/** One for each operation of the contract. A missing or mistyped one fails to compile. */
export const handlers: Handlers = {
  requestPasswordReset,
  resetPassword,
  changePassword,
  listDevices,
  signOutDevice,
  login,
  getCurrentUser,
  updateProfile,
  validateUsername,
  updateUsername,
  register,
  refreshSession,
  switchAccount,
  logout,
  verifyEmail,
  resendVerification,
  changeEmail,

  lookupInvite,
  acceptInvite,
  joinWaitlist,

  createApiKey,
  listApiKeys,
  getCurrentApiKey,
  revokeApiKey,

  createWebhook,
  deleteWebhook,
  getWebhook,
  listWebhooks,
  rotateWebhookSecret,
  updateWebhook,
  getWebhookDelivery,
  listWebhookDeliveries,
  replayWebhookDelivery,
  retryWebhookDeliveries,
  testWebhook,

  archiveAsset,
  restoreAsset,
  editAssets,
  getAsset,
  lookupAssets,
  matchAssets,
  getAssetLineage,
  listArchiveEntries,
  getEmbeddedMetadata,
  setAsset,
  setAssetVisibility,
  listAssetVersions,

  listCommunities,
  getCommunity,
  followCommunity,
  unfollowCommunity,
  likeAsset,
  unlikeAsset,
  listPopularAssets,
  listTrendingAssets,
  listLikedAssets,
  listFollowedAssets,

  streamEvents,
  listAccountEvents,

  getOwnedMediaLink,
  prepareDownload,
  getPreparedDownload,
  getPreparedDownloadLink,
  getScheduleALink,
  fileScheduleA,
  getLicenseOdrl,
  getLicenseOdrlLink,
  getLicensesCsvLink,
  getProjectsCsvLink,
  getAccountAuditCsvLink,
  getLicenseAuditCsvLink,
  listAccountAudit,
  listLicenseAudit,
  verifyAccountAudit,
  verifyLicenseAudit,
  getLicensedMediaLink,
  getContractLink,
  getAssetMediaLink,
  downloadFile,
  getStorageUsage,
  getPreview,
  getClip,
  finishUpload,
  describeUploads,
  createUpload,
  getUploadOffset,
  appendToUpload,
  cancelUpload,
  getUploadStatus,
  uploadFile,

  getLicenseCertificate,
  getLedger,
  getLedgerRecord,
  verifyCertificate,
  listLicenseRecords,
  listAssetRecords,
  getRecordCertificate,
  getCertificateLink,
  getChainStatus,

  acceptLicenseTerms,
  addLicenseAsset,
  addContract,
  removeContract,
  createLicense,
  setLicenseStatus,
  getLicense,
  searchLicenses,
  listLicenses,
  listLicenseInbox,
  removeLicenseAsset,
  reviewLicenseAsset,
  revokeLicenseAsset,
  commentOnLicense,
  listLocations,
  declareLocation,
  acceptLocation,
  declineLocation,
  withdrawLocation,
  changeLicenseSchedule,
  acceptLicenseSchedule,
  extendLicense,
  previewAmendment,
  proposeAmendment,
  acceptAmendment,
  declineAmendment,
  withdrawAmendment,
  listAmendments,

  listAssetAvailability,
  listHolds,
  createHold,
  updateHold,
  releaseHold,
  listOffers,
  getOffer,
  createOffer,
  lookupOffer,
  claimOffer,
  declineOffer,
  withdrawOffer,
  getDerivation,
  listDerivativeApprovals,
  requestDerivativeApproval,
  reviewDerivative,
  withdrawDerivativeApproval,

  listLicenseEvents,
  reviewLicense,

  listAssetOwners,
  listAssetProperties,
  listLicensedAssetIds,
  listAssetsByIds,
  listAssets,
  searchAssets,
  searchProjectAssets,
  searchOwnedAssets,

  listNotificationPreferences,
  setNotificationPreference,
  listNotifications,
  getUnreadCount,
  markNotificationRead,
  markAllNotificationsRead,

  getSeats,
  setSeatLimit,
  listWaitlist,
  admitFromWaitlist,
  removeFromWaitlist,
  listPlatformInvites,
  inviteToPlatform,
  withdrawPlatformInvite,
  countVisit,
  getAnalytics,
  setUseCases,
  reviseDefaultTerms,
  disableAccount,
  enableAccount,
  resetTwoStep,
  setPlatformRole,
  listFailedJobs,
  retryFailedJob,
  dismissFailedJob,
  updateFlags,
  searchAccounts,
  getSetup,
  finishSetup,
  sendTestMail,
  suspendAsset,
  reinstateAsset,
  listSuspendedAssets,
  listFlaggedUploads,
  dismissFlaggedUpload,
  reopenFlaggedUpload,

  inviteMember,
  listMemberInvites,
  withdrawMemberInvite,
  setOrganizationLogo,
  removeOrganizationLogo,
  getLogo,
  listMembers,
  updateMember,
  removeMember,
  leaveOrganization,
  moveAssets,
  createOrganization,
  getOrganization,
  updateOrganization,

  closeAccount,
  exportOwnData,

  createProject,
  updateProject,
  setProjectStatus,
  getProject,
  listLicenseeProjects,
  listLicensorProjects,
  listAssetProjects,
  addProjectLink,
  removeProjectLink,

  createProperty,
  updateProperty,
  deleteProperty,
  getProperty,
  listProperties,

  listIdentities,
  unlinkIdentity,
  startProviderSignIn,
  finishProviderSignIn,
  completeSignIn,

  createLicenseRequest,
  updateLicenseRequest,
  setLicenseRequestDescription,
  saveMilestone,
  addLicenseUpload,
  registerLicenseDocument,
  getLicenseRequest,
  listLicenseUploads,
  getLicensePreviewLink,
  getRequestInitPage,
  getRequestEditPage,
  getLicenseRoyalties,
  listStatements,
  getStatement,
  getStatementPdfLink,
  getStatementCsvLink,
  confirmMonth,
  listPayments,
  recordPayment,
  reversePayment,
  getMonthClose,
  getMonthCloseCsvLink,
  getLicenseTotals,
  getActivityReport,
  getActivityReportCsvLink,
  getRevenueReport,
  getRevenueReportCsvLink,

  listFindings,
  getFindingSummary,
  getFindingsCsvLink,
  getFinding,
  getFindingEvidenceLink,
  getFindingPreview,
  createFinding,
  updateFinding,
  deleteFinding,
  dismissFinding,
  reopenFinding,
  overrideFinding,
  clearFindingOverride,

  scanForFindings,
  previewFindingImport,
  importFindings,
  listWatches,
  getWatch,
  createWatch,
  updateWatch,
  checkWatch,
  deleteWatch,

  previewFindingRevocation,
  revokeFinding,
  offerFindingLicense,
  getTakedownDraft,
  prepareTakedown,
  listTakedowns,
  getTakedown,
  getTakedownNoticeLink,
  addTakedownStep,
  deleteTakedown,

  getHealth,
  getLiveness,
  getContract,
  getConfiguration,

  getTermsDefaults,
  setTermsDefaults,
  createTermsOfService,
  reviseTermsOfService,
  deleteTermsOfService,
  listTermsPresets,
  createTermsPreset,
  deleteTermsPreset,
  listTermsOfService,
  getTermsOfService,
  getTermsRevision,
  getAssetTermsOfService,

  createTraceToken,
  listEntitlements,
  createTraceKey,
  updateTraceKey,
  replaceTraceKey,
  disableTraceKey,
  enableTraceKey,
  listTraceKeys,
  getOAuthMetadata,
  getGrantKeySet,
  listGrants,
  listGrantKeys,
  rotateGrantKey,
  withdrawGrantKey,
  reportTraceEvents,
  listTraceEvents,
  getTraceEventsCsvLink,
  listTraceEventVoids,
  previewTraceEventVoid,
  voidTraceEvents,
  listRevenueImports,
  previewRevenueImport,
  createRevenueImport,
  getRevenueTemplateLink,

  getTwoStep,
  setUpTwoStep,
  turnOnTwoStep,
  regenerateRecoveryCodes,
  turnOffTwoStep,
};
