// npx tsx server/bench/match/train-projection.ts <folders of pictures…>
// Learns the sums that turn a descriptor into a code. Another result is another fingerprint format.
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { EigenvalueDecomposition, Matrix, QrDecomposition } from 'ml-matrix';
import sharp from 'sharp';
import { Random, times } from '../../src/demo/artwork/random';
import { KEY_BITS, SIGNATURE_BITS } from '../../src/platform/matching/picture/codes';
import { pixelSource } from '../../src/platform/matching/picture/decode';
import { type Feature, findFeatures } from '../../src/platform/matching/picture/features';
import { greyOf, SIDE } from '../../src/platform/matching/picture/pixels';
import { buildPyramid } from '../../src/platform/matching/picture/pyramid';

const SIGNATURE_AXES = 64;
const OUTPUT = new URL('../../src/platform/matching/picture/projection.json', import.meta.url);
const random = new Random(1);

async function featuresOf(picture: string | Buffer, limit: number): Promise<Feature[]> {
  const pixels = await pixelSource(() => sharp(picture, { autoOrient: true }))();
  return findFeatures(buildPyramid(greyOf(pixels)), limit);
}

/** How each feature's descriptor differs in a copy that is smaller, toned otherwise and compressed. */
async function changesInCopy(path: string, features: Feature[]): Promise<number[][]> {
  const side = random.integer(180, 370);
  const copy = sharp(path, { autoOrient: true })
    .flatten({ background: 'white' })
    .resize(side, side, { fit: 'inside' })
    .extend({ right: SIDE - side, bottom: SIDE - side, background: 'grey' })
    .linear(random.between(0.7, 1.4), random.between(-25, 25));
  const copied = await featuresOf(await copy.jpeg({ quality: 40 }).toBuffer(), 700);
  const growth = SIDE / side;
  return features.flatMap(({ x, y, sigma, turn, descriptor }) => {
    const same = copied.find(
      (other) =>
        Math.hypot(growth * other.x - x, growth * other.y - y) < 0.7 * sigma &&
        Math.abs(Math.log2((growth * other.sigma) / sigma)) < 0.35 &&
        Math.cos(2 * Math.PI * (other.turn - turn)) > 0.94,
    );
    return same ? [Array.from(descriptor, (value, at) => value - (same.descriptor[at] ?? 0))] : [];
  });
}

/** The principal axes of some rows about zero, as columns, the widest first. Each is divided by `divisor`. */
function axesOf(rows: Matrix, divisor: (variance: number, widest: number) => number): Matrix {
  const covariance = rows.transpose().mmul(rows).div(rows.rows);
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  const widest = Math.max(...realEigenvalues);
  return eigenvectorMatrix.divRowVector(realEigenvalues.map((variance) => divisor(variance, widest))).flipRows();
}

/** `count` random directions among the first `size` axes, at right angles as far as there is room. */
function mixturesOf(axes: Matrix, size: number, count: number): number[][] {
  const leading = axes.subMatrix(0, axes.rows - 1, 0, size - 1);
  const rotation = (): Matrix =>
    new QrDecomposition(Matrix.random(size, size, { random: () => random.between(-1, 1) })).orthogonalMatrix;
  return times(count / size)
    .flatMap(() => leading.mmul(rotation()).transpose().to2DArray())
    .slice(0, count);
}

const descriptors: number[][] = [];
const changes: number[][] = [];
for (const folder of process.argv.slice(2)) {
  for (const name of (await readdir(folder)).sort()) {
    const features = await featuresOf(join(folder, name), 256);
    descriptors.push(...features.map(({ descriptor }) => Array.from(descriptor)));
    changes.push(...(await changesInCopy(join(folder, name), features)));
  }
}

// First what copying changes is made equally small in all directions. What then varies most tells keypoints apart.
const mean = new Matrix(descriptors).mean('column');
const steady = axesOf(new Matrix(changes), (variance, widest) => Math.sqrt(variance + widest / 100));
const centred = new Matrix(descriptors).subRowVector(mean).mmul(steady);
// Evened out only halfway: more would fill the index's buckets more evenly, with bits that flip more often.
const axes = steady.mmul(axesOf(centred, (variance) => variance ** 0.25));

const sums = [...mixturesOf(axes, KEY_BITS, KEY_BITS), ...mixturesOf(axes, SIGNATURE_AXES, SIGNATURE_BITS)];
const largest = Math.max(...sums.flat().map(Math.abs));
const weights = sums.map((row) => Int8Array.from(row, (weight) => Math.round((127 * weight) / largest)));
const offsets = weights.map((row) => mean.reduce((sum, value, at) => sum + value * (row[at] ?? 0), 0));
const projection = {
  weights: weights.map((row) => Buffer.from(row.buffer).toString('base64')),
  offsets: offsets.map((offset) => Number(offset.toFixed(2))),
};
await writeFile(OUTPUT, `${JSON.stringify(projection, null, 2)}\n`);
console.log(`Learned from ${descriptors.length} features, of which ${changes.length} were found again in a copy.`);
