// Why a page gives nothing to look at.
import { Problem } from '../../platform/problems';
import { loginRequired } from './fetch-bounded';
import type { Page } from './read-page';

const SIGN_IN_ADDRESS = /(^|[/._])(log[-_]?[io]n|sign[-_]?in|sso|o?auth(wall|orize)?|wp-login|servicelogin)([/.]|$)/i;
const SIGN_IN_TITLE = /\b(log|sign) ?-?in\b|\bpassword\b/i;

function isSignInAddress(url: string): boolean {
  const { hostname, pathname } = new URL(url);
  return SIGN_IN_ADDRESS.test(hostname + pathname);
}

/** A password field alone does not make a wall: many open pages have one in their header. */
export function assertNoLoginWall(page: Page, askedFor: string, arrivedAt: string): void {
  if (isSignInAddress(arrivedAt) && !isSignInAddress(askedFor)) {
    throw loginRequired('This address leads to a sign-in page.');
  }
  const isAboutSigningIn = SIGN_IN_TITLE.test(page.title) || isSignInAddress(arrivedAt);
  if (page.hasPasswordField && (isAboutSigningIn || page.media.every(({ isDecoration }) => isDecoration))) {
    throw loginRequired('This page asks for a password.');
  }
}

export function noMedia(page: Page, firstFailure: string | undefined): Problem {
  if (page.hasPasswordField) return loginRequired('This page asks for a password.');
  if (firstFailure) return new Problem('no-media', `None of this page's media could be read. ${firstFailure}`);
  const advice = page.hasScripts
    ? ' It may load them with JavaScript, which is not run here. Give the address of the file itself, or upload it.'
    : '';
  return new Problem('no-media', `This page has no pictures, sound or video.${advice}`);
}
