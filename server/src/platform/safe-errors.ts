// Errors carry what they failed on: a statement with its values, a request with its headers, a URL with its key.
import { unescape } from 'node:querystring';
import type { LoggerOptions } from 'pino';
import { errorCode } from './error-code';

const MOST_CAUSES = 5;
/** Hiding anything shorter would garble ordinary words. */
const SHORTEST_SECRET = 8;

const SECRET_SETTINGS = /^(LICET|CHAIN|S3|GOOGLE|OIDC)_.*(SECRET|PASSWORD|PRIVATE_KEY)/;
const URL_SETTINGS = ['DATABASE_URL', 'REDIS_URL', 'SMTP_URL', 'S3_ENDPOINT', 'CHAIN_RPC_URL'];

/** An error's message, without a database's statement or the value that it quotes. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const message = 'sqlMessage' in error && typeof error.sqlMessage === 'string' ? error.sqlMessage : error.message;
  return (message || errorCode(error) || error.name)
    .replace(/^(?:select|insert|update|delete) .* - /s, '')
    .replace(/(Duplicate entry|value:|to use near) '.*'(?= for | at line )/s, "$1 '…'");
}

/** The message and stack of an error and of its causes. Its other fields are left out. */
export function traceOf(error: unknown): string {
  const traces: string[] = [];
  for (let cause = error; cause instanceof Error && traces.length < MOST_CAUSES; cause = cause.cause) {
    const frames = (cause.stack ?? '').replace(cause.message, '').match(/\n {4}at .*/g) ?? [];
    traces.push(`${cause.name}: ${reasonOf(cause)}${frames.join('')}`);
  }
  return traces.join('\ncaused by ') || reasonOf(error);
}

/** How the log writes the fields that hold another program's words. */
export function safeSerializers(settings: Record<string, unknown>): LoggerOptions['serializers'] {
  const hide = secretHider(settings);
  return {
    reason: (reason: unknown) => hide(String(reason)),
    err: (error: unknown) => ({
      type: error instanceof Error ? error.constructor.name : typeof error,
      code: errorCode(error) || undefined,
      message: hide(reasonOf(error)),
      stack: hide(traceOf(error)),
    }),
  };
}

/** Takes the settings' secrets out of a text, in case another program has quoted one. */
export function secretHider(settings: Record<string, unknown>): (text: string) => string {
  const secrets = Object.entries(settings).flatMap(([name, value]) => {
    if (typeof value !== 'string') return [];
    if (URL_SETTINGS.includes(name)) return secretsOfUrl(name, value);
    return SECRET_SETTINGS.test(name) ? [value, value.replace(/^0x/, '')] : [];
  });
  const spellings = new Set(secrets.flatMap((secret) => [JSON.stringify(secret).slice(1, -1), secret]));
  const hidden = [...spellings].filter(({ length }) => length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length);
  return (text) => hidden.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
}

function secretsOfUrl(name: string, value: string): string[] {
  if (!URL.canParse(value)) return [value];
  const { password, pathname, searchParams } = new URL(value);
  // Providers of chain nodes put their API key into the path or the query, and keys are longer than words.
  const keys = name === 'CHAIN_RPC_URL' ? [...pathname.split('/'), ...searchParams.values()] : [];

  return [password, unescape(password), ...keys.filter(({ length }) => length >= 16)];
}
