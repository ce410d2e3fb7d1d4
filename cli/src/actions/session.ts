import { LicetError, type Credentials, type CurrentUser, type Licet, type Session } from '@licet/sdk';
import { describeCaller } from '../caller';
import { connect, connectWithProfile, parseOrigin, saveSession } from '../connect';
import { CliError } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { details, print, printable, remark } from '../output';
import { deleteProfile, profileFile, readProfile, withProfileLock, writeProfile } from '../profile';
import { ask, readSecretFromStdin } from '../prompts';

interface LoginOptions extends GlobalOptions {
  email?: string;
  passwordStdin?: boolean;
  code?: string;
}

export async function login(options: LoginOptions): Promise<void> {
  const file = profileFile(options.profile);
  const known = options.url || (await readProfile(file))?.url;
  const url = parseOrigin(known ?? (await ask('Server: ', "Give the server's address with --url or LICET_URL.")));
  const email = options.email ?? (await ask('Email: ', 'Give your address with --email.'));
  const password = options.passwordStdin
    ? await readSecretFromStdin()
    : await ask('Password: ', 'Pipe the password in, and add --password-stdin.', { hidden: true });
  if (!password) throw new CliError('The password is empty.', 'usage');

  const { user } = await saveSession(file, { url }, (licet) => signIn(licet, { email, password, code: options.code }));
  print(options, user, () => printable(`Signed in to ${url} as ${user.email}, for ${user.account.displayName}.`));
  if (!user.claims.role) remark(printable(admissionAdvice(user, url)));
  if (process.env.LICET_TOKEN) remark('LICET_TOKEN is set, and is used instead of this login until you unset it.');
}

function admissionAdvice({ email, emailVerified, onWaitlist }: CurrentUser, url: string): string {
  if (!emailVerified)
    return `Verify your address first: follow the link mailed to ${email}, or get a new one at ${url}/verify.`;
  if (onWaitlist) return 'You are on the waitlist. You will get a mail when there is a seat for you.';
  return `Every seat is taken. Ask for an invite, or join the waitlist at ${url}/waitlist.`;
}

async function signIn(licet: Licet, credentials: Credentials): Promise<Session> {
  try {
    return await licet.auth.login(credentials);
  } catch (error) {
    if (!(error instanceof LicetError && error.code === 'code-required')) throw error;
  }
  const code = await ask(
    'Authenticator or recovery code: ',
    'Two-step sign-in is on. Give a code in LICET_LOGIN_CODE, or with --code.',
  );
  if (!code.trim()) throw new CliError('The code is empty.', 'usage');
  return licet.auth.login({ ...credentials, code });
}

export async function logout(options: GlobalOptions): Promise<void> {
  const file = profileFile(options.profile);
  const profile = await readProfile(file);
  if (!profile) {
    print(options, { signedOut: false }, () => 'You were not signed in.');
    return;
  }
  try {
    await connectWithProfile(file, profile).auth.logout();
  } catch (error) {
    if (!(error instanceof LicetError)) throw error;
    // A 401 means that the login had ended already.
    if (error.status !== 401) remark(`${error.message} The login is removed here, but the server was not told.`);
  }
  await deleteProfile(file);
  print(options, { signedOut: true }, () => printable(`Signed out of ${profile.url}.`));
}

export async function switchAccount(wanted: 'organization' | 'personal', options: GlobalOptions): Promise<void> {
  if (process.env.LICET_TOKEN?.trim()) {
    throw new CliError('LICET_TOKEN is for one account. Unset it to use the saved login.', 'usage');
  }
  const licet = await connect(options);
  const { uid, membership } = await licet.account.get();
  const accountId = wanted === 'personal' ? uid : membership?.organization.id;
  if (!accountId) throw new CliError('You are in no organization. Create one under Settings, or ask for an invite.');
  const { accessToken, user } = await licet.auth.switchAccount({ accountId });
  const file = profileFile(options.profile);
  await withProfileLock(file, async () => {
    const profile = await readProfile(file);
    if (profile) await writeProfile(file, { ...profile, accessToken });
  });
  print(options, user, () => printable(`Acting as ${user.account.displayName}.`));
}

export async function whoami(options: GlobalOptions): Promise<void> {
  const caller = await describeCaller(await connect(options));
  const { displayName, type, id } = caller.account;
  const acting = { 'Acting as': `${displayName} (${type}, ${id})` };
  print(options, caller, () =>
    details(
      'scopes' in caller
        ? { 'API key': caller.name, ...acting, Scopes: caller.scopes.join(', '), Expires: caller.expiresAt ?? 'never' }
        : { Name: caller.displayName, Email: caller.email, ...acting, Role: caller.membership?.role },
    ),
  );
}
