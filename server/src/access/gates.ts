import type { OperationId } from '../platform/api';
import { Problem } from '../platform/problems';
import type { AccountActor, Actor, Permission, TraceActor } from './actor';
import { holds } from './permissions';

/**
 * - `open`: anyone.
 * - `signedIn`: a person who has signed in, admitted or not.
 * - `member`, `operator`: an admitted person who has signed in, and one with the operator's role.
 * - `apiKey`: any API key.
 * - `trace`: a trace token.
 * - A list: an admitted person or an API key with one of those permissions.
 */
type Gate = 'open' | 'signedIn' | 'member' | 'operator' | 'apiKey' | 'trace' | readonly Permission[];

/** Who may call each operation at all. What they may do to one resource is in rules.ts. */
export const gates = {
  getHealth: 'open',
  getLiveness: 'open',
  getContract: 'open',
  getConfiguration: 'open',

  register: 'open',
  login: 'open',
  refreshSession: 'open',
  logout: 'signedIn',
  getCurrentUser: 'signedIn',
  verifyEmail: 'open',
  resendVerification: 'open',
  requestPasswordReset: 'open',
  resetPassword: 'open',
  changePassword: 'signedIn',
  changeEmail: 'signedIn',
  exportOwnData: 'signedIn',
  closeAccount: 'signedIn',
  listDevices: 'signedIn',
  signOutDevice: 'signedIn',
  updateProfile: 'member',
  validateUsername: 'member',
  updateUsername: 'member',
  switchAccount: 'member',

  startProviderSignIn: 'open',
  finishProviderSignIn: 'open',
  completeSignIn: 'open',
  listIdentities: 'signedIn',
  unlinkIdentity: 'signedIn',
  getTwoStep: 'signedIn',
  setUpTwoStep: 'signedIn',
  turnOnTwoStep: 'signedIn',
  turnOffTwoStep: 'signedIn',
  regenerateRecoveryCodes: 'signedIn',

  joinWaitlist: 'open',
  lookupInvite: 'open',
  acceptInvite: 'signedIn',

  createOrganization: 'member',
  getOrganization: 'member',
  updateOrganization: 'member',
  setOrganizationLogo: 'member',
  removeOrganizationLogo: 'member',
  listMembers: 'member',
  updateMember: 'member',
  removeMember: 'member',
  leaveOrganization: 'member',
  listMemberInvites: 'member',
  inviteMember: 'member',
  withdrawMemberInvite: 'member',
  moveAssets: 'member',
  getLogo: 'open',

  listApiKeys: ['keys:manage'],
  createApiKey: ['keys:manage'],
  revokeApiKey: ['keys:manage'],
  getCurrentApiKey: 'apiKey',

  createWebhook: ['keys:manage'],
  deleteWebhook: ['keys:manage'],
  getWebhook: ['keys:manage'],
  listWebhooks: ['keys:manage'],
  rotateWebhookSecret: ['keys:manage'],
  updateWebhook: ['keys:manage'],
  getWebhookDelivery: ['keys:manage'],
  listWebhookDeliveries: ['keys:manage'],
  replayWebhookDelivery: ['keys:manage'],
  retryWebhookDeliveries: ['keys:manage'],
  testWebhook: ['keys:manage'],

  uploadFile: ['assets:write', 'licenses:write'],
  describeUploads: 'open',
  createUpload: ['assets:write', 'licenses:write'],
  getUploadOffset: ['assets:write', 'licenses:write'],
  appendToUpload: ['assets:write', 'licenses:write'],
  cancelUpload: ['assets:write', 'licenses:write'],
  getUploadStatus: ['assets:write', 'licenses:write'],
  finishUpload: ['assets:write', 'licenses:write'],
  getStorageUsage: ['assets:read'],
  getOwnedMediaLink: ['assets:read'],
  getAssetMediaLink: ['assets:read'],
  getLicensedMediaLink: ['licenses:read'],
  prepareDownload: ['licenses:read'],
  getPreparedDownload: ['licenses:read'],
  getPreparedDownloadLink: ['licenses:read'],
  downloadFile: 'open',
  getPreview: 'open',
  getClip: 'open',
  getEmbeddedMetadata: ['assets:write'],
  listArchiveEntries: ['assets:read'],

  setAsset: ['assets:write'],
  setAssetVisibility: ['assets:write'],
  editAssets: ['assets:write'],
  archiveAsset: ['assets:write'],
  restoreAsset: ['assets:write'],
  listFlaggedUploads: 'operator',
  dismissFlaggedUpload: 'operator',
  reopenFlaggedUpload: 'operator',
  listSuspendedAssets: 'operator',
  suspendAsset: 'operator',
  reinstateAsset: 'operator',
  getAsset: ['assets:read'],
  listAssetVersions: ['assets:read'],
  getAssetLineage: ['assets:read'],
  lookupAssets: ['assets:read'],
  matchAssets: ['assets:read'],
  searchAssets: ['assets:read'],
  searchOwnedAssets: ['assets:read'],
  listAssetOwners: ['assets:read'],
  listAssetProperties: ['assets:read'],
  listAssets: ['assets:read'],
  listAssetsByIds: ['assets:read'],
  searchProjectAssets: ['assets:read'],
  listLicensedAssetIds: ['licenses:read'],
  getTermsOfService: ['assets:read', 'licenses:read'],
  getTermsRevision: ['assets:read', 'licenses:read'],
  getAssetTermsOfService: ['assets:read', 'licenses:read'],
  listTermsOfService: ['assets:read'],
  createTermsOfService: ['assets:write'],
  reviseTermsOfService: ['assets:write'],
  deleteTermsOfService: ['assets:write'],
  listTermsPresets: ['assets:read'],
  createTermsPreset: ['assets:write'],
  deleteTermsPreset: ['assets:write'],
  getTermsDefaults: ['assets:read'],
  setTermsDefaults: ['assets:write'],

  getProperty: ['assets:read'],
  listProperties: ['assets:read'],
  createProperty: ['assets:write'],
  updateProperty: ['assets:write'],
  deleteProperty: ['assets:write'],

  likeAsset: 'member',
  unlikeAsset: 'member',
  listLikedAssets: 'member',
  listFollowedAssets: 'member',
  listPopularAssets: ['assets:read'],
  listTrendingAssets: ['assets:read'],
  listCommunities: ['assets:read'],
  getCommunity: ['assets:read'],
  followCommunity: 'member',
  unfollowCommunity: 'member',

  createProject: ['projects:write'],
  updateProject: ['projects:write'],
  setProjectStatus: ['projects:write'],
  addProjectLink: ['projects:write'],
  removeProjectLink: ['projects:write'],
  getProject: ['projects:read'],
  listLicenseeProjects: ['projects:read'],
  listLicensorProjects: ['projects:read'],
  listAssetProjects: ['projects:read'],

  createLicenseRequest: ['licenses:write'],
  updateLicenseRequest: ['licenses:write'],
  setLicenseRequestDescription: ['licenses:write'],
  saveMilestone: ['licenses:write'],
  addLicenseUpload: ['licenses:write'],
  registerLicenseDocument: ['licenses:write'],
  getLicenseRequest: ['licenses:read'],
  listLicenseUploads: ['licenses:read'],
  getLicensePreviewLink: ['licenses:read'],
  getRequestInitPage: ['licenses:read'],
  getRequestEditPage: ['licenses:read'],

  createLicense: ['licenses:write'],
  acceptLicenseTerms: ['licenses:write'],
  addLicenseAsset: ['licenses:write'],
  removeLicenseAsset: ['licenses:write'],
  reviewLicenseAsset: ['licenses:write'],
  reviewLicense: ['licenses:write'],
  addContract: ['licenses:write'],
  removeContract: ['licenses:write'],
  revokeLicenseAsset: ['licenses:write'],
  commentOnLicense: ['licenses:write'],
  listLocations: ['licenses:read'],
  declareLocation: ['licenses:write'],
  acceptLocation: ['licenses:write'],
  declineLocation: ['licenses:write'],
  withdrawLocation: ['licenses:write'],
  changeLicenseSchedule: ['licenses:write'],
  acceptLicenseSchedule: ['licenses:write'],
  extendLicense: ['licenses:write'],
  previewAmendment: ['licenses:write'],
  proposeAmendment: ['licenses:write'],
  acceptAmendment: ['licenses:write'],
  declineAmendment: ['licenses:write'],
  withdrawAmendment: ['licenses:write'],
  listAmendments: ['licenses:read'],
  setLicenseStatus: ['licenses:write'],
  getLicense: ['licenses:read'],
  searchLicenses: ['licenses:read'],
  listLicenseInbox: ['licenses:read'],
  listLicenses: ['licenses:read'],
  listLicenseEvents: ['licenses:read'],
  getContractLink: ['licenses:read'],
  getLicenseCertificate: ['licenses:read'],
  getScheduleALink: ['licenses:read'],
  fileScheduleA: ['licenses:write'],
  getLicenseOdrl: ['licenses:read'],
  getLicenseOdrlLink: ['licenses:read'],
  getLicensesCsvLink: ['licenses:read'],
  getProjectsCsvLink: ['projects:read'],
  listLicenseAudit: ['licenses:read'],
  getLicenseAuditCsvLink: ['licenses:read'],
  verifyLicenseAudit: ['licenses:read'],
  listAccountAudit: ['keys:manage'],
  getAccountAuditCsvLink: ['keys:manage'],
  verifyAccountAudit: ['keys:manage'],

  listAssetAvailability: ['assets:read'],
  listHolds: ['licenses:read'],
  createHold: ['licenses:write'],
  updateHold: ['licenses:write'],
  releaseHold: ['licenses:write'],

  listOffers: ['licenses:read'],
  getOffer: ['licenses:read'],
  lookupOffer: ['licenses:read'],
  createOffer: ['licenses:write'],
  claimOffer: ['licenses:write'],
  declineOffer: ['licenses:write'],
  withdrawOffer: ['licenses:write'],

  getDerivation: ['licenses:read'],
  listDerivativeApprovals: ['licenses:read'],
  requestDerivativeApproval: ['licenses:write'],
  reviewDerivative: ['licenses:write'],
  withdrawDerivativeApproval: ['licenses:write'],

  createTraceKey: ['keys:manage'],
  updateTraceKey: ['keys:manage'],
  replaceTraceKey: ['keys:manage'],
  disableTraceKey: ['keys:manage'],
  enableTraceKey: ['keys:manage'],
  listTraceKeys: ['projects:read'],
  createTraceToken: 'open',
  getOAuthMetadata: 'open',
  getGrantKeySet: 'open',
  listGrants: 'trace',
  listEntitlements: 'trace',
  reportTraceEvents: 'trace',
  listTraceEvents: ['reports:read'],
  getTraceEventsCsvLink: ['reports:read'],
  listTraceEventVoids: ['reports:read'],
  previewTraceEventVoid: ['projects:write'],
  voidTraceEvents: ['projects:write'],
  listRevenueImports: ['reports:read'],
  previewRevenueImport: ['projects:write'],
  createRevenueImport: ['projects:write'],
  getRevenueTemplateLink: ['projects:write'],
  getLicenseRoyalties: ['reports:read'],
  listStatements: ['reports:read'],
  getStatement: ['reports:read'],
  getStatementPdfLink: ['reports:read'],
  getStatementCsvLink: ['reports:read'],
  confirmMonth: ['licenses:write'],
  listPayments: ['reports:read'],
  recordPayment: ['licenses:write'],
  reversePayment: ['licenses:write'],
  getMonthClose: ['reports:read'],
  getMonthCloseCsvLink: ['reports:read'],
  getLicenseTotals: ['reports:read'],
  getActivityReport: ['reports:read'],
  getActivityReportCsvLink: ['reports:read'],
  getRevenueReport: ['reports:read'],
  getRevenueReportCsvLink: ['reports:read'],

  listFindings: ['reports:read'],
  getFindingSummary: ['reports:read'],
  getFindingsCsvLink: ['reports:read'],
  getFinding: ['reports:read'],
  getFindingEvidenceLink: ['reports:read'],
  getFindingPreview: 'open',
  createFinding: ['licenses:write'],
  updateFinding: ['licenses:write'],
  deleteFinding: ['licenses:write'],
  dismissFinding: ['licenses:write'],
  reopenFinding: ['licenses:write'],
  overrideFinding: ['licenses:write'],
  clearFindingOverride: ['licenses:write'],

  scanForFindings: ['licenses:write'],
  previewFindingImport: ['licenses:write'],
  importFindings: ['licenses:write'],
  listWatches: ['reports:read'],
  getWatch: ['reports:read'],
  createWatch: ['licenses:write'],
  updateWatch: ['licenses:write'],
  checkWatch: ['licenses:write'],
  deleteWatch: ['licenses:write'],

  previewFindingRevocation: ['licenses:write'],
  revokeFinding: ['licenses:write'],
  offerFindingLicense: ['licenses:write'],
  getTakedownDraft: ['licenses:write'],
  prepareTakedown: ['licenses:write'],
  addTakedownStep: ['licenses:write'],
  deleteTakedown: ['licenses:write'],
  listTakedowns: ['reports:read'],
  getTakedown: ['reports:read'],
  getTakedownNoticeLink: ['reports:read'],

  getSetup: 'operator',
  finishSetup: 'operator',
  sendTestMail: 'operator',
  getSeats: 'operator',
  setSeatLimit: 'operator',
  listWaitlist: 'operator',
  removeFromWaitlist: 'operator',
  admitFromWaitlist: 'operator',
  listPlatformInvites: 'operator',
  inviteToPlatform: 'operator',
  withdrawPlatformInvite: 'operator',
  searchAccounts: 'operator',
  disableAccount: 'operator',
  enableAccount: 'operator',
  resetTwoStep: 'operator',
  setPlatformRole: 'operator',
  updateFlags: 'operator',
  setUseCases: 'operator',
  reviseDefaultTerms: 'operator',
  listGrantKeys: 'operator',
  rotateGrantKey: 'operator',
  withdrawGrantKey: 'operator',
  listFailedJobs: 'operator',
  dismissFailedJob: 'operator',
  retryFailedJob: 'operator',
  getAnalytics: 'operator',
  countVisit: 'open',

  listAccountEvents: ['assets:read', 'projects:read', 'licenses:read', 'reports:read'],
  streamEvents: ['assets:read', 'projects:read', 'licenses:read'],
  listNotifications: 'member',
  getUnreadCount: 'member',
  markNotificationRead: 'member',
  markAllNotificationsRead: 'member',
  listNotificationPreferences: 'member',
  setNotificationPreference: 'member',

  getLedger: 'open',
  getLedgerRecord: 'open',
  verifyCertificate: 'open',
  listLicenseRecords: ['licenses:read'],
  listAssetRecords: ['assets:read'],
  getRecordCertificate: ['licenses:read', 'assets:read'],
  getCertificateLink: ['licenses:read', 'assets:read'],
  getChainStatus: 'operator',
} as const satisfies Record<OperationId, Gate>;

type Admitted<G extends Gate> = G extends 'open' ? Actor : G extends 'trace' ? TraceActor : AccountActor;

/** The kind of actor that an operation's handler can count on. */
export type ActorFor<K extends OperationId> = Admitted<(typeof gates)[K]>;

export function passGate<K extends OperationId>(operation: K, actor: Actor): asserts actor is ActorFor<K> {
  const gate: Gate = gates[operation];
  if (gate === 'open') return;
  if (actor.kind === 'anonymous') throw new Problem('unauthenticated', 'Sign in to do this.');

  if (gate === 'trace') {
    if (actor.kind !== 'trace')
      throw new Problem('forbidden', 'This call takes a token that was traded for a trace key.');
  } else if (actor.kind === 'trace') {
    throw new Problem('forbidden', 'A trace token reaches the trace operations only.');
  } else if (gate === 'apiKey') {
    if (!actor.apiKeyId) throw new Problem('forbidden', 'This call takes an API key.');
  } else {
    passPersonGate(gate, actor);
  }
}

function passPersonGate(gate: Exclude<Gate, 'open' | 'apiKey' | 'trace'>, actor: AccountActor): void {
  if (typeof gate === 'string' && !actor.sessionId)
    throw new Problem('forbidden', 'Only a person who has signed in can do this.');
  if (gate === 'signedIn') return;
  if (!actor.role) {
    throw new Problem(
      'not-admitted',
      'This account is not admitted yet. It needs a verified address, and an invite or a free seat.',
    );
  }
  if (gate === 'operator' && actor.role !== 'operator') throw new Problem('forbidden', 'Only an operator can do this.');
  if (typeof gate !== 'string' && !gate.some((permission) => holds(actor, permission))) {
    // No scope grants this permission, so naming it would send the caller looking for one.
    if (actor.apiKeyId && gate.every((permission) => permission === 'keys:manage')) {
      throw new Problem('forbidden', 'No API key can do this. It takes an admin who has signed in.');
    }
    const limit = actor.apiKeyId ? 'This API key' : 'Your role';
    throw new Problem('forbidden', `${limit} does not allow this. It needs ${gate.join(' or ')}.`);
  }
}
