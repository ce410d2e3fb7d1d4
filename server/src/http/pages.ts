import { existsSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import express, { type Express } from 'express';
import { packageRoot } from '../platform/package-info';
import { Problem } from '../platform/problems';
import { BASE_PATH } from './operations';

const HASHED_NAME = /-[\w-]{8}\.(js|css|woff2)$/;

export function serveReference(app: Express): void {
  app.use(`${BASE_PATH}/reference`, compression(), express.static(join(packageRoot(), 'dist', 'reference')));
}

/** The built UI. It routes in the browser, so every page address gets the same document. */
export function serveUi(app: Express): void {
  const root = join(packageRoot(), 'dist', 'ui');
  app.use(
    compression(),
    express.static(root, {
      index: false,
      redirect: false,
      setHeaders(res, path) {
        if (HASHED_NAME.test(path)) res.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
      },
    }),
  );
  app.use((req, res) => {
    const isPage = ['GET', 'HEAD'].includes(req.method) && !/\.\w{2,5}$/.test(req.path);
    if (!isPage) throw new Problem('not-found', 'There is nothing at this address.');
    if (!existsSync(join(root, 'index.html')))
      throw new Problem('unavailable', 'The UI is not built. Run "npm run build".');
    res.set('Cache-Control', 'no-cache').sendFile('index.html', { root });
  });
}
