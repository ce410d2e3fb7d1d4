// The library parses a sheet without a pause, which for a large one takes a second or more. So it gets a thread.
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type readWorkbook from 'read-excel-file/universal';

type Workbook = Awaited<ReturnType<typeof readWorkbook<number>>>;

/** As text, so that it needs no file of its own beside the bundle. */
const THREAD = `
  const { parentPort, workerData: { library, bytes } } = require('node:worker_threads');
  require(library)(bytes).then(
    (sheets) => parentPort.postMessage(sheets),
    () => parentPort.postMessage(undefined),
  );
`;

/** Undefined if the library cannot read it. */
export function parseWorkbook(file: Buffer): Promise<Workbook | undefined> {
  const library = createRequire(import.meta.url).resolve('read-excel-file/universal');
  const bytes = new Uint8Array(file).buffer;
  const worker = new Worker(THREAD, {
    eval: true,
    execArgv: [],
    // The parser's garbage would otherwise take some 40 MB before it is collected.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
    workerData: { library, bytes },
    transferList: [bytes],
  });
  return new Promise<Workbook | undefined>((resolve, reject) => {
    worker
      .on('message', resolve)
      .on('error', reject)
      .on('exit', () => resolve(undefined));
  }).finally(() => void worker.terminate());
}
