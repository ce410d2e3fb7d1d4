export type LicenseTab = 'overview' | 'royalties' | 'locations' | 'history';

export function licensePath(id: string, tab: LicenseTab = 'overview'): string {
  return `/license/detail/${id}${tab === 'overview' ? '' : `?tab=${tab}`}`;
}
