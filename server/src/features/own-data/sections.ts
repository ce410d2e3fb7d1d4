import type { Knex } from 'knex';
import { withParty } from '../../access/visibility';
import type { UserRow } from '../../platform/database/tables/accounts';

/** One list in the export. Columns are named one by one, so that a secret that is added later stays out. */
export interface Section {
  table: string;
  /** Unique among the rows that are exported. `id` by default. */
  key?: string[];
  /** Separated by spaces. One that ends in `_at` is a time. */
  columns: string;
  /** The columns that hold JSON, which are exported too. */
  documents?: string;
  rowsOf: (rows: Knex.QueryBuilder, user: UserRow) => void;
}

type Rows = Section['rowsOf'];

const by =
  (column: string): Rows =>
  (rows, user) =>
    void rows.where(column, user.id);

const under =
  (column: string, parents: 'assets' | 'findings' | 'projects' | 'terms_of_service'): Rows =>
  (rows, user) =>
    void rows.whereIn(column, (ids) => void ids.from(parents).where('owner_id', user.id).select('id'));

const asParty: Rows = (rows, user) => void rows.where(withParty(user.id));

const ofOffers: Rows = (rows, user) =>
  void rows.whereIn('offer_id', (ids) => void ids.from('offers').where(withParty(user.id)).select('id'));

const ofLicenses: Rows = (rows, user) =>
  void rows.whereIn('license_id', (ids) => void ids.from('licenses').where(withParty(user.id)).select('id'));

const byAddress: Rows = (rows, user) => void rows.where('email', user.email);

/** A table that holds anything of a person gets a section here, and a step in erase-account.ts. */
export const sections: Record<string, Section> = {
  memberships: {
    table: 'memberships',
    key: ['user_id'],
    columns: 'organization_id role created_at',
    rowsOf: by('user_id'),
  },
  devices: {
    table: 'sessions',
    columns: 'id device address created_at refreshed_at expires_at',
    rowsOf: by('user_id'),
  },
  linkedProviders: { table: 'identities', columns: 'issuer subject email created_at', rowsOf: by('user_id') },
  twoStepSignIn: { table: 'authenticators', key: ['user_id'], columns: 'confirmed_at', rowsOf: by('user_id') },
  apiKeys: {
    table: 'api_keys',
    columns: 'id name created_at expires_at last_used_at revoked_at',
    documents: 'scopes',
    rowsOf: by('account_id'),
  },
  webhooks: {
    table: 'webhooks',
    columns: 'id name url paused_at last_delivered_at created_at updated_at',
    documents: 'event_types',
    rowsOf: by('account_id'),
  },
  webhookDeliveries: {
    table: 'webhook_deliveries',
    columns: 'id webhook_id event_id event_type status attempts created_at',
    rowsOf: (rows, user) =>
      void rows.whereIn('webhook_id', (ids) => void ids.from('webhooks').where('account_id', user.id).select('id')),
  },
  mailedLinks: { table: 'mail_tokens', columns: 'purpose email expires_at', rowsOf: by('subject_id') },
  invites: { table: 'invites', columns: 'organization_id role created_at expires_at', rowsOf: byAddress },
  waitlist: { table: 'waitlist', columns: 'email created_at', rowsOf: byAddress },
  // Only the personal account's: the others tell of an organization's business.
  notifications: {
    table: 'notifications',
    columns: 'id kind subject_id count created_at read_at',
    documents: 'wording',
    rowsOf: (rows, user) => void rows.where({ user_id: user.id, account_id: user.id }),
  },
  notificationPreferences: {
    table: 'notification_preferences',
    key: ['kind'],
    columns: 'kind delivery',
    rowsOf: by('user_id'),
  },

  resumableUploads: {
    table: 'uploads',
    columns: 'id filename byte_size received_bytes status expires_at',
    rowsOf: by('account_id'),
  },
  uploads: { table: 'files', columns: 'id filename byte_size created_at', rowsOf: by('account_id') },
  properties: { table: 'properties', columns: 'id name description created_at updated_at', rowsOf: by('owner_id') },
  assets: {
    table: 'assets',
    columns:
      'id external_id type title description status visibility version property_id parent_id created_at updated_at published_at archived_at suspended_at',
    documents: 'labels terms preview_alignment',
    rowsOf: by('owner_id'),
  },
  assetFiles: {
    table: 'asset_media',
    columns:
      'id asset_id type filename byte_size content_type width height status failure added_in removed_in created_at',
    rowsOf: under('asset_id', 'assets'),
  },
  termsOfService: { table: 'terms_of_service', columns: 'id name revision updated_at', rowsOf: by('owner_id') },
  termsPresets: { table: 'terms_presets', columns: 'id name created_at', documents: 'terms', rowsOf: by('owner_id') },
  termsDefaults: {
    table: 'terms_defaults',
    key: ['account_id'],
    columns: 'updated_at',
    documents: 'terms',
    rowsOf: by('account_id'),
  },
  termsRevisions: {
    table: 'terms_revisions',
    key: ['terms_id', 'revision'],
    columns: 'terms_id revision text link created_at',
    rowsOf: under('terms_id', 'terms_of_service'),
  },

  likes: { table: 'likes', columns: 'asset_id created_at', rowsOf: by('user_id') },
  followedOwners: {
    table: 'owner_follows',
    key: ['subject_id'],
    columns: 'subject_id created_at',
    rowsOf: by('user_id'),
  },
  followedProperties: {
    table: 'property_follows',
    key: ['subject_id'],
    columns: 'subject_id created_at',
    rowsOf: by('user_id'),
  },
  endorsements: {
    table: 'endorsements',
    key: ['asset_id', 'kind'],
    columns: 'asset_id kind created_at withdrawn_at',
    rowsOf: by('account_id'),
  },

  projects: {
    table: 'projects',
    columns: 'id name description use_case created_at updated_at',
    rowsOf: by('owner_id'),
  },
  projectStatuses: {
    table: 'project_statuses',
    key: ['project_id'],
    columns: 'project_id status updated_at',
    rowsOf: by('account_id'),
  },
  projectLinks: {
    table: 'project_links',
    columns: 'id project_id type url name description created_at deleted_at',
    rowsOf: under('project_id', 'projects'),
  },
  termsAcceptances: {
    table: 'terms_acceptances',
    key: ['license_id', 'terms_id', 'revision'],
    columns: 'license_id terms_id revision accepted_at',
    rowsOf: by('accepted_by'),
  },
  locations: {
    table: 'license_locations',
    columns: 'id license_id url status note comment created_at accepted_at ended_at ended_by',
    rowsOf: ofLicenses,
  },
  holds: {
    table: 'holds',
    columns: 'id asset_id name starts_on ends_on created_at updated_at',
    documents: 'use_cases scope',
    rowsOf: under('asset_id', 'assets'),
  },
  offers: {
    table: 'offers',
    columns: 'id licensor_id licensee_id status message location created_at expires_at ended_at end_comment',
    documents: 'terms',
    rowsOf: asParty,
  },
  offeredAssets: {
    table: 'offer_assets',
    key: ['offer_id', 'asset_id'],
    columns: 'offer_id asset_id dropped_at',
    rowsOf: ofOffers,
  },
  acceptedOffers: {
    table: 'offer_licenses',
    key: ['offer_id', 'license_id'],
    columns: 'offer_id license_id created_at',
    rowsOf: ofOffers,
  },
  derivativeApprovals: {
    table: 'derivative_approvals',
    columns:
      'id asset_id title parent_id parent_title licensor_id licensee_id status message comment created_at decided_at',
    rowsOf: asParty,
  },
  billingTerms: {
    table: 'billing_terms',
    key: ['license_id', 'added_in'],
    columns: 'license_id starts_at share_bp basis',
    documents: 'asset_ids',
    rowsOf: ofLicenses,
  },
  statements: {
    table: 'statements',
    columns: 'id license_id month currency reporting total brought_forward due carried_forward issued_at',
    documents: 'lines',
    rowsOf: ofLicenses,
  },
  confirmedMonths: {
    table: 'month_confirmations',
    key: ['license_id', 'month'],
    columns: 'license_id month confirmed_at',
    rowsOf: ofLicenses,
  },
  payments: {
    table: 'payments',
    columns: 'id license_id amount currency paid_on reference recorded_at reversed_at reversal_reason',
    rowsOf: ofLicenses,
  },
  traceKeys: {
    table: 'trace_keys',
    columns: 'id project_id environment name description created_at last_used_at disabled_at',
    rowsOf: under('project_id', 'projects'),
  },
  traceEvents: {
    table: 'trace_events',
    key: ['project_id', 'environment', 'occurred_at', 'id'],
    columns:
      'id project_id environment type occurred_at asset_id quantity amount currency platform territory url received_at import_id added_in voided_in',
    rowsOf: under('project_id', 'projects'),
  },
  findings: {
    table: 'findings',
    columns: 'id url title source status impressions first_seen_at last_seen_at created_at updated_at',
    documents: 'platforms evidence override',
    rowsOf: by('owner_id'),
  },
  findingAssets: {
    table: 'finding_assets',
    key: ['finding_id', 'asset_id'],
    columns: 'finding_id asset_id title score',
    documents: 'likeness',
    rowsOf: under('finding_id', 'findings'),
  },
  watches: {
    table: 'watches',
    columns: 'id url kind frequency paused_at checked_at next_check_at created_at',
    rowsOf: by('owner_id'),
  },
  takedowns: {
    table: 'takedowns',
    columns: 'id finding_id url status text pdf_sha256 created_at',
    documents: 'assets sender recipient steps',
    rowsOf: by('owner_id'),
  },
  revenueImports: {
    table: 'revenue_imports',
    columns: 'id project_id environment filename sha256 created_at',
    documents: 'counts totals',
    rowsOf: under('project_id', 'projects'),
  },
  voids: {
    table: 'trace_voids',
    columns: 'id project_id environment revision reason created_at',
    documents: 'selection',
    rowsOf: under('project_id', 'projects'),
  },

  // Without each event's data: that may describe the business of an organization that they have since left.
  activity: {
    table: 'events',
    key: ['sequence'],
    columns: 'type subject_id created_at',
    rowsOf: (rows, user) => void rows.where((own) => void own.where('user_id', user.id).orWhere('subject_id', user.id)),
  },
};
