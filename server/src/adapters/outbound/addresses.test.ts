// Only the predicate is called here: nothing connects to any of these.
import { expect, test } from 'vitest';
import { addressGuard } from './addresses';

const PRIVATE = `
  0.0.0.0 0.1.2.3 127.0.0.1 127.255.0.9 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.0.1 100.64.0.1
  192.0.0.8 192.0.2.1 198.18.0.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
  :: ::1 fe80::1 fe80::1%eth0 fec0::1 fc00::1 fd12::1 ff02::1 2001:db8::1 100::1
  ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 ::ffff:0:7f00:1 64:ff9b::7f00:1 64:ff9b:1::a00:1 2002:7f00:1:: 2001::7f00:1
  nonsense`;

test.each(PRIVATE.trim().split(/\s+/))('%s is refused', (address) => {
  expect(addressGuard([])(address)).toBe(false);
});

test.each(['11.0.0.1', '172.32.0.1', '100.128.0.1', '2a00::1', '::ffff:11.0.0.1', '64:ff9b::b00:1'])(
  '%s is public',
  (address) => expect(addressGuard([])(address)).toBe(true),
);

test('the operator allows what they list, and no more', () => {
  const mayReach = addressGuard(['10.1.0.0/16', '192.168.0.7', 'fd00::/8', 'loopback']);
  const allowed = ['10.1.2.3', '::ffff:10.1.2.3', '192.168.0.7', 'fd00::5', '127.0.0.2', '::1'];
  expect([...allowed, '10.2.0.1', '192.168.0.8', 'fc00::1', '169.254.0.1'].filter(mayReach)).toEqual(allowed);
});
