/** A complaint names an asset by its id, or by the address of its page. */
export function readAssetId(text: string): string | undefined {
  const typed = text.trim();
  return (/^([\w-]{1,64})$/.exec(typed) ?? /\/assets\/([\w-]{1,64})(?:[/?#]|$)/.exec(typed))?.[1];
}
