import { resolve } from 'node:path';
import { z } from 'zod';
import { findClamd } from './adapters/scanner/clamd';
import { isLoopback } from './platform/loopback';
import { findStrayNames } from './stray-settings';

const GIB = 1024 ** 3;

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be a URL such as ${example}` });
}

/** An unencoded /, ? or # in a password can make a piece of it the host, to be looked up and printed. */
function urlWithPassword(protocol: RegExp, example: string): z.ZodType<string, string> {
  const isEncoded = (value: string): boolean =>
    !/^\w+:\/\/([^/#]*#|[^/?]*[/?][^=]*@)/.test(value) && !/%(?![\da-f]{2})/i.test(value);
  return z
    .string()
    .refine(isEncoded, 'must have each /, ?, # and % of its password percent-encoded, such as %2F for /')
    .pipe(url(protocol, example));
}

function list<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[]> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
}

const origin = url(/^https?$/, 'https://licet.example.com')
  .refine((value) => !URL.canParse(value) || new URL(value).pathname === '/', 'must have no path')
  .transform((value) => new URL(value).origin);

/** Client secrets and tokens travel to it. */
const providerUrl = url(/^https?$/, 'https://login.example.com')
  .max(255, 'must be at most 255 characters long')
  .refine(
    (value) => !URL.canParse(value) || new URL(value).protocol === 'https:' || isLoopback(new URL(value).hostname),
    'must use https, unless it is on loopback',
  );

/** Settings that are of no use without each other. */
const SET_TOGETHER = [
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'],
  ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
  ['CHAIN_RPC_URL', 'CHAIN_PRIVATE_KEY'],
];

const networks = list(
  z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal('loopback')], {
    error: 'must be a list of addresses, ranges such as 10.0.0.0/8, or loopback',
  }),
);

const flag = z.stringbool({ error: 'must be true or false, or on or off' });

const environmentSchema = z.object({
  PORT: wholeNumber(0, 65535).default(4000),
  HOST: z.string().default('127.0.0.1'),
  LICET_DATA_DIR: z.string().default('./data'),
  LICET_PUBLIC_URL: origin.optional(),
  LICET_SECRET_KEY: z.string().min(32, 'must be at least 32 characters long').optional(),
  LICET_LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info', 'debug'], 'must be silent, error, warn, info or debug')
    .optional(),
  LICET_METRICS_PORT: wholeNumber(0, 65535).optional(),
  LICET_METRICS_HOST: z.string().default('127.0.0.1'),
  LICET_SHUTDOWN_SECONDS: wholeNumber(1, 3600).default(8),
  LICET_SHUTDOWN_DELAY_SECONDS: wholeNumber(0, 3600).default(0),
  LICET_MAX_UPLOAD_BYTES: wholeNumber(1, 1024 * GIB).default(5 * GIB),
  LICET_MAX_ACCOUNT_BYTES: wholeNumber(1, 1024 ** 2 * GIB).default(100e9),
  CLAMD_ADDRESS: z
    .string()
    .regex(/^(off|\/.+|[^/\s]+:\d{1,5})$/, 'must be host:port, the absolute path of a socket, or off')
    .optional(),
  LICET_ALLOW_UNSCANNED: flag.default(false),
  FFMPEG_PATH: z.string().optional(),
  LICET_MATCHING: flag.default(true),
  LICET_RATE_LIMITS: flag.default(true),
  LICET_TRUST_PROXY: z
    .union([wholeNumber(0, 10), networks], {
      error: 'must be the number of proxies in front of Licet, or a list of their addresses',
    })
    .default(0),
  LICET_CORS_ORIGINS: list(origin).default([]),
  LICET_OUTBOUND_ALLOW: networks.default([]),
  SMTP_URL: urlWithPassword(/^smtps?$/, 'smtps://user:password@mail.example.com').optional(),
  SMTP_FROM: z.string().includes('@', { error: 'must be an address such as Licet <licet@example.com>' }).optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_TEST_URL: providerUrl.optional(),
  OIDC_ISSUER: providerUrl.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_LABEL: z.string().trim().max(40, 'must be at most 40 characters long').default('single sign-on'),
  LICET_DEMO_PASSWORD: z.string().max(256, 'must be at most 256 characters long').optional(),
  LICET_DEMO_ALLOW_REMOTE: flag.default(false),
  DATABASE_URL: urlWithPassword(/^(mysql|mariadb)$/, 'mysql://user:password@host:3306/licet')
    .refine((value) => !URL.canParse(value) || new URL(value).pathname.length > 1, 'must name a database')
    .optional(),
  LICET_DATABASE_WAIT_SECONDS: wholeNumber(0, 3600).default(60),
  REDIS_URL: urlWithPassword(/^rediss?$/, 'redis://:password@host:6379/0')
    .refine(
      (value) => !URL.canParse(value) || /^(\/\d*)?$/.test(new URL(value).pathname),
      'must end in the number of a database, if anything',
    )
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, 'must be the name of a bucket, such as licet-files')
    .optional(),
  S3_ENDPOINT: url(/^https?$/, 'https://s3.example.com').optional(),
  S3_REGION: z
    .string()
    .regex(/^[a-z\d-]+$/i, 'must be a region such as eu-west-1')
    .default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PATH_STYLE: flag.default(false),
  S3_PREFIX: z
    .string()
    .regex(/^\/?([\w-][\w.-]*\/)*[\w-][\w.-]*\/?$/, 'must be a folder such as licet/production')
    .transform((folder) => folder.replace(/^\/|\/$/g, ''))
    .optional(),
  CHAIN_RPC_URL: url(/^https?$/, 'https://rpc.example.com').optional(),
  CHAIN_PRIVATE_KEY: z
    .string()
    .regex(/^(0x)?[\da-fA-F]{64}$/, 'must be a private key of 64 hexadecimal digits')
    .optional(),
  CHAIN_EXPLORER_URL: url(/^https?$/, 'https://explorer.example.com').optional(),
  CHAIN_CONFIRMATIONS: wholeNumber(1, 1000).optional(),
  CHAIN_MAX_FEE_GWEI: z
    .string()
    .regex(/^(?=.*[1-9])\d{1,9}(\.\d{1,9})?$/, 'must be a number above 0, such as 500 or 0.5')
    .optional(),
});

export const SETTING_NAMES: readonly string[] = Object.keys(environmentSchema.shape);

/** The environment's settings under their own names, so that code, errors and docs all use one name for each. */
export type Config = z.infer<typeof environmentSchema> & {
  demo: boolean;
  /** About variables that look like settings, and that nothing reads. */
  warnings: string[];
};

export type Environment = Record<string, string | undefined>;

/** Throws one error that names every setting that is wrong. It never repeats a value, which may be a secret. */
export function readConfig(environment: Environment, demo: boolean): Config {
  // An empty value, as Compose leaves for an unset variable, means "not set".
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const parsed = environmentSchema.safeParse(given);
  const faults = new Set(parsed.error?.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`));
  for (const names of SET_TOGETHER) {
    const first = names.find((name) => name in given);
    for (const name of names) if (first && !(name in given)) faults.add(`${name} must be set, because ${first} is.`);
  }
  // Files would otherwise go to this machine's disk without a word.
  if ('S3_ENDPOINT' in given && !('S3_BUCKET' in given || 'S3_ACCESS_KEY_ID' in given)) {
    faults.add('S3_BUCKET must be set, because S3_ENDPOINT is.');
  }
  const stray = findStrayNames(given, SETTING_NAMES);
  for (const fault of stray.faults) faults.add(fault);
  if (!parsed.success || faults.size > 0) throw new Error([...faults].join('\n'));
  return { ...parsed.data, LICET_DATA_DIR: resolve(parsed.data.LICET_DATA_DIR), demo, warnings: stray.warnings };
}

/** Looks for a clamd on this machine, unless the settings name one or say `off`. */
export async function withScannerFound(config: Config): Promise<Config> {
  return { ...config, CLAMD_ADDRESS: config.CLAMD_ADDRESS ?? (await findClamd()) };
}

export function scannerAddress({ CLAMD_ADDRESS }: Config): string | undefined {
  return CLAMD_ADDRESS === 'off' ? undefined : CLAMD_ADDRESS;
}

/** Refuses the set-ups that are unsafe unless they were asked for. */
export function assertSafeToServe(config: Config): void {
  if (config.demo && !isLoopback(config.HOST) && !config.LICET_DEMO_ALLOW_REMOTE) {
    throw new Error(
      `The demo has well-known accounts, so it listens on loopback only. To serve it on ${config.HOST}, set LICET_DEMO_ALLOW_REMOTE=true.`,
    );
  }
  if (!config.demo && !scannerAddress(config) && !config.LICET_ALLOW_UNSCANNED) {
    throw new Error(
      'Uploads would not be scanned for malware. Set CLAMD_ADDRESS, or to run like that, set LICET_ALLOW_UNSCANNED=true.',
    );
  }
}
