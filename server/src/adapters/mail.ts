import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  /** What the mail asks its reader to open. */
  link?: string;
}

export interface Mailer {
  /** The start-up line. It never holds a password. */
  readonly description: string;
  /** Whether mail reaches people, or only a folder. */
  readonly delivers: boolean;
  send(mail: Mail): Promise<void>;
}

const TIMEOUT_MS = 20_000;
const TIMEOUTS = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };

/** OpenSSL's words for a port that does not begin with TLS help nobody. */
function explain(cause: unknown): never {
  if (!/SSL routines.*wrong version number/.test(String(cause))) throw cause;
  throw new Error(
    'The mail server does not begin with TLS on this port. Begin SMTP_URL with smtp://, or use port 465.',
    { cause },
  );
}

/** Connects and signs in, and sends nothing. */
export async function verifySmtp(url: string): Promise<void> {
  await createTransport({ url, ...TIMEOUTS })
    .verify()
    .catch(explain);
}

export function smtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({ url, ...TIMEOUTS });
  return {
    description: `SMTP at ${new URL(url).host}, from ${from}`,
    delivers: true,
    async send({ to, subject, text, html }) {
      await transport.sendMail({ from, to: { name: '', address: to }, subject, text, html }).catch(explain);
    },
  };
}

/** Writes each mail as an .eml file, and prints its link for whoever runs the server. */
export function folderMailer(folder: string, from: string, print: (line: string) => void): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return {
    description: `written to ${folder}, with links printed here (set SMTP_URL to send it)`,
    delivers: false,
    async send({ to, subject, text, html, link }) {
      const { message } = await transport.sendMail({ from, to: { name: '', address: to }, subject, text, html });
      const file = join(folder, `${new Date().toISOString().replaceAll(':', '-')}-${randomUUID().slice(0, 8)}`);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(file, message);
      await rename(file, `${file}.eml`);
      print(`Mail to ${to}: ${subject.replace(/\p{Cc}/gu, ' ')}${link ? `\n  ${link}` : ''}`);
    },
  };
}
