import { keepHeapSmall } from '../platform/heap';
import { version } from '../platform/package-info';
import { startServer } from '../server';
import { printColumns } from './print';
import { readSettings } from './settings';
import { runUntilStopped } from './shutdown';

export function start(demo: boolean): Promise<void> {
  const config = readSettings(demo);
  keepHeapSmall();
  return runUntilStopped(config, async (stopping) => {
    console.log(`Starting Licet ${version}${demo ? ' with the demo' : ''}`);
    const server = await startServer(config, { stopping });

    printColumns(Object.entries(server.parts));
    if (server.demo) {
      console.log(`\nDemo sign-ins, all with the password ${server.demo.password}`);
      printColumns(server.demo.accounts.map(({ email, description }) => [email, description]));
    }
    console.log(`\nLicet is ready at ${server.url}\nAPI reference: ${server.url}/api/reference/`);
    return server;
  });
}
