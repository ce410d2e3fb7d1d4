import { once } from 'node:events';
import type { Server } from 'node:http';
import { errorCode } from '../platform/error-code';

/** Resolves to the server's URL. `prefix` starts the names of the settings that a failure points to. */
export async function bind(server: Server, host: string, port: number, prefix: string = ''): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const code = errorCode(error) || 'unknown cause';
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use on ${host}. Stop the program that has it, or choose another, such as ${prefix}PORT=${port + 1}.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check ${prefix}HOST and ${prefix}PORT.`,
      { cause: error },
    );
  }
  const address = server.address();
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return `http://${reachable}:${typeof address === 'object' && address ? address.port : port}`;
}
