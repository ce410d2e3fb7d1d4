import { spawnSync } from 'node:child_process';
import { accessSync, constants, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { run } from './processes.mjs';

/**
 * The system programs that tests need. Each is looked for under `variable`, then as one of `commands`
 * (a name or an absolute path). With a `probe`, it counts only if it succeeds with those arguments.
 * A missing one is installed from `conda`, or failing that from `apt`.
 */
export const programs = {
  mysql: {
    title: 'MySQL',
    variable: 'MYSQLD_PATH',
    commands: ['mysqld', 'mariadbd'],
    conda: ['mysql-server=8.4'],
    apt: ['mariadb-server-core', 'mariadb-client-core'],
  },
  redis: {
    title: 'Redis',
    variable: 'REDIS_SERVER_PATH',
    commands: ['redis-server', 'valkey-server'],
    conda: ['redis-server'],
    apt: ['redis-server'],
  },
  seaweedfs: { title: 'SeaweedFS', variable: 'WEED_PATH', commands: ['weed'], conda: ['seaweedfs'] },
  compose: {
    title: 'Docker Compose',
    variable: 'COMPOSE_PATH',
    commands: ['docker-compose'],
    conda: ['docker-compose'],
  },
  mailpit: { title: 'Mailpit', variable: 'MAILPIT_PATH', commands: ['mailpit'], conda: ['mailpit'] },
  clamd: { title: 'ClamAV', variable: 'CLAMD_PATH', commands: ['clamd'], apt: ['clamav-daemon'] },
  ffmpeg: { title: 'ffmpeg', variable: 'FFMPEG_PATH', commands: ['ffmpeg'], apt: ['ffmpeg'] },
  chromium: {
    title: 'Chromium',
    variable: 'CHROMIUM_PATH',
    commands: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    apt: ['chromium'],
  },
  java: {
    title: 'Java',
    variable: 'JAVA_PATH',
    commands: ['java'],
    // macOS has a `java` that only offers to install one.
    probe: ['-version'],
    conda: ['openjdk=17'],
    apt: ['default-jre-headless'],
  },
  python: {
    title: 'Python with urllib3, six, dateutil and certifi',
    variable: 'PYTHON_PATH',
    commands: ['python3'],
    probe: ['-c', 'import urllib3, six, dateutil, certifi'],
    conda: ['python=3.12', 'urllib3', 'six', 'python-dateutil', 'certifi'],
    apt: ['python3', 'python3-urllib3', 'python3-six', 'python3-dateutil', 'python3-certifi'],
  },
};

// Servers are often installed outside an ordinary user's PATH.
const serverFolders = ['/usr/sbin', '/usr/local/mysql/bin', '/opt/homebrew/opt/mysql@8.4/bin'];

/** Outside the checkout, so that every clone shares one download. */
function condaFolder(name) {
  return path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'licet', name);
}

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The first of the commands that can be run, looking in `firstFolders` before PATH. */
export function findCommand(commands, firstFolders = [], probe = undefined) {
  const folders = [...firstFolders, ...(process.env.PATH ?? '').split(path.delimiter), ...serverFolders];
  return folders
    .filter(Boolean)
    .flatMap((folder) => commands.map((command) => path.resolve(folder, command)))
    .find((file) => isExecutable(file) && (!probe || spawnSync(file, probe, { stdio: 'ignore' }).status === 0));
}

/** The path of an installed program, or undefined. A path that its variable names is never second-guessed. */
export function findProgram(name) {
  const { variable, commands, probe } = programs[name];
  const chosen = process.env[variable];
  return chosen ? findCommand([chosen]) : findCommand(commands, [path.join(condaFolder(name), 'bin')], probe);
}

async function installFromConda(name) {
  const { title, conda } = programs[name];
  if (!conda || !findCommand(['micromamba'])) return;

  const folder = condaFolder(name);
  console.log(`Installing ${title} from conda-forge into ${folder}`);
  const { code } = await run([
    ...['micromamba', 'create', '--yes', '--quiet', '--prefix', folder],
    ...['--override-channels', '--channel', 'conda-forge', ...conda],
  ]);
  // Half an installation would be found, and fail, on every later run.
  if (code !== 0) rmSync(folder, { recursive: true, force: true });
}

async function installFromApt(name) {
  const { title, apt } = programs[name];
  if (!apt || !findCommand(['apt-get'])) return;

  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  if ((await run([...asRoot, 'true'], { capture: true })).code !== 0) return;

  console.log(`Installing ${title} with apt: ${apt.join(', ')}`);
  const aptGet = [
    ...asRoot,
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-qq',
    '-o',
    'DPkg::Lock::Timeout=300',
  ];
  await run([...aptGet, 'update']);
  await run([...aptGet, 'install', '--yes', '--no-install-recommends', ...apt]);
}

/** Finds a program, installing it if need be. Answers `{ file }`, or `{ problem }` when it cannot be had. */
export async function ensureProgram(name) {
  const { title, variable } = programs[name];
  const chosen = process.env[variable];

  if (!chosen && !findProgram(name)) await installFromConda(name);
  if (!chosen && !findProgram(name)) await installFromApt(name);

  const file = findProgram(name);
  if (file) return { file };
  return {
    problem: chosen
      ? `${variable} is "${chosen}", which is not a program.`
      : `${title} was not found and could not be installed. Install it, or set ${variable}.`,
  };
}
