import type { OrganizationRole } from '@licet/sdk';
import type { Option } from '../../ui/option';

export const roleOptions: readonly Option<OrganizationRole>[] = [
  { value: 'admin', label: 'Admin', description: 'Everything, including members and keys' },
  { value: 'manager', label: 'Manager', description: 'Assets, projects, licenses and reviews' },
  { value: 'uploader', label: 'Uploader', description: 'Assets only' },
  { value: 'viewer', label: 'Viewer', description: 'Reads everything, including reports' },
];

export function roleLabel(role: OrganizationRole): string {
  return roleOptions.find(({ value }) => value === role)?.label ?? role;
}
