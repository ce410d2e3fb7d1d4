import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { Config } from '../config';
import { isReady, NO_DATABASE } from '../features/system/health';
import type { Metrics } from '../metrics/metrics';
import type { Services } from '../platform/services';
import { bind } from './bind';
import { answerHealthy, answerUnavailable, LIVENESS_PATH, pathOf, READINESS_PATH, STARTING, STOPPING } from './probes';

/** The metrics and both probes, on a port that is not the public one. It is a worker's only port. */
export interface MetricsListener {
  /** The start-up line. */
  description: string;
  countRequest: Metrics['countRequest'];
  /** Until this is called, the process is alive but not ready. */
  serve(services: Services): void;
  announceStop(): void;
  close(): Promise<void>;
}

export async function listenForMetrics(config: Config): Promise<MetricsListener | undefined> {
  if (config.LICET_METRICS_PORT === undefined) return undefined;
  const metrics = (await import('../metrics/metrics')).createMetrics();
  let services: Services | undefined;
  let isStopping = false;

  async function respond(path: string, res: ServerResponse): Promise<void> {
    if (path === LIVENESS_PATH) answerHealthy(res);
    else if (!services) answerUnavailable(res, STARTING);
    else if (path === '/metrics') {
      const text = await metrics.scrape(services);
      res.writeHead(200, { 'Content-Type': metrics.contentType }).end(text);
    } else if (path !== READINESS_PATH) {
      res.writeHead(404).end(`This port serves /metrics, ${READINESS_PATH} and ${LIVENESS_PATH}.\n`);
    } else if (isStopping) answerUnavailable(res, STOPPING);
    else if (await isReady(services)) answerHealthy(res);
    else answerUnavailable(res, NO_DATABASE);
  }

  const server = createServer((req, res) => {
    respond(pathOf(req), res).catch((err: unknown) => {
      services?.log.error({ err }, 'The metrics could not be gathered');
      res.writeHead(500).end();
    });
  });
  const url = await bind(server, config.LICET_METRICS_HOST, config.LICET_METRICS_PORT, 'LICET_METRICS_');

  return {
    description: `${url}/metrics`,
    countRequest: metrics.countRequest,
    serve(given): void {
      services = given;
    },
    announceStop(): void {
      isStopping = true;
    },
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
