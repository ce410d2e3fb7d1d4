import { failedJob } from '../support/operator';
import { visitor } from '../support/people';
import { createTestServer } from '../support/server';
import { writeBaseline } from './files';
import { readNames } from './names';

export async function writeSettings() {
  const server = createTestServer({ env: { LICET_METRICS_PORT: '0' } });
  try {
    await server.start();
    await visitor(server).system.getConfiguration();
    await failedJob(server, 'files.sweep', {});
    await writeBaseline('settings.json', await readNames(server));
  } finally {
    await server.destroy();
  }
}
