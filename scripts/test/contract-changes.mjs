import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { fromRoot, inCache } from '../lib/paths.mjs';
import { runOrThrow, ScriptError, tool } from '../lib/processes.mjs';

/** The contract tells clients to expect new event types. */
const isNewEventType = ({ kind, revision }) =>
  kind === 'added' && /^#\/components\/schemas\/AccountEvent\/oneOf\/\d+$/.test(revision.pointer);

function breaksOf(change) {
  if (isNewEventType(change)) return [];
  const { kind, property, base, revision, verdicts } = change;
  const major = verdicts.filter(({ impact }) => impact === 'major').map(({ message }) => message);
  if (major.length > 0) return major;

  // Redocly lets these pass, but the server refuses unknown fields, and programs wait for the values that they know.
  if (kind === 'removed' && /\/(properties|oneOf)\/[^/]+$/.test(base.pointer)) return [`${base.pointer} was removed.`];
  if (property !== 'enum' || !revision?.value) return [];
  const lost = (base?.value ?? []).filter((value) => !revision.value.includes(value));
  return lost.map((value) => `${base.pointer} lost ${value}.`);
}

/** What `redocly diff` finds in the second contract that would break a program written for the first. */
export async function breakingChanges(released, current) {
  await mkdir(inCache(), { recursive: true });
  const folder = await mkdtemp(inCache('contract-diff-'));
  try {
    const report = path.join(folder, 'report.json');
    await runOrThrow('Comparing the contracts', [
      ...tool('@redocly/cli', 'redocly'),
      ...['diff', released, current, '--fail-on=none', '--format=json', `--output=${report}`],
    ]);
    const { changes } = JSON.parse(await readFile(report, 'utf8'));
    return changes.flatMap(breaksOf);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function assertContractIsKept() {
  const breaks = await breakingChanges(
    fromRoot('baseline/openapi.json'),
    fromRoot('server/src/generated/openapi.json'),
  );
  if (breaks.length > 0) throw new ScriptError(['The contract breaks what was released:', ...breaks].join('\n- '));
}
