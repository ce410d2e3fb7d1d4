import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromHere('.'),
  plugins: [react(), tailwindcss()],
  resolve: {
    alias: [
      { find: /^@licet\/sdk$/, replacement: fromHere('../sdk/src/index.ts') },
      { find: /^@licet\/sdk\/react$/, replacement: fromHere('../sdk/src/react.ts') },
    ],
  },
  build: {
    outDir: fromHere('../dist/ui'),
    emptyOutDir: true,
    // The default, "assets", would collide with the /assets/... pages.
    assetsDir: 'static',
    // The server's Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
  server: {
    host: '127.0.0.1',
    proxy: { '/api': process.env.LICET_URL ?? 'http://127.0.0.1:4000' },
  },
});
