import sharp from 'sharp';
import { expect, it } from 'vitest';
import { readCaptions } from './captions';

const blank = () => sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } });
const sized = (bytes: Buffer, extra = 0) => [Buffer.from([(bytes.length + extra) >> 8, bytes.length + extra]), bytes];

const xmp = (properties: string) => `<x:xmpmeta xmlns:x="adobe:ns:meta/">
  <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
    <rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/"
      photoshop:Credit="Atelier Zoë">${properties}</rdf:Description>
  </rdf:RDF></x:xmpmeta>`;

async function withIptc(encoding: 'utf8' | 'latin1', fields: [number, string][]) {
  const records = fields.flatMap(([id, text]) => [Buffer.from([0x1c, 2, id]), ...sized(Buffer.from(text, encoding))]);
  const block = Buffer.concat([Buffer.from('Photoshop 3.0\x008BIM\x04\x04\0\0\0\0'), ...sized(Buffer.concat(records))]);
  const jpeg = await blank().jpeg().toBuffer();
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xed]), ...sized(block, 2), jpeg.subarray(2)]);
}

it.each(['jpeg', 'png', 'webp', 'tiff'] as const)('reads XMP in a %s, in its default language', async (format) => {
  const properties = `
    <dc:title><rdf:Alt><rdf:li xml:lang="de">Nacht</rdf:li><rdf:li xml:lang="x-default">夜景 &amp; café</rdf:li></rdf:Alt></dc:title>
    <dc:subject><rdf:Bag><rdf:li>Fox</rdf:li><rdf:li>fox</rdf:li><rdf:li>🦊</rdf:li></rdf:Bag></dc:subject>`;
  const picture = await blank().withXmp(xmp(properties)).toFormat(format).toBuffer();
  expect(await readCaptions(picture)).toEqual({ title: '夜景 & café', labels: ['Fox', '🦊'], credit: 'Atelier Zoë' });
});

it.each(['utf8', 'latin1'] as const)('reads IPTC in %s, cut to what an asset takes', async (encoding) => {
  const picture = await withIptc(encoding, [
    [5, 'Café\0at dusk'],
    [120, 'é'.repeat(400)],
    [25, 'château'],
    [25, 'a keyword that runs on and on'],
    [110, 'Atelier Zoë'],
  ]);
  expect(await readCaptions(picture)).toEqual({
    title: 'Café at dusk',
    description: 'é'.repeat(300),
    labels: ['château', 'a keyword that runs'],
    credit: 'Atelier Zoë',
  });
});

it('finds nothing in a bare picture, or in what is no picture', async () => {
  for (const bytes of [await blank().png().toBuffer(), Buffer.from('Notes')]) {
    expect(await readCaptions(bytes)).toEqual({ labels: [] });
  }
});
