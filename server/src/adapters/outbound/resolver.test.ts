import { expect, onTestFinished, test, vi } from 'vitest';

const dns = vi.hoisted(() => ({ resolve4: vi.fn(), resolve6: vi.fn(), lookup: vi.fn() }));
vi.mock('node:dns/promises', () => ({
  lookup: dns.lookup,
  Resolver: class {
    resolve4 = dns.resolve4;
    resolve6 = dns.resolve6;
  },
}));

const failure = (code: string) => Object.assign(new Error(code), { code });

test('the system is asked only when DNS has promptly said that it knows nothing', async () => {
  // The files of a process share their modules, and only this one is to get the faked DNS.
  vi.resetModules();
  onTestFinished(() => void vi.resetModules());
  const { systemResolver } = await import('./resolver');
  dns.lookup.mockResolvedValue([{ address: '127.0.0.9' }]);
  dns.resolve6.mockRejectedValue(failure('ENODATA'));

  dns.resolve4.mockResolvedValueOnce(['127.0.0.1']);
  expect(await systemResolver('known.test')).toEqual(['127.0.0.1']);
  dns.resolve4.mockRejectedValueOnce(failure('ETIMEOUT'));
  expect(await systemResolver('silent.test')).toEqual([]);
  expect(dns.lookup).not.toHaveBeenCalled();

  dns.resolve4.mockRejectedValueOnce(failure('ENOTFOUND'));
  expect(await systemResolver('in-hosts-file.test')).toEqual(['127.0.0.9']);
});
