import { maxHeaderSize, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Schema } from '../platform/api';
import { errorCode } from '../platform/error-code';
import { newId } from '../platform/ids';
import { problemBody } from './problem-body';

function problemOf(error: Error): Schema<'Problem'> {
  const code = errorCode(error);
  if (code === 'HPE_HEADER_OVERFLOW') {
    const message = `The address and the headers of a request may have ${maxHeaderSize / 1024} kB together.`;
    return problemBody(431, 'too-large', message, newId());
  }
  return code === 'ERR_HTTP_REQUEST_TIMEOUT'
    ? problemBody(408, 'invalid-request', 'The headers of the request did not arrive in time.', newId())
    : problemBody(400, 'invalid-request', 'The request is not valid HTTP.', newId());
}

/** Node refuses some requests before the app sees them, and by itself would not say why. */
export function explainUnreadable(server: Server): void {
  const answers = new WeakMap<Duplex, ServerResponse>();
  server.on('request', (req, res) => answers.set(req.socket, res));
  server.on('clientError', (error, socket) => {
    const last = answers.get(socket);
    const isAnswering = last?.headersSent && !last.writableFinished;
    if (socket.writable && !isAnswering) {
      const problem = problemOf(error);
      const body = JSON.stringify(problem);
      const head = [
        `HTTP/1.1 ${problem.status} ${problem.title}`,
        'Content-Type: application/problem+json',
        `Content-Length: ${Buffer.byteLength(body)}`,
        `X-Request-Id: ${problem.requestId}`,
        'Connection: close',
      ];
      socket.write([...head, '', body].join('\r\n'));
    }
    socket.destroy();
  });
}
