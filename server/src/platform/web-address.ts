const MAX_LENGTH = 2100;

/** Not a file path or an email address. "example.com:8080" has a port, but "tel:5550" has a scheme. */
const STARTS_WITH_HOST = /^(\/\/)?((localhost|[^./\\?#@:]+\.[^/\\?#@:]+):\d+|[^./\\?#@:][^/\\?#@:]*)([/?#]|$)/i;

/** The address in its normal form, or undefined unless it is http or https. Without a scheme it is taken as http. */
export function readWebAddress(typed: string): string | undefined {
  const text = typed.trim();
  // The URL parser would drop a line break, joining two pasted addresses into one.
  if (/\p{Cc}/u.test(text)) return undefined;
  const address = STARTS_WITH_HOST.test(text) ? `http://${text}` : text;
  if (!/^https?:/i.test(address)) return undefined;
  try {
    const { href } = new URL(address);
    return href.length <= MAX_LENGTH ? href : undefined;
  } catch {
    return undefined;
  }
}
