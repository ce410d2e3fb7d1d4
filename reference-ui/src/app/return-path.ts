const HOME = '/home';

export function loginPath(asked: string): string {
  return asked === '/' || asked === HOME ? '/login' : `/login?next=${encodeURIComponent(asked)}`;
}

/** Only a path on this site, so that a crafted sign-in link cannot lead elsewhere. */
export function returnPath(next: string | null): string {
  return next && /^\/\w[^\s\\]*$/.test(next) ? next : HOME;
}
