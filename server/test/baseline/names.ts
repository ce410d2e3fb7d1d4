// What an operator's scripts, dashboards and database rely on.
import { readFileSync } from 'node:fs';
import { migrationSource } from '../../../migrations';
import { fromRoot } from '../../../scripts/lib/paths.mjs';
import { SETTING_NAMES } from '../../src/config';
import { migrationNames } from '../../src/platform/database/migrate';
import { sha256 } from '../../src/platform/ids';
import { program } from '../../src/program';
import type { TestServer } from '../support/server';

/** The server must serve metrics, and have a job that waits and a request behind it, or their labels do not show. */
export async function readNames(server: TestServer) {
  const commands = program.commands.flatMap((command) => {
    const required = command.registeredArguments.filter((argument) => argument.required);
    const usage = [command.name(), ...required.map((argument) => `<${argument.name()}>`)].join(' ');
    return [usage, ...command.options.map(({ flags }) => `${command.name()} ${flags}`)];
  });

  const scraped = await (await fetch(server.parts.Metrics)).text();
  const types = [...scraped.matchAll(/^# TYPE (licet_\w+ \w+)$/gm)].map(([, nameAndType]) => nameAndType);
  const labels = [...scraped.matchAll(/^(licet_\w+)\{(.*)\}/gm)].flatMap(([, name, pairs]) =>
    [...pairs.matchAll(/(\w+)="/g)].map(([, label]) => `${name}{${label}}`),
  );
  return { settings: SETTING_NAMES.toSorted(), commands, metrics: [...new Set([...types, ...labels])].sort() };
}

/** In the order in which they run. */
export async function hashMigrations() {
  const names = await migrationNames(migrationSource);
  return Object.fromEntries(
    names.map((name) => [name, sha256(readFileSync(fromRoot('migrations', `${name}.ts`), 'utf8'))]),
  );
}
