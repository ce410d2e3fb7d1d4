import type { Exchange } from './balancer';
import type { Cluster } from './cluster';
import type { Recovery } from './faults';
import type { Journal } from './load';

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

interface Run {
  seed: number;
  journal: Journal;
  exchanges: Exchange[];
  recoveries: Recovery[];
  settledMs: number;
}

export async function describeRun({ db, members }: Cluster, { seed, journal, exchanges, recoveries, settledMs }: Run) {
  const count = (is: (exchange: Exchange) => unknown) => exchanges.filter(is).length;
  const refusals = exchanges.filter(({ status }) => status === 503).sort((a, b) => a.ms - b.ms);
  const slowest = refusals.at(-1);
  const jobs = await db('jobs').select('status', 'attempts');
  const rows = {
    Seed: seed,
    Kills: members.map(({ name, kills }) => `${name} ${kills}`).join(', '),
    Requests: exchanges.length,
    'Refused with 503': refusals.length,
    'Median refusal': `${Math.round(refusals[refusals.length >> 1]?.ms ?? 0)} ms`,
    'Slowest refusal': slowest && `${seconds(slowest.ms)} (${slowest.request})`,
    'Cut off by a kill': count(({ status }) => status === undefined),
    'Told that their key is in use': count(({ code }) => code === 'request-in-progress'),
    'Replayed from their key': count(({ isReplay }) => isReplay),
    Acknowledged: `${journal.rows.length} rows, ${journal.files.length} files, ${journal.licenses.length} licenses`,
    'Jobs taken up again': jobs.filter(({ attempts }) => attempts > 1).length,
    'Jobs failed': `${jobs.filter(({ status }) => status === 'failed').length} of ${jobs.length}`,
    'Most warnings and errors in one log': Math.max(
      ...members.map((member) => member.log().filter((line) => !/^\{"level":[123]0/.test(line)).length),
    ),
    ...Object.fromEntries(recoveries.map(({ outage, ms }) => [`Back after ${outage}`, seconds(ms)])),
    'All work done, after the last fault': seconds(settledMs),
  };
  return Object.entries(rows)
    .map(([name, value]) => `${name.padEnd(38)}${value}`)
    .join('\n');
}
