import { extractText } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { setLines } from './lines';
import { renderPdf } from './render';

const SAMPLES = [
  'Office café Łódź Tiếng Việt =SUM(A1) <img onerror=x>',
  'Νυχτερινό τοπίο, Ночной пейзаж',
  '龍之夜景，简体',
  '夜景のドラゴン',
  '밤의 풍경',
  'تنين الليل لا ينام',
  'דרקון הלילה',
  'हिन्दी क्षत्रिय कृति',
  'বাংলা কৌতুক தமிழ் கொடி తెలుగు ಕನ್ನಡ മലയാളം',
  'ગુજરાતી ਪੰਜਾਬੀ ଓଡ଼ିଆ සිංහල',
  'มังกรน้ำ ខ្មែរ ລາວ မြန်မာ',
  'Հայերեն ქართული አማርኛ',
  '🐉 🇯🇵 👍🏽 ★ ∑',
];

async function pagesOf(texts: string[]) {
  const blocks = texts.map((text) => ({ kind: 'paragraph' as const, text }));
  return (await extractText(new Uint8Array(await renderPdf({ title: 'Test', footer: 'Foot', createdAt: 0, blocks }))))
    .text;
}

const lineOf = async (text: string) => (await setLines(text, Infinity, 400))[0].clusters;
const glyphsOf = async (text: string) => (await lineOf(text)).flatMap(({ glyphs }) => glyphs.map(({ id }) => id));
const wrapped = async (text: string, width: number) =>
  (await setLines(text, width, 400)).map(({ clusters }) => clusters.map((cluster) => cluster.text).join(''));

describe('a document', { timeout: 60_000 }, () => {
  it('draws every script with real glyphs, and gives its text back', async () => {
    expect(await pagesOf(SAMPLES)).toEqual([[...SAMPLES, 'Foot Page 1 of 1'].join('\n')]);
    for (const sample of SAMPLES) expect(await glyphsOf(sample)).not.toContain(0);
  });

  it('repeats the heading of a table on each page, and loses no row', async () => {
    const columns = [
      { heading: 'Item', width: 3 },
      { heading: 'Amount', width: 1, align: 'right' as const },
    ];
    const rows = Array.from({ length: 50 }, (_, n) => ({ cells: [`Row ${n}`, `${n}.00`] }));
    const pdf = await renderPdf({
      title: 'Test',
      footer: 'Foot',
      createdAt: 0,
      blocks: [{ kind: 'table', columns, rows }],
    });
    const pages = (await extractText(new Uint8Array(pdf))).text.map((page) => page.split('\n'));
    expect(pages.map(([first]) => first)).toEqual(['Item Amount', 'Item Amount']);
    expect(pages.flatMap((page) => page.slice(1, -1))).toEqual(rows.map(({ cells }) => cells.join(' ')));
  });

  it('shows the number of a character that no font has, and says so', async () => {
    expect(await glyphsOf('𓀀')).toEqual(await glyphsOf('[U+13000]'));
    expect((await pagesOf(['𓀀']))[0]).toMatch(/^𓀀\nA character that the fonts lack/);
  });

  it('loses nothing across pages, however many different characters it has', async () => {
    const lines = Array.from({ length: 60 }, (_, n) =>
      String.fromCodePoint(...[0, 1, 2, 3, 4].map((k) => 0xac00 + n * 5 + k)),
    );
    const pages = await pagesOf(lines);
    expect(pages).toHaveLength(2);
    expect(pages.flatMap((page) => page.split('\n').slice(0, -1))).toEqual(lines);
  });
});

describe('a line', () => {
  it('runs right to left where its text does, with numbers and Latin words kept in order', async () => {
    expect(await wrapped('אבג 12 🐉 דה ab', Infinity)).toEqual(['ab הד 🐉 12 גבא']);
  });

  it('joins Arabic letters, puts the Devanagari short i first, and makes one picture of a flag', async () => {
    expect(await glyphsOf('ععع')).not.toContain((await glyphsOf('ع'))[0]);
    expect((await glyphsOf('कि')).at(-1)).toBe((await glyphsOf('क'))[0]);
    expect(await glyphsOf('🇯🇵')).toHaveLength(1);
  });

  it('breaks between words, in Thai too, and inside a word only if it must', async () => {
    expect(await wrapped('one two three', 4000)).toEqual(['one two', 'three']);
    expect(await wrapped('ภาษาไทยสวยงาม', 5000)).toEqual(['ภาษาไทย', 'สวยงาม']);
    expect(await wrapped('0000000', 2400)).toEqual(['0000', '000']);
    expect(await wrapped('אבג דהו', 2000)).toEqual(['גבא', 'והד']);
  });
});
