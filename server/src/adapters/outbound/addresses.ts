// Which addresses the server may connect to on a user's behalf. Pure.
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, number];

const LOOPBACK = ['127.0.0.0/8', '::1/128'];
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** `allowed` holds addresses, CIDR ranges and the word `loopback`, which are let through although they are private. */
export function addressGuard(allowed: readonly string[]): (address: string) => boolean {
  const ranges = allowed.flatMap((entry) => (entry === 'loopback' ? LOOPBACK : entry)).map(readRange);
  return (text) => {
    if (!ipaddr.isValid(text)) return false;
    const address = destinationOf(ipaddr.parse(text));
    return isPublic(address) || ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
  };
}

function readRange(entry: string): Range {
  if (entry.includes('/')) return ipaddr.parseCIDR(entry);
  const address = ipaddr.process(entry);
  return [address, address.kind() === 'ipv4' ? 32 : 128];
}

/** A mapped or NAT64 address reaches the IPv4 address in its last four bytes. */
function destinationOf(address: Address): Address {
  const isWrapped = address instanceof ipaddr.IPv6 && (address.isIPv4MappedAddress() || address.match(NAT64));
  return isWrapped ? ipaddr.fromByteArray(address.toByteArray().slice(-4)) : address;
}

/** The library calls whatever it has no name for unicast, such as `::7f00:1`, so IPv6 must also be in the global block. */
function isPublic(address: Address): boolean {
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}
