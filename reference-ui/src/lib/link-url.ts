/** A colon before a port number does not end a scheme. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;

/** The web address that the text stands for, if any. A missing scheme means http. */
export function readLinkUrl(text: string): string | undefined {
  const trimmed = text.trim();
  const url = SCHEME.test(trimmed) ? trimmed : `http://${trimmed}`;
  return /^https?:\/\/[^\s/]+(?:\/|$)/i.test(url) && URL.canParse(url) ? url : undefined;
}

export const linkRules = {
  validate: (text: string): string | true => readLinkUrl(text) !== undefined || 'Enter an http or https address',
};
