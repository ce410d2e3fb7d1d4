/** Errors quote what they failed on: a database's holds the statement with its values, a mail server's the recipient. */
export function withoutPersonalData(cause: string): string {
  return cause
    .replace(/^(?:select|insert|update|delete) (?:.* - |.*$)/is, 'Database error: ')
    .replace(/Duplicate entry '.*' for key/s, 'Duplicate entry for key')
    .replace(/[^\s<>"@]+@[^\s<>"@]+/g, '[address]');
}
