// What an account may see, as SQL filters. Every loader and list starts from one, so they cannot disagree.
import type { Knex } from 'knex';

type Filter = (query: Knex.QueryBuilder) => void;

export const listedAssets: Filter = (query) => {
  query.where({ 'assets.visibility': 'Public', 'assets.status': 'Published' });
  query.whereNull('assets.archived_at').whereNull('assets.suspended_at');
};

/** A disabled account's assets stay open to those who know them, but take no new requests. */
export const assetsOfEnabledOwners: Filter = (query) => {
  query.whereNotIn('assets.owner_id', (ids) => void ids.from('accounts').whereNotNull('disabled_at').select('id'));
};

/** The SQL form of `isLive` in the licenses' lifecycle: expiry counts at once, not when a job has noticed it. */
export function liveLicenses(now: number): Filter {
  return (query) => {
    query
      .whereIn('licenses.status', ['Tentative', 'Active'])
      .where(
        (running) =>
          void running
            .where('licenses.expires_at', '>', now)
            .orWhere(
              (waiting) =>
                void waiting.whereNull('licenses.term_starts_at').where('licenses.review_state', 'Submitted'),
            ),
      );
  };
}

/** Licensees keep seeing an asset that has turned Private. */
export function assetsVisibleTo(accountId: string, now: number): Filter {
  return (query) => {
    query
      .where(listedAssets)
      .orWhere('assets.owner_id', accountId)
      .orWhereExists(
        (held) =>
          void held
            .from('license_assets')
            .join('licenses', 'licenses.id', 'license_assets.license_id')
            .whereRaw('license_assets.asset_id = assets.id')
            .whereNull('license_assets.removed_at')
            .whereIn('license_assets.status', ['Approved', 'Pending'])
            .where('licenses.licensee_id', accountId)
            .where(liveLicenses(now)),
      );
  };
}

function holdingVisibleAsset(link: string, accountId: string, now: number): Filter {
  return (query) => {
    query.whereExists((assets) => void assets.from('assets').whereRaw(link).where(assetsVisibleTo(accountId, now)));
  };
}

/** The name of a property with nothing to show may be an unannounced title. */
export function propertiesVisibleTo(accountId: string, now: number): Filter {
  return (query) => {
    query
      .where('properties.owner_id', accountId)
      .orWhere(holdingVisibleAsset('assets.property_id = properties.id', accountId, now));
  };
}

/** Whoever accepted terms can read them for good, whatever became of the asset or the license. */
export function termsVisibleTo(accountId: string, now: number): Filter {
  return (query) => {
    query
      .whereNull('terms_of_service.owner_id')
      .orWhere('terms_of_service.owner_id', accountId)
      .orWhere(holdingVisibleAsset('assets.terms_id = terms_of_service.id', accountId, now))
      .orWhereExists(
        (accepted) =>
          void accepted
            .from('terms_acceptances')
            .join('licenses', 'licenses.id', 'terms_acceptances.license_id')
            .whereRaw('terms_acceptances.terms_id = terms_of_service.id')
            .where('licenses.licensee_id', accountId),
      );
  };
}

export function licensesVisibleTo(accountId: string): Filter {
  return (query) => {
    query.where('licenses.licensor_id', accountId).orWhere('licenses.licensee_id', accountId);
  };
}

export function projectsLicensingFrom(accountId: string): Filter {
  return (query) => {
    query.whereIn(
      'projects.id',
      (ids) => void ids.from('licenses').where('licensor_id', accountId).select('project_id'),
    );
  };
}

/** Being a licensor comes from being party to a license on the project, never from not owning it. */
export function projectsVisibleTo(accountId: string): Filter {
  return (query) => {
    query.where('projects.owner_id', accountId).orWhere(projectsLicensingFrom(accountId));
  };
}
