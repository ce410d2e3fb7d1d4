import { statSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { apiBenchmark, mixedLoadBenchmark } from './api/benchmark';
import { cliStart } from './cli-start';
import { bulkLargeFile } from './bulk/large-file';
import { bulkRerun } from './bulk/rerun';
import { bulkImages } from './bulk/small-images';
import { entitlements } from './entitlements/benchmark';
import { eventsBenchmark } from './events/ingest';
import { reportsBenchmark } from './events/reports';
import { type Benchmark, isMet, printFigures } from './figures';
import { matchBenchmark, matchScaleBenchmark } from './match/benchmark';
import { searchBenchmark } from './search/benchmark';
import { largeUpload } from './uploads/large-file';
import { photos } from './uploads/photos';
import { sdkMemory } from './uploads/sdk-memory';

const benchmarks: Record<string, Benchmark> = {
  api: apiBenchmark,
  'mixed-load': mixedLoadBenchmark,
  'cli-start': cliStart,
  search: searchBenchmark,
  entitlements,
  events: eventsBenchmark,
  reports: reportsBenchmark,
  photos,
  'large-upload': largeUpload,
  'sdk-memory': sdkMemory,
  'bulk-rerun': bulkRerun,
  'bulk-images': bulkImages,
  'bulk-large-file': bulkLargeFile,
  match: matchBenchmark,
  'match-scale': matchScaleBenchmark,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
});
const scale = Number(values.scale);
const names = positionals.filter((name) => Object.hasOwn(benchmarks, name));
// npm runs scripts in the checkout, and says where it was called.
const [folder, ...extra] = positionals
  .filter((word) => !names.includes(word))
  .map((word) => resolve(process.env.INIT_CWD ?? '', word));
const takesFolder = names.some((name) => name.startsWith('match'));
const isFolderWrong = folder && !(takesFolder && statSync(folder, { throwIfNoEntry: false })?.isDirectory());
if (isFolderWrong || extra.length > 0 || !(scale > 0 && scale <= 1)) {
  if (isFolderWrong && takesFolder) console.error(`${folder} is not a folder.`);
  console.error(
    `Usage: npm run bench -- [${Object.keys(benchmarks).join(' | ')}] [<folder to match>] [--scale <above 0, up to 1>]`,
  );
  process.exit(2);
}

const memory = `${Math.round(totalmem() / 1024 ** 3)} GiB`;
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown model'}, ${memory}, Node.js ${process.versions.node}`,
);
if (scale < 1) console.log(`A trial at ${scale} of the full size. The targets are set for the full size.`);

for (const [name, benchmark] of Object.entries(benchmarks)) {
  if (names.length > 0 && !names.includes(name)) continue;
  console.log(`\n${name}`);
  const figures = await benchmark({ scale, folder });
  printFigures(figures);
  if (!figures.every(isMet)) process.exitCode = 1;
}
