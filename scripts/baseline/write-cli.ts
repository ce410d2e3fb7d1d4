import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { BASELINE, describeCli } from './cli-surface';

const options = { ...(await resolveConfig(BASELINE)), filepath: BASELINE };
await writeFile(BASELINE, await format(JSON.stringify(await describeCli()), options));
