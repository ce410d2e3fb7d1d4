// What a transaction offers for each unit of gas, in wei. Pure.
import { Transaction } from 'ethers';

export interface Fees {
  /** The most that it pays: the gas price, on a chain without EIP-1559. */
  max: bigint;
  /** Null on such a chain. */
  tip: bigint | null;
}

/** `max` leaves room for the base fee to rise. `going` is what the next block costs. */
export interface Market extends Fees {
  going: bigint;
}

/** Nodes replace a transaction only if both of its fees rise by a tenth; some want an eighth. */
const LEAST_RAISE_PER_MILLE = 1125n;
const RAISE_PER_MILLE = 1250n;

const least = (one: bigint, other: bigint): bigint => (one < other ? one : other);
const most = (one: bigint, other: bigint): bigint => (one > other ? one : other);
const raise = (fee: bigint, perMille: bigint): bigint => (fee * perMille) / 1000n + 1n;

export function feesOf(raw: string): Fees {
  const { maxFeePerGas, maxPriorityFeePerGas, gasPrice } = Transaction.from(raw);
  return { max: maxFeePerGas ?? gasPrice ?? 0n, tip: maxPriorityFeePerGas };
}

export function withinCap({ max, tip }: Fees, cap: bigint): Fees {
  const capped = least(max, cap);
  return { max: capped, tip: tip === null ? null : least(tip, capped) };
}

export function isOutbid({ max, tip }: Fees, market: Market): boolean {
  return max < market.going || (tip !== null && tip < (market.tip ?? 0n));
}

/** Undefined if the cap leaves no room for a raise that nodes would take. */
export function raisedFees(offered: Fees, market: Market, cap: bigint): Fees | undefined {
  if (raise(offered.max, LEAST_RAISE_PER_MILLE) > cap) return undefined;
  const max = most(raise(offered.max, RAISE_PER_MILLE), market.max);
  const tip = offered.tip === null ? null : most(raise(offered.tip, RAISE_PER_MILLE), market.tip ?? 0n);
  return withinCap({ max, tip }, cap);
}
