import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { cliStart } from './cli-start';
import { bulkLargeFile } from './bulk/large-file';
import { bulkRerun } from './bulk/rerun';
import { bulkImages } from './bulk/small-images';
import { entitlements } from './entitlements/benchmark';
import { eventsBenchmark } from './events/ingest';
import { reportsBenchmark } from './events/reports';
import { type Benchmark, isMet, printFigures } from './figures';
import { searchBenchmark } from './search/benchmark';
import { largeUpload } from './uploads/large-file';
import { photos } from './uploads/photos';
import { sdkMemory } from './uploads/sdk-memory';

const benchmarks: Record<string, Benchmark> = {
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
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
});
const scale = Number(values.scale);
const unknown = positionals.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown || !(scale > 0 && scale <= 1)) {
  console.error(`Usage: npm run bench -- [${Object.keys(benchmarks).join(' | ')}] [--scale <above 0, up to 1>]`);
  process.exit(2);
}

const memory = `${Math.round(totalmem() / 1024 ** 3)} GiB`;
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown model'}, ${memory}, Node.js ${process.versions.node}`,
);
if (scale < 1) console.log(`A trial at ${scale} of the full size. The targets are set for the full size.`);

for (const [name, benchmark] of Object.entries(benchmarks)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  const figures = await benchmark({ scale });
  printFigures(figures);
  if (!figures.every(isMet)) process.exitCode = 1;
}
