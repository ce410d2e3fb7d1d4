import { IncomingMessage, ServerResponse } from 'node:http';
import type { Express } from 'express';

export interface MessageClasses {
  IncomingMessage: typeof IncomingMessage;
  ServerResponse: typeof ServerResponse;
}

/** For one server alone, since `adoptMessages` ties them to its app. */
export function messageClasses(): MessageClasses {
  return {
    IncomingMessage: class extends IncomingMessage {},
    ServerResponse: class<Req extends IncomingMessage> extends ServerResponse<Req> {},
  };
}

/**
 * Express swaps the prototype of each request and response for its own. V8 then gives each a shape of its own, and all
 * code that touches them runs unoptimized. When they are born with Express's prototype, the swap changes nothing.
 */
export function adoptMessages(app: Express, classes: MessageClasses): void {
  const [request, response] = [classes.IncomingMessage.prototype, classes.ServerResponse.prototype];
  Object.setPrototypeOf(request, app.request);
  Object.setPrototypeOf(response, app.response);
  Object.assign(app, { request, response });
}
