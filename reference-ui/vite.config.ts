import { fileURLToPath } from 'node:url';
import optimizeLocales from '@react-aria/optimize-locales-plugin';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromHere('.'),
  // React Aria carries its own texts in over 30 languages, and the UI speaks one.
  plugins: [react(), tailwindcss(), { ...optimizeLocales.vite({ locales: ['en-US'] }), enforce: 'pre' }],
  resolve: {
    alias: [
      { find: /^@licet\/sdk$/, replacement: fromHere('../sdk/src/index.ts') },
      { find: /^@licet\/sdk\/react$/, replacement: fromHere('../sdk/src/react.ts') },
    ],
  },
  build: {
    outDir: fromHere('../dist/ui'),
    emptyOutDir: true,
    license: { fileName: 'third-party-licenses.md' },
    // The default, "assets", would collide with the /assets/... pages.
    assetsDir: 'static',
    // The server's Content-Security-Policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // React, the router and React Aria make one chunk of about 175 kB gzipped, which every page needs.
    chunkSizeWarningLimit: 600,
    rolldownOptions: {
      output: {
        // The marketplace is most people's first page. Its parts compress better as one file than as dozens of small ones.
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'], priority: 1 },
            { name: 'marketplace', test: /pages[\\/]marketplace\.tsx$/ },
          ],
        },
      },
    },
  },
  server: {
    host: '127.0.0.1',
    // The server builds its links from the Host header, which has to stay the page's own.
    proxy: { '/api': { target: process.env.LICET_URL ?? 'http://127.0.0.1:4000', changeOrigin: false } },
  },
});
