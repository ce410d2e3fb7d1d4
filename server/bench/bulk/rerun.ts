import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Benchmark, type Figure, percentile } from '../figures';
import { type CliRun, runCli, timeProgram, upload } from './cli';
import { untilIdle, withStudio, writePictures } from './files';
import { memoryFigure } from './large-file';

const FILES = 10_000;
const FILE_BYTES = 200_000;
const TURNS = 3;

function manifestOf(files: string[]): string {
  const row = (file: string, at: number): string =>
    `${file},Picture ${at},A picture from the catalogue of a studio.,"teal, square, set ${at % 100}",Games,Series ${at % 20},Public,ART-${at}`;
  return ['file,title,description,tags,use cases,property,visibility,external id', ...files.map(row)].join('\n');
}

/** They would fall if the server's work for one upload grew with the catalogue. */
function ratesOf(savedAt: number[]): string {
  const size = Math.floor(savedAt.length / 5);
  const fifths = [0, 1, 2, 3, 4].map((at) => savedAt.slice(at * size, (at + 1) * size));
  return fifths.map((times) => ((1000 * size) / (Math.max(...times) - Math.min(...times))).toFixed(0)).join(', ');
}

export const bulkRerun: Benchmark = ({ scale }) =>
  withStudio(async (uploader, folder) => {
    const count = Math.ceil(FILES * scale);
    const files = await writePictures(folder, 'art', count, FILE_BYTES);
    await writeFile(join(folder, 'manifest.csv'), manifestOf(files));
    const bare = await runCli(uploader, folder, ['assets', 'list']);

    const first = await upload(uploader, folder, ['--manifest', 'manifest.csv'], count, 'created');
    console.log(
      `The first upload took ${first.seconds.toFixed(0)} s. Assets a second, by fifths: ${ratesOf(first.savedAt)}`,
    );
    await untilIdle(uploader);
    const exported = await runCli(uploader, folder, ['assets', 'export', 'export.xlsx']);
    const imported = await upload(uploader, folder, ['--manifest', 'export.xlsx'], count, 'unchanged');
    console.log(
      `An XLSX export took ${exported.seconds.toFixed(1)} s, and its import ${imported.seconds.toFixed(1)} s`,
    );

    const baselines: number[] = [];
    const reruns: Record<'folder' | 'manifest', CliRun[]> = { folder: [], manifest: [] };
    for (let turn = 0; turn < TURNS; turn++) {
      baselines.push((await timeProgram('sha256sum', files, folder)).seconds);
      reruns.folder.push(await upload(uploader, folder, ['art', '--use-case', 'Games'], count, 'unchanged'));
      reruns.manifest.push(await upload(uploader, folder, ['--manifest', 'manifest.csv'], count, 'unchanged'));
    }

    const most = (runs: CliRun[], of: 'requests' | 'uploads' | 'megabytes'): number =>
      Math.max(...runs.map((run) => run[of]));
    const rerunFigures = ([way, runs]: [string, CliRun[]]): Figure[] => [
      {
        name: `Rerun of a ${way}`,
        value: percentile(
          runs.map(({ seconds }) => seconds),
          0.5,
        ),
        unit: 's',
        baseline: { name: 'sha256sum', value: percentile(baselines, 0.5) },
        target: { ratio: 2 },
      },
      ...(['requests', 'uploads'] as const).map((unit) => ({
        name: `Rerun of a ${way}`,
        value: most(runs, unit),
        unit,
        baseline: { name: 'first run', value: first[unit] },
        target: { value: unit === 'requests' ? 25 : 0 },
      })),
      memoryFigure(`rerun of a ${way}`, most(runs, 'megabytes'), bare),
    ];
    return [
      ...Object.entries(reruns).flatMap(rerunFigures),
      memoryFigure('first upload', first.megabytes, bare),
      memoryFigure('XLSX export', exported.megabytes, bare),
      memoryFigure('XLSX import', imported.megabytes, bare),
    ];
  });
