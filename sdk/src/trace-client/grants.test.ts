import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { expect, it } from 'vitest';
import { type VerifyGrantOptions, verifyGrant } from '../trace';

const DAY = 86_400_000;
const issuedAt = Date.parse('2027-03-01T00:00:00Z');
const [ours, theirs] = [await generateKeyPair('EdDSA'), await generateKeyPair('EdDSA')];
const { x = '' } = await exportJWK(ours.publicKey);
const keys = { keys: [{ kid: 'k1', kty: 'OKP', crv: 'Ed25519', x, alg: 'EdDSA', use: 'sig' }] };

function sign(claims = {}, header = {}, key = ours.privateKey) {
  const usual = { aud: 'project', sub: 'asset', licenseId: 'license', level: 'evaluation', environment: 'Build' };
  return new SignJWT({ ...usual, iat: issuedAt / 1000, exp: (issuedAt + 7 * DAY) / 1000, ...claims })
    .setProtectedHeader({ alg: 'EdDSA', typ: 'licet-grant+jwt', kid: 'k1', ...header })
    .sign(key);
}

const after = (ms: number) => ({ now: new Date(issuedAt + ms) });
const check = (grant: string | undefined, options: Partial<VerifyGrantOptions> = {}) =>
  verifyGrant(grant, { keys, projectId: 'project', assetId: 'asset', ...after(0), ...options });
const grant = await sign();

it('accepts a grant until its last moment, and on a clock that is some hours slow', async () => {
  for (const time of [-DAY / 2, 7 * DAY - 1]) {
    expect(await check(grant, after(time))).toEqual({
      valid: true,
      level: 'evaluation',
      licenseId: 'license',
      environment: 'Build',
      expiresAt: '2027-03-08T00:00:00.000Z',
    });
  }
});

it('accepts a grant as it is read from a file', async () => {
  expect(await check(`\uFEFF${grant}\r\n`)).toMatchObject({ valid: true });
});

const [header, payload, signature] = grant.split('.');
const raised = (await sign({ level: 'production' })).split('.')[1];
const unsigned = Buffer.from('{"alg":"none","typ":"licet-grant+jwt","kid":"k1"}').toString('base64url');

it.each<[string, string | undefined, Partial<VerifyGrantOptions>?]>([
  ['expired', grant, after(7 * DAY)],
  ['expired', grant, after(NaN)],
  ['not-yet-valid', grant, after(-2 * DAY)],
  ['wrong-project', grant, { projectId: 'other' }],
  ['wrong-asset', grant, { assetId: 'other' }],
  ['evaluation-only', grant, { minimumLevel: 'production' }],
  ['unknown-key', grant, { keys: { keys: [] } }],
  ['bad-signature', `${header}.${raised}.${signature}`],
  ['bad-signature', await sign({}, {}, theirs.privateKey)],
  ['malformed', await sign({}, { typ: 'JWT' })],
  ['malformed', await sign({ exp: undefined })],
  ['malformed', `${unsigned}.${payload}.${signature}`],
  ['malformed', `a.${payload}.${signature}`],
  ['malformed', grant.slice(0, -1)],
  ['malformed', undefined],
])('refuses a grant as %s (%#)', async (reason, refused, options) => {
  expect(await check(refused, options)).toEqual({ valid: false, reason });
});
