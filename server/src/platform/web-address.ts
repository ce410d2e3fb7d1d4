/** The address in its normal form, or undefined unless it is http or https. Without a scheme it is taken as http. */
export function readWebAddress(typed: string): string | undefined {
  const text = typed.trim();
  // "example.com:8080" has a port, not a scheme.
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text);
  const address = hasScheme ? text : `http://${text}`;
  if (!URL.canParse(address)) return undefined;
  const { protocol, href } = new URL(address);
  return ['http:', 'https:'].includes(protocol) && href.length <= 2100 ? href : undefined;
}
