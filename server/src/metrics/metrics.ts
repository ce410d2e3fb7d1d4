import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { version } from '../platform/package-info';
import type { Services } from '../platform/services';
import { readGauges } from './gauges';

export interface Metrics {
  contentType: string;
  /** Both labels come from short fixed lists, never from what a caller sent. */
  countRequest: (operation: string, status: string, seconds: number) => void;
  scrape(services: Services): Promise<string>;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 20 });
  new Gauge({ name: 'licet_info', help: 'The release.', labelNames: ['version'], registers }).set({ version }, 1);
  const requests = new Counter({
    name: 'licet_requests_total',
    help: 'Requests that have ended.',
    labelNames: ['operation', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'licet_request_duration_seconds',
    help: 'The time from the start of a request to the end of its answer.',
    labelNames: ['operation'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers,
  });

  return {
    contentType: registry.contentType,
    countRequest(operation, status, seconds): void {
      requests.inc({ operation, status });
      durations.observe({ operation }, seconds);
    },
    scrape: async (services) => Registry.merge([registry, await readGauges(services)]).metrics(),
  };
}
