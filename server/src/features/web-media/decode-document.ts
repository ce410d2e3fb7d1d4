import { isUtf8 } from 'node:buffer';
import sniffEncoding from 'html-encoding-sniffer';
import iconv from 'iconv-lite';

const XML_DECLARATION = /^<\?xml[^>]*encoding=["'](?!utf-16)([\w-]+)/i;

/** The text of a page, a feed or a sitemap, by its byte-order mark, its Content-Type or its own declaration. */
export function decodeDocument(bytes: Buffer, contentType: string = ''): string {
  const label =
    /charset\s*=\s*["']?([\w-]+)/i.exec(contentType) ?? XML_DECLARATION.exec(bytes.toString('latin1', 0, 200));
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel: label?.[1],
    defaultEncoding: isUtf8(bytes) ? 'UTF-8' : 'windows-1252',
  });
  return iconv.decode(bytes, iconv.encodingExists(encoding) ? encoding : 'utf8');
}
