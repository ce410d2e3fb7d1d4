// What an account may see, as SQL filters. Every loader and list starts from one, so they cannot disagree.
import type { Knex } from 'knex';
import type { Schema } from '../platform/api';

type Filter = (query: Knex.QueryBuilder) => void;

export const listedAssets: Filter = (query) => {
  query.where({ 'assets.visibility': 'Public', 'assets.status': 'Published' });
  // As one expression, or MySQL may take the index of suspensions to find all the assets that have none.
  query.whereRaw('coalesce(assets.archived_at, assets.suspended_at) is null');
};

/** A disabled account's assets stay open to those who know them, but take no new requests. */
export const assetsOfEnabledOwners: Filter = (query) => {
  // MySQL would turn NOT IN into a join that reads every account, and in a subquery do so for each outer row.
  query.whereRaw('(assets.owner_id in (select id from accounts where disabled_at is not null)) = 0');
};

/** The SQL form of `isLive` in the licenses' lifecycle: expiry counts at once, not when a job has noticed it. */
export function liveLicenses(now: number): Filter {
  return (query) => {
    query.whereIn('licenses.status', ['Tentative', 'Active']).where(
      (running) =>
        void running
          .where('licenses.expires_at', '>', now)
          // Never null, so that the filter can be negated.
          .orWhereRaw('coalesce(licenses.renews_until, 0) > ?', [now])
          .orWhere(
            (waiting) => void waiting.whereNull('licenses.term_starts_at').where('licenses.review_state', 'Submitted'),
          ),
    );
  };
}

/** Offers that give access: the SQL form of `isStanding` in the offers' own rules. */
export function standingOffers(now: number): Filter {
  return (query) => {
    query
      .whereIn('offers.status', ['Open', 'Accepted'])
      .where((unexpired) => void unexpired.whereNull('offers.expires_at').orWhere('offers.expires_at', '>', now));
  };
}

/** An offer stands in for being Public, and for nothing else that a listing needs. */
export function assetsOfferedTo(accountId: string, now: number): Filter {
  return (query) => {
    query.where('assets.status', 'Published').whereNull('assets.archived_at').whereNull('assets.suspended_at');
    query.whereExists(
      (offered) =>
        void offered
          .from('offer_assets')
          .join('offers', 'offers.id', 'offer_assets.offer_id')
          .whereRaw('offer_assets.asset_id = assets.id and offers.licensor_id = assets.owner_id')
          .whereNull('offer_assets.dropped_at')
          .where('offers.licensee_id', accountId)
          .where(standingOffers(now)),
    );
  };
}

/** Requests that wait, and approvals that hold. */
export const standingApprovals: Filter = (query) => {
  query.whereIn('derivative_approvals.status', ['Requested', 'Approved']);
};

/** Licensees keep seeing an asset that has turned Private, and an owner sees a derivative that it is to approve. */
export function assetsVisibleTo(accountId: string, now: number): Filter {
  return (query) => {
    query
      .where(listedAssets)
      .orWhere('assets.owner_id', accountId)
      .orWhere(assetsOfferedTo(accountId, now))
      .orWhereExists(
        (asked) =>
          void asked
            .from('derivative_approvals')
            .whereRaw('derivative_approvals.asset_id = assets.id')
            .where('derivative_approvals.licensor_id', accountId)
            .where(standingApprovals),
      )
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

/** For offers and for approvals of derivatives, which only their two parties see. */
export function withParty(accountId: string, party?: Schema<'Party'>): Filter {
  return (query) => {
    if (party !== 'Licensee') query.orWhere('licensor_id', accountId);
    if (party !== 'Licensor') query.orWhere('licensee_id', accountId);
  };
}

/** A license shows its parties the previews that it froze, also after it has ended. */
export function assetsPreviewedBy(accountId: string, now: number): Filter {
  return (query) => {
    query
      .where(assetsVisibleTo(accountId, now))
      .orWhereExists(
        (held) =>
          void held
            .from('license_assets')
            .join('licenses', 'licenses.id', 'license_assets.license_id')
            .whereRaw('license_assets.asset_id = assets.id')
            .where(licensesVisibleTo(accountId)),
      );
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
