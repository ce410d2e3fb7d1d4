// A spreadsheet takes some ids for numbers or dates, and saves them in its own way.

/** How the names of months begin in English, German, French, Spanish, Italian and Dutch. */
const MONTH = String.raw`(?:jan|ene|gen|f[eé][bv]|m[aä][rayig]|mr[zt]|mei|a[pbv]r|ju[nli]|giu|lug|a[ugo][goû]|se[pt]|o[ckt]t|nov|d[eéi][cz])\p{L}{0,6}\.?`;
const WITH_MONTH = String.raw`(?:\d{1,2}[-./ ]*${MONTH}(?:[-./ ]*\d{2,4})?|${MONTH}[-./ ]*\d{1,4})`;
const TIME = String.raw`\d{1,2}:\d\d(?::\d\d)?(?: [AP]M)?`;
const FULL_DATE = String.raw`\d{1,4}[-./]\d{1,2}[-./]\d{1,4}(?:[T ]${TIME})?`;

const SAVED_DATE = new RegExp(`^(?:${WITH_MONTH}|${FULL_DATE}|${TIME})$`, 'iu');
const SHORT_DATE = /^\d{1,4}[-./:]\d{1,4}$/;

/** Whether `saved` may be what a spreadsheet made of the id that an asset has. */
export function isRespelled(held: string, saved: string): boolean {
  return held !== saved && (isSameNumber(held, saved) || becameDate(held, saved));
}

/** Excel saves 007 as 7 and 1.10 as 1.1, and pandas saves 7 as 7.0. */
function isSameNumber(held: string, saved: string): boolean {
  const bare = (id: string): string | undefined => {
    const [, whole, fraction = ''] = /^0*(\d+)(?:[.,](\d*?)0*)?$/.exec(id) ?? [];
    return whole && `${whole}.${fraction}`;
  };
  return bare(held) !== undefined && bare(held) === bare(saved);
}

/** Excel saves 3-1 as 1-Mar, 03. Jan or 3/1/2027, by its language and the year, so the days cannot be compared. */
function becameDate(held: string, saved: string): boolean {
  return SAVED_DATE.test(saved) && (SHORT_DATE.test(held) || SAVED_DATE.test(held));
}
