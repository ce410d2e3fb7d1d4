const HOME = '/home';
const STORAGE_KEY = 'licet.asked-page';

/** A page on the way in, such as `/login?verify`, that leads on to the page that was asked for. */
export function detour(page: string, asked: string): string {
  if (asked === '/' || asked === HOME) return page;
  return `${page}${page.includes('?') ? '&' : '?'}next=${encodeURIComponent(asked)}`;
}

/** Only a path on this site, so that a crafted sign-in link cannot lead elsewhere. */
export function returnPath(next: string | null): string {
  return next && /^\/\w[^\s\\]*$/.test(next) ? next : HOME;
}

/** A mailed link opens in a new tab and names no page, so the browser keeps the one that was asked for. */
export function rememberAskedPage(asked: string): void {
  withStorage((storage) => storage.setItem(STORAGE_KEY, asked));
}

export function takeAskedPage(): string {
  const asked = withStorage((storage) => storage.getItem(STORAGE_KEY));
  withStorage((storage) => storage.removeItem(STORAGE_KEY));
  return returnPath(asked ?? null);
}

/** A browser may refuse storage. The way then leads home. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
