import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CreateBucketCommand, GetObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { s3Client } from '../../src/adapters/storage/s3-client';
import { startPrivateProgram } from './private-program';

const PARTS = ['s3', 'master', 'volume', 'filer'];
const PORTS = PARTS.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/** A real S3-compatible store on free loopback ports, with keys and one bucket. `env` holds the settings that use it. */
export async function startSeaweedfs() {
  const free = new Set<number>();
  while (free.size < PORTS.length) free.add(await freePort());
  const ports = [...free];
  const env = {
    S3_BUCKET: 'licet',
    S3_ENDPOINT: `http://127.0.0.1:${ports[0]}`,
    S3_ACCESS_KEY_ID: 'licet',
    S3_SECRET_ACCESS_KEY: randomUUID(),
    S3_PATH_STYLE: 'true',
  };
  const client = s3Client({
    endpoint: env.S3_ENDPOINT,
    region: 'us-east-1',
    accessKeyId: env.S3_ACCESS_KEY_ID,
    secretAccessKey: env.S3_SECRET_ACCESS_KEY,
    pathStyle: true,
  });
  let hasBucket = false;

  const program = await startPrivateProgram('seaweedfs', {
    args: (folder) => [
      ...['server', '-s3', `-dir=${folder}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
      ...PORTS.map((flag, index) => `${flag}=${ports[index]}`),
      ...[`-s3.localSocket=${join(folder, 's3')}`, `-filer.localSocket=${join(folder, 'filer')}`],
      // A lone master needs no election.
      ...['-master.peers=none', '-s3.port.iceberg=0'],
      ...['-master.volumeSizeLimitMB=1024', '-volume.max=100', '-volume.minFreeSpace=64MiB'],
    ],
    env: {
      AWS_ACCESS_KEY_ID: env.S3_ACCESS_KEY_ID,
      AWS_SECRET_ACCESS_KEY: env.S3_SECRET_ACCESS_KEY,
    },
    // For its first 15 seconds it answers and reads, but holds up every write after the first.
    async probe() {
      const probe = { Bucket: env.S3_BUCKET, Key: '.ready' };
      if (!hasBucket) await client.send(new CreateBucketCommand({ Bucket: probe.Bucket })).catch(unlessItExists);
      hasBucket = true;
      for (const Body of ['first', 'second']) await client.send(new PutObjectCommand({ ...probe, Body }));
      await (await client.send(new GetObjectCommand(probe))).Body?.transformToString();
    },
  });

  return {
    ...program,
    env,
    /** For looking into the store from the side. */
    client,
    async remove() {
      client.destroy();
      await program.remove();
      // It puts these in /tmp whatever it is told.
      for (const [index, part] of PARTS.entries()) {
        await rm(`/tmp/seaweedfs-${part}-grpc-${ports[2 * index + 1]}.sock`, { force: true });
      }
    },
  };
}

function unlessItExists(error: Error) {
  if (!error.name.startsWith('BucketAlready')) throw error;
}

export type PrivateSeaweedfs = Awaited<ReturnType<typeof startSeaweedfs>>;
