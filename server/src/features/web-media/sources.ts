// The addresses that one HTML element gives for its medium. Pure.
export type Attributes = Record<string, string | undefined>;

/** One medium that a page shows. */
export interface Shown {
  urls: string[];
  /** It looks like a logo or an icon, so it waits until the rest has had its turn. */
  isDecoration: boolean;
}

/** The best first. Where a script is to fill in the address, `src` is only a placeholder. */
export function sourcesOf(attributes: Attributes): string[] {
  const lazy = [
    largestOf(attributes['data-srcset'] ?? attributes['data-lazy-srcset']),
    attributes['data-src'] ?? attributes['data-lazy-src'] ?? attributes['data-original'],
  ];
  const given = (sources: (string | undefined)[]): string[] => sources.flatMap((source) => source?.trim() || []);
  const plain = given([largestOf(attributes.srcset), attributes.src]);
  return given(lazy).length > 0 ? given(lazy) : plain;
}

/** An address in a `srcset` runs to the next space, and so may hold commas. */
export function largestOf(srcset: string = ''): string | undefined {
  let largest: { url: string; size: number } | undefined;
  for (const [, url = '', descriptor = ''] of srcset.matchAll(/([^\s,]\S*)(?:(?<=,)|([^,]*))/g)) {
    const size = Number.parseFloat(descriptor) || 1;
    if (!largest || size > largest.size) largest = { url: url.replace(/,$/, ''), size };
  }
  return largest?.url;
}
