import { appendFile, readFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.mjs';

/** Vite lists the licenses of the packages that scripts import. The fonts and Tailwind come in through a stylesheet. */
export async function addStylesheetLicenses() {
  const stylesheet = await readFile(fromRoot('reference-ui/src/ui/base.css'), 'utf8');
  const names = [...stylesheet.matchAll(/^@import '((?:@[\w-]+\/)?[\w-]+)/gm)].map(([, name]) => name);
  for (const name of new Set(names)) {
    const read = (file) => readFile(fromRoot('node_modules', name, file), 'utf8');
    const { version, license } = JSON.parse(await read('package.json'));
    const notice = `\n## ${name} - ${version} (${license})\n\n${(await read('LICENSE')).trim()}\n`;
    await appendFile(fromRoot('dist/ui/third-party-licenses.md'), notice);
  }
}
