import type { Request, Response } from 'express';
import type { Exchange } from '../platform/handler';
import { tusExchange } from './tus';
import { takeUpload } from './uploads';

export function exchangeOf(req: Request, res: Response, origin: string): Exchange {
  return {
    address: req.ip ?? '',
    header: (name) => req.get(name),
    cookie(name) {
      const value: unknown = req.cookies[name];
      return typeof value === 'string' ? value : undefined;
    },
    setCookie(name, value, { path, maxAgeMs, sameSite }) {
      const secure = origin.startsWith('https:');
      res.cookie(name, value, { path, maxAge: maxAgeMs, httpOnly: true, sameSite: sameSite ?? 'strict', secure });
    },
    file: takeUpload(req),
    tus: tusExchange(req, res),
  };
}
