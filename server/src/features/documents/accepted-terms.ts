import type { Queryable } from '../../platform/database/connection';
import type { Deal } from '../licenses/deal';

export interface AcceptedTerms {
  id: string;
  name: string;
  revision: number;
  text: string | null;
  link: string | null;
  acceptedAt: number;
}

/** Each revision of the terms of use, and of assets' terms of service, that the licensee accepted on this license. */
export function loadAcceptedTerms(db: Queryable, { license }: Deal): Promise<AcceptedTerms[]> {
  return db
    .queryBuilder()
    .from<object>('terms_acceptances as accepted')
    .join('terms_of_service as terms', 'terms.id', 'accepted.terms_id')
    .join('terms_revisions as revised', {
      'revised.terms_id': 'accepted.terms_id',
      'revised.revision': 'accepted.revision',
    })
    .where('accepted.license_id', license.id)
    .orderBy(['accepted.accepted_at', 'terms.id', 'revised.revision'])
    .select<AcceptedTerms[]>(
      'terms.id',
      'terms.name',
      'revised.revision',
      'revised.text',
      'revised.link',
      'accepted.accepted_at as acceptedAt',
    );
}
