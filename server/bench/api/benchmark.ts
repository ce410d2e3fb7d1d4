import type { Benchmark } from '../figures';
import { measureGrowth } from './growth';
import { withMarketplace } from './marketplace';
import { measureMixedLoad } from './mixed-load';
import { measureReads } from './reads';

export const apiBenchmark: Benchmark = ({ scale }) =>
  withMarketplace(scale, async (market) => [
    ...(await measureReads(market, scale)),
    ...(await measureGrowth(market, scale)),
  ]);

export const mixedLoadBenchmark: Benchmark = ({ scale }) =>
  withMarketplace(scale, (market) => measureMixedLoad(market, scale));
