// Runs the Dockerfile's steps in temporary folders, on this machine's Node, and asks the result for its health.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, chown, cp, mkdir, mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readContextFilter, readStages } from './lib/dockerfile.mjs';
import { freePort } from './lib/free-port.mjs';
import { root } from './lib/paths.mjs';
import { assertNotStopped, main, run, runOrThrow, ScriptError } from './lib/processes.mjs';

const isRoot = process.getuid?.() === 0;
const isInContext = readContextFilter();
// npm puts the checkout's own tools on PATH, which would hide one that the image lacks.
const systemPath = process.env.PATH.split(path.delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(path.delimiter);

async function copy(stage, { options, rest }) {
  const sources = rest.split(/\s+/);
  const target = path.join(stage.workdir, sources.pop());
  const base = options.from ? path.join(stage.folder, '..', options.from) : root;
  const filter = (file) => Boolean(options.from) || isInContext(path.relative(root, file));

  for (const source of sources.map((name) => path.resolve(path.join(base, name)))) {
    if (source !== path.resolve(root) && !filter(source)) throw new ScriptError(`.dockerignore leaves out ${source}.`);
    const to = (await stat(source)).isDirectory() ? target : path.join(target, path.basename(source));
    await cp(source, to, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (file) => file === source || filter(file),
    });
  }
  if (options.chown && isRoot) await chown(target, ...options.chown.split(':').map(Number));
}

const instructions = {
  COPY: copy,
  async WORKDIR(stage, { rest }) {
    stage.workdir = path.join(stage.folder, rest);
    await mkdir(stage.workdir, { recursive: true });
  },
  async RUN(stage, { rest }) {
    if (rest.startsWith('apt-get')) return console.log('    Not run: it would change this machine.');
    await runOrThrow(rest, ['sh', '-c', rest], { cwd: stage.workdir, env: stage.env });
  },
  ENV(stage, { rest }) {
    for (const [name, value] of rest.split(/\s+/).map((pair) => pair.split('='))) {
      stage.env[name] = (value.startsWith('/') ? stage.folder : '') + value.replace('$PATH', stage.env.PATH);
    }
  },
  USER(stage, { rest }) {
    const [uid, gid] = rest.split(':').map(Number);
    if (isRoot) stage.user = { uid, gid };
    else console.log('    Not applied: only root can change user.');
  },
  HEALTHCHECK: (stage, { rest }) => (stage.healthcheck = JSON.parse(rest.replace(/^CMD/, ''))),
  ENTRYPOINT: (stage, { rest }) => (stage.entrypoint = JSON.parse(rest)),
  CMD: (stage, { rest }) => (stage.command = JSON.parse(rest)),
  VOLUME: () => undefined,
  EXPOSE: () => undefined,
};

async function buildStage(folder, { name, image, steps }) {
  console.log(`FROM ${image}, played by Node ${process.versions.node}`);
  const stage = { folder: path.join(folder, name), env: { PATH: systemPath } };
  for (const step of steps) {
    console.log(`  ${step.line}`);
    if (!instructions[step.instruction]) throw new ScriptError(`This script does not know ${step.instruction}.`);
    await instructions[step.instruction](stage, step);
  }
  return stage;
}

async function tryImage({ workdir, env: given, user, entrypoint, command, healthcheck }) {
  const PORT = String(await freePort());
  const env = { ...given, HOST: '127.0.0.1', PORT, CLAMD_ADDRESS: 'off', LICET_ALLOW_UNSCANNED: 'true' };
  const [program, ...args] = [...entrypoint, ...command];
  const server = spawn(program, args, { cwd: workdir, env, stdio: 'inherit', ...user });
  const exited = once(server, 'exit');
  try {
    const deadline = Date.now() + 120_000;
    while ((await run(healthcheck, { capture: true, env })).code !== 0) {
      assertNotStopped();
      if (server.exitCode !== null || Date.now() > deadline)
        throw new ScriptError('The server did not become healthy.');
      await sleep(500);
    }
    for (const page of ['/', '/api/reference/', '/api/openapi.json']) {
      const answer = await fetch(`http://127.0.0.1:${PORT}${page}`, { headers: { accept: 'text/html,*/*' } });
      await answer.arrayBuffer();
      if (!answer.ok) throw new ScriptError(`${page} answered ${answer.status}.`);
    }
    await runOrThrow('The CLI', ['licet', '--version'], { env });
  } finally {
    server.kill('SIGTERM');
    await exited;
  }
  if (server.exitCode !== 0) throw new ScriptError('The server did not stop cleanly on SIGTERM.');
}

await main(async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'licet-image-'));
  try {
    await chmod(folder, 0o755);
    let last;
    for (const stage of readStages()) last = await buildStage(folder, stage);
    await tryImage(last);
    console.log('\nThe steps ran, and their result was healthy. No image was built.');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
});
