import ExifReader from 'exifreader';
import sharp from 'sharp';
import { z } from 'zod';
import { MAX_LABEL_LENGTH, MAX_LABELS } from '../../../../../../common/asset-rules';
import type { Schema } from '../../../../platform/api';

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

const described = z.object({ description: z.string() });
const item = described.extend({ attributes: z.object({ lang: z.string().optional() }).optional() });

/** A tag is one text, repeated texts (IPTC), or a list in which the default language should lead (XMP). */
const tagSchema = z.union([
  z
    .object({ value: z.array(item).min(1) })
    .transform(({ value }) => [...value.filter(({ attributes }) => attributes?.lang === 'x-default'), ...value]),
  z.array(described),
  described.transform((tag) => [tag]),
]);

/** What a photo editor wrote into a picture, cut to what an asset takes. XMP is newer than IPTC, and wins. */
export async function readCaptions(picture: Buffer): Promise<Schema<'EmbeddedMetadata'>> {
  const { iptc, ...found } = tagsOf(picture);
  const xmp = Object.keys(found.xmp).length > 0 ? found.xmp : await packedXmpOf(picture);
  const first = (length: number, ...tags: unknown[]): string | undefined => {
    const [text] = tags.flatMap(textsOf);
    return text && cut(text, length);
  };
  const keywords = [textsOf(xmp.subject), textsOf(iptc.Keywords)].find((texts) => texts.length > 0) ?? [];
  const labels = new Map<string, string>();
  for (const keyword of keywords.flatMap((text) => text.split(/[,;]/)).slice(0, 1000)) {
    const label = cut(keyword.trim(), 100, MAX_LABEL_LENGTH);
    if (label && !labels.has(label.toLowerCase())) labels.set(label.toLowerCase(), label);
  }
  return {
    title: first(200, xmp.title, iptc['Object Name'], xmp.Headline, iptc.Headline),
    description: first(300, xmp.description, iptc['Caption/Abstract']),
    labels: [...labels.values()].slice(0, MAX_LABELS),
    credit: first(300, xmp.Credit, iptc.Credit, xmp.creator, iptc['By-line']),
  };
}

/** sharp also finds XMP that a PNG holds compressed, or in another kind of chunk than the standard one. */
async function packedXmpOf(picture: Buffer): Promise<Record<string, unknown>> {
  const metadata = await sharp(picture)
    .metadata()
    .catch(() => undefined);
  const body = metadata?.xmp?.toString().replace(/<\?xpacket[^<>]*>/g, '');
  return body ? tagsOf(Buffer.from(`<?xpacket begin=""?>${body}<?xpacket end="w"?>`)).xmp : {};
}

function tagsOf(picture: Buffer): Record<'xmp' | 'iptc', Record<string, unknown>> {
  try {
    const { xmp, iptc } = ExifReader.load(picture, { expanded: true, includeTags: { xmp: true, iptc: true } });
    return { xmp: { ...xmp }, iptc: { ...iptc } };
  } catch {
    // Whether the file is a good picture is for the pipeline to say.
    return { xmp: {}, iptc: {} };
  }
}

function textsOf(tag: unknown): string[] {
  return (tagSchema.safeParse(tag).data ?? [])
    .map(({ description }) => description.slice(0, 5000).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' '))
    .map((text) => text.normalize('NFC').trim())
    .filter(Boolean);
}

/** Never through the middle of a character. */
function cut(text: string, length: number, characters: number = length): string {
  let kept = '';
  for (const { segment } of [...graphemes.segment(text.slice(0, length + 20))].slice(0, characters)) {
    if (kept.length + segment.length > length) break;
    kept += segment;
  }
  return kept.trimEnd();
}
