import type { ServerResponse } from 'node:http';
import { startReceiver } from './receiver';

type Route = string | Buffer | ((response: ServerResponse) => unknown);

/** A site on loopback, which closes with the test. It calls everything HTML, as only the bytes should count. */
export async function startSite(routes: Record<string, Route>) {
  const { port, requests } = await startReceiver((response, { path }) => {
    const route = routes[path];
    if (typeof route === 'function') return route(response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(route);
  });
  return { origin: `http://127.0.0.1:${port}`, port, routes, requests, paths: () => requests.map(({ path }) => path) };
}

export const respond =
  (status: number, headers: Record<string, string> = {}, body: string | Buffer = ''): Route =>
  (response) =>
    response.writeHead(status, headers).end(body);

export const redirect = (location: string) => respond(302, { location });
