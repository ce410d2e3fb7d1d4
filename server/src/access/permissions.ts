import type { Schema } from '../platform/api';
import type { AccountActor, Permission } from './actor';

const viewer: Permission[] = ['assets:read', 'projects:read', 'licenses:read', 'reports:read'];
const manager: Permission[] = [...viewer, 'assets:write', 'projects:write', 'licenses:write'];

/** People are the admin of their personal account. */
export const permissionsOf: Record<Schema<'OrganizationRole'>, readonly Permission[]> = {
  admin: [...manager, 'keys:manage'],
  manager,
  uploader: ['assets:read', 'assets:write'],
  viewer,
};

export function holds(actor: AccountActor, permission: Permission): boolean {
  return actor.permissions.includes(permission);
}
