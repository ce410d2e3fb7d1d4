import { setImmediate as nextTurn } from 'node:timers/promises';
import { Parser } from 'htmlparser2';
import { oneLine, truncate } from '../../platform/text';
import { decodeDocument } from './decode-document';
import { type Attributes, largestOf, type Shown, sourcesOf } from './sources';

const CHUNK = 16_384;
/** The parser's work for each tag grows with the depth. Browsers stop nesting at about 500. */
const DEEPEST = 2000;
const MOST_NOTED = 5000;
/** Every relative address repeats the base, so a huge one would fill the memory. */
const LONGEST_BASE = 2000;
const TITLE_LENGTH = 200;
const DECORATION = /logo|icon|avatar|spinner|emoji|badge|captcha/i;

export interface Page {
  title: string;
  /** The likeliest first. Each has its addresses in the order in which to try them. */
  media: Shown[];
  hasPasswordField: boolean;
  hasScripts: boolean;
  /** Where a `<meta http-equiv="refresh">` sends the browser. */
  refreshesTo: string | undefined;
}

export async function readPage(bytes: Buffer, url: string, contentType: string = ''): Promise<Page> {
  const notes = new Notes();
  const parser = new Parser(notes);
  const html = decodeDocument(bytes, contentType);
  for (let at = 0; at < html.length && notes.depth < DEEPEST; at += CHUNK) {
    parser.write(html.slice(at, at + CHUNK));
    // Other requests are served meanwhile.
    await nextTurn();
  }
  parser.end();

  const base = resolve(notes.base ?? '', url) ?? url;
  const seen = new Set<string>();
  const media = [...notes.announced, ...notes.shown]
    .sort((a, b) => Number(a.isDecoration) - Number(b.isDecoration))
    .flatMap((shown) => {
      const urls = [...new Set(shown.urls.flatMap((source) => resolve(source, base) ?? []))];
      const [first] = urls;
      if (!first || seen.has(first)) return [];
      seen.add(first);
      return { ...shown, urls };
    });
  const title = notes.title.trim() || notes.socialTitle;
  return {
    title: truncate(oneLine(title), TITLE_LENGTH),
    media,
    hasPasswordField: notes.hasPasswordField,
    hasScripts: notes.hasScripts,
    refreshesTo: notes.refresh && resolve(notes.refresh, base),
  };
}

function resolve(source: string, base: string): string | undefined {
  const url = URL.parse(source, base);
  if (!url) return undefined;
  url.hash = '';
  return ['http:', 'https:', 'data:'].includes(url.protocol) ? url.href : undefined;
}

/** What the parser's events tell of a page. */
class Notes {
  depth = 0;
  title = '';
  socialTitle = '';
  base: string | undefined;
  refresh: string | undefined;
  hasPasswordField = false;
  hasScripts = false;
  readonly announced: Shown[] = [];
  readonly shown: Shown[] = [];
  private titleState: 'before' | 'inside' | 'after' = 'before';
  /** The sources of the open `picture`, `video` or `audio`, which are one medium in several forms. */
  private forms: string[] | undefined;

  onopentag(name: string, attributes: Attributes): void {
    this.depth++;
    if (name === 'title' && this.titleState === 'before') this.titleState = 'inside';
    // A drawing's title is not the page's.
    if (name === 'svg') this.titleState = 'after';
    if (name === 'base' && (attributes.href?.length ?? 0) <= LONGEST_BASE) this.base ??= attributes.href;
    if (name === 'script') this.hasScripts = true;
    if (name === 'input' && attributes.type?.toLowerCase() === 'password') this.hasPasswordField = true;
    if (name === 'meta') this.noteMeta(attributes);
    if (name === 'link' && attributes.rel === 'image_src') this.note(this.announced, [attributes.href]);
    if (name === 'picture') this.forms = [];
    if (name === 'source') this.forms?.push(...sourcesOf(attributes));
    if (name === 'video' || name === 'audio') {
      this.note(this.shown, [attributes.poster, attributes['data-poster']]);
      this.forms = sourcesOf(attributes);
    }
    if (name === 'img') {
      const forms = this.forms?.splice(0) ?? [];
      this.note(this.shown, [...sourcesOf(attributes), ...forms], [attributes.class, attributes.alt].join(' '));
    }
    const background = /url\(\s*["']?([^"')\s]+)/i.exec(attributes.style ?? '')?.[1];
    if (background) this.note(this.shown, [background]);
    if (name === 'link' && attributes.imagesrcset) this.note(this.shown, [largestOf(attributes.imagesrcset)]);
  }

  ontext(text: string): void {
    if (this.titleState === 'inside' && this.title.length < CHUNK) this.title += text;
  }

  onclosetag(name: string): void {
    this.depth--;
    if (name === 'title') this.titleState = 'after';
    if (!['picture', 'video', 'audio'].includes(name)) return;
    this.note(this.shown, this.forms ?? []);
    this.forms = undefined;
  }

  private noteMeta({ property, name, content = '', 'http-equiv': header }: Attributes): void {
    const key = (property ?? name ?? '').toLowerCase();
    if (key === 'og:title') this.socialTitle ||= content;
    if (/^(og:(image|video|audio)(:url|:secure_url)?|twitter:(image(:src)?|player:stream))$/.test(key)) {
      this.note(this.announced, [content]);
    }
    if (header?.toLowerCase() === 'refresh') this.refresh ??= /url\s*=\s*["']?([^"']+)/i.exec(content)?.[1];
  }

  private note(list: Shown[], sources: (string | undefined)[], description: string = ''): void {
    const urls = sources.flatMap((source) => source?.trim() || []).slice(0, 3);
    const [first] = urls;
    if (!first || list.length >= MOST_NOTED) return;
    const name = first.startsWith('data:') ? '' : first.slice(first.lastIndexOf('/') + 1);
    list.push({ urls, isDecoration: DECORATION.test(`${name} ${description}`) });
  }
}
