/** The owner's list of a property's assets, which has the Private ones too. */
export function ownedAssetsIn({ name }: { name: string }): string {
  return `/assets/owned?${new URLSearchParams({ propertyNames: name })}`;
}
