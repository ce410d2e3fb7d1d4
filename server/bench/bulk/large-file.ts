import type { Benchmark, Figure } from '../figures';
import { type CliRun, runCli, upload } from './cli';
import { withStudio, writePictures } from './files';

const FILE_BYTES = 2 * 1024 ** 3;

export function memoryFigure(of: string, megabytes: number, bare: CliRun): Figure {
  const baseline = { name: 'an empty list', value: bare.megabytes };
  return { name: `CLI memory, ${of}`, value: megabytes, unit: 'MB', baseline, target: { value: 200 } };
}

export const bulkLargeFile: Benchmark = ({ scale }) =>
  withStudio(async (uploader, folder) => {
    const byteSize = Math.ceil(FILE_BYTES * scale);
    await writePictures(folder, 'one', 1, byteSize);
    await writePictures(folder, 'four', 4, Math.ceil(byteSize / 4));
    const bare = await runCli(uploader, folder, ['assets', 'list']);
    const one = await upload(uploader, folder, ['one', '--use-case', 'Games'], 1, 'created');
    const four = await upload(uploader, folder, ['four', '--use-case', 'Games'], 4, 'created');
    console.log(`One file took ${one.seconds.toFixed(1)} s, and four ${four.seconds.toFixed(1)} s`);
    return [
      memoryFigure('one large file', one.megabytes, bare),
      memoryFigure('the same in four', four.megabytes, bare),
    ];
  });
