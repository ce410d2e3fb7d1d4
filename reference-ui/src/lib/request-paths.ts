export function newRequestPath(assetId: string): string {
  return `/license/request/init/${assetId}`;
}

export function editRequestPath(assetId: string, licenseId: string): string {
  return `/license/request/edit/${assetId}/${licenseId}`;
}

export function requestDetailsPath(assetId: string, licenseId: string): string {
  return `/license/request-details/${assetId}?licenseId=${licenseId}`;
}
