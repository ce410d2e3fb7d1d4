import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS } from './e2e/support/chromium-flags';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM_PATH ?? onPath.find(isExecutable);
  if (!found) throw new Error('Chromium was not found. Put `chromium` on PATH, or set CHROMIUM_PATH.');
  return found;
}

/** The longest first, so that the workers finish together. */
function specFiles(): string[] {
  const sizeOf = (name: string): number => statSync(new URL(`e2e/${name}`, import.meta.url)).size;
  return readdirSync(new URL('e2e', import.meta.url))
    .filter((name) => name.endsWith('.spec.ts'))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  globalSetup: './e2e/support/demo-server.ts',
  // Playwright starts a new worker for each project, and each worker starts its own server.
  projects: specFiles().map((file) => ({ name: file.replace('.spec.ts', ''), testMatch: `e2e/${file}` })),
  workers: Math.min(availableParallelism(), 4),
  // These limits only end a hung test. They are long so that a busy machine does not fail a good one.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
