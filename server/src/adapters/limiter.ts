import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

export interface Rate {
  name: string;
  attempts: number;
  perSeconds: number;
}

export interface Limiter {
  /** Counts an attempt. Resolves to the milliseconds to wait if it is over the rate, and to 0 if it may go on. */
  take(rate: Rate, key: string): Promise<number>;
  giveBack(rate: Rate, key: string): Promise<void>;
}

export const noLimiter: Limiter = { take: () => Promise.resolve(0), giveBack: () => Promise.resolve() };

/** Counts within one process. */
export function memoryLimiter(): Limiter {
  return limiterOf(({ attempts, perSeconds }) => new RateLimiterMemory({ points: attempts, duration: perSeconds }));
}

export function limiterOf(newCounter: (rate: Rate) => RateLimiterAbstract): Limiter {
  const counters = new Map<string, RateLimiterAbstract>();
  function counterFor(rate: Rate): RateLimiterAbstract {
    const counter = counters.get(rate.name) ?? newCounter(rate);
    counters.set(rate.name, counter);
    return counter;
  }

  return {
    async take(rate, key) {
      try {
        await counterFor(rate).consume(key);
        return 0;
      } catch (refusal) {
        if (refusal instanceof RateLimiterRes) return Math.max(refusal.msBeforeNext, 1);
        throw refusal;
      }
    },
    async giveBack(rate, key) {
      await counterFor(rate).reward(key);
    },
  };
}
