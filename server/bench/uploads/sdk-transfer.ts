// One transfer in a process of its own, which prints its resident memory before and at the peak, in MB.
import { createReadStream } from 'node:fs';
import { createLicet } from '@licet/sdk';

const [way = '', file = '', mediaId = ''] = process.argv.slice(2);
const { files } = createLicet({
  baseUrl: process.env.LICET_URL ?? '',
  token: process.env.LICET_TOKEN,
  timeoutMs: 120_000,
});
const megabytes = (): number => process.memoryUsage.rss() / 1e6;

// Loads the HTTP client, which any call needs.
await files.getUsage();
const before = megabytes();
let peak = before;
const sampler = setInterval(() => (peak = Math.max(peak, megabytes())), 20);
const { sha256, path } = await (way === 'download'
  ? files.download(() => files.getOwnedMediaLink(mediaId), file)
  : files.upload(way === 'stream' ? createReadStream(file) : file));
clearInterval(sampler);
console.log(JSON.stringify({ before, peak, sha256, path }));
