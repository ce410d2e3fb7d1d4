import type { Person } from '../support/people';
import type { Cast, Role, Side } from './cast';

export interface Call {
  path?: Record<string, string>;
  query?: Record<string, string> | string[][];
  headers?: Record<string, string>;
  body?: object | string;
  /** Instead of the role's own token, for a call that would use it up. */
  token?: string;
}

/**
 * `allowed` roles succeed and `unseen` roles get 404. For all others the call is 403, or 401 without a token.
 * `call` builds a request that is valid in every other way: anew after each success, and for each role if it takes `caller`.
 */
export interface Expectation {
  allowed: readonly Role[];
  unseen?: readonly Role[];
  /** Roles that pass the rules but, being who they are, always get 409. */
  conflicting?: readonly Role[];
  /** For a call that takes other credentials than a token, the refusal of every role. */
  otherwise?: number;
  call?: (cast: Cast, caller: Person | undefined) => Call | Promise<Call>;
}

const side = (name: Side) => {
  const of = (...roles: ('admin' | 'manager' | 'uploader' | 'viewer')[]) =>
    roles.map((role): Role => `${name} ${role}`);
  return {
    all: of('admin', 'manager', 'uploader', 'viewer'),
    admin: of('admin'),
    managers: of('admin', 'manager'),
    uploaders: of('admin', 'manager', 'uploader'),
    readers: of('admin', 'manager', 'viewer'),
  };
};

export const owners = side('owner');
export const creators = side('creator');
export const outsiders: Role[] = ['stranger', 'operator'];
export const members: Role[] = [...owners.all, ...creators.all, ...outsiders];
export const partyReaders: Role[] = [...owners.readers, ...creators.readers];
export const readers: Role[] = [...partyReaders, ...outsiders];
export const signedIn: Role[] = [...members, 'unadmitted'];
export const everyone: Role[] = [...signedIn, 'disabled', 'trace token', 'anonymous'];
