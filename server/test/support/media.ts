import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export function zipOf(files: Record<string, Buffer | string>, compress = true) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, { compress });
  zip.end();
  return buffer(zip.outputStream);
}

/** Edits the records of an archive's index in place, as no honest archiver would write them. */
export function withIndex(zip: Buffer, edit: (record: Buffer) => void) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1)) edit(zip.subarray(at));
  return zip;
}

export async function encryptedZip() {
  const zip = withIndex(await zipOf({ 'secret.txt': 'Scrambled bytes stand here.' }, false), (record) => {
    record[8] |= 1;
    // The cipher's header takes 12 of the stored bytes.
    record.writeUInt32LE(record.readUInt32LE(20) - 12, 24);
  });
  zip[6] |= 1;
  return zip;
}

/** A tone that is silent for its first half. */
export function wavOf(seconds: number) {
  const samples = Int16Array.from({ length: seconds * 8000 }, (_, at) =>
    at < seconds * 4000 ? 0 : Math.sin(at / 3) * 2e4,
  );
  const header = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data....',
    'latin1',
  );
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
