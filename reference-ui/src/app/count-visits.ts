import { createLicet, type VisitInput } from '@licet/sdk';
import { useEffect } from 'react';
import { useLocation, useMatches } from 'react-router';

const VISIT_COUNTED = 'licet.visit-counted';

/** It has no token, so a count can neither be tied to a person nor touch their login. */
const counter = createLicet({ baseUrl: location.origin, maxRetries: 0 });

function count(visit: VisitInput): void {
  // A lost count is not worth a word to the person.
  counter.system.countVisit(visit).catch(() => undefined);
}

function isNewVisit(): boolean {
  try {
    const isNew = !sessionStorage.getItem(VISIT_COUNTED);
    sessionStorage.setItem(VISIT_COUNTED, 'yes');
    return isNew;
  } catch {
    // Storage is blocked.
    return false;
  }
}

/** A page's route has its pattern as its id, so no id or token from the address is sent. */
export function useCountVisits(): void {
  const { pathname } = useLocation();
  const id = useMatches().at(-1)?.id ?? '';
  const page = id === '*' ? '/*' : id;

  useEffect(() => {
    if (isNewVisit()) count({ event: 'Session Start' });
    if (page.startsWith('/')) count({ event: 'Page Viewed', page });
  }, [page, pathname]);
}
