import { Readable } from 'node:stream';
import { type Demuxer, FfmpegFailure } from '../../../adapters/ffmpeg';
import type { MediaRow } from '../../../platform/database/tables/assets';
import { FINGERPRINT_FORMAT, type Fingerprint } from '../../../platform/matching/fingerprint';
import { pixelSource } from '../../../platform/matching/picture/decode';
import { fingerprintsOfPicture } from '../../../platform/matching/picture/register-picture';
import type { Services } from '../../../platform/services';
import { entriesKey } from '../../files/derivatives';
import { extensionOf } from '../../files/filenames';
import { fingerprintRecording } from '../../match/fingerprint-recording';
import { PHOTOSHOP } from '../formats';
import { previewAudio } from './previews/audio';
import { storePreviews, type Studio } from './previews/store';
import { previewVideo } from './previews/video';
import { type Bytes, sniff, withBytes, wrongType } from './readers/bytes';
import { checkFbx, checkGlb, checkGltf, checkObj, checkUsdz } from './readers/models';
import { readMp4 } from './readers/mp4';
import { readWav } from './readers/wav';
import { readZip } from './readers/zip';

const LISTED_ENTRIES = 1000;
/** Any of them goes under any picture's extension. */
const PICTURES = ['image/jpeg', 'image/gif', 'image/png', 'image/apng', 'image/webp', 'image/tiff'];

export type Findings = Partial<MediaRow> & { fingerprints?: Fingerprint[] };
type Inspector = (services: Services, media: MediaRow, path: string) => Promise<Findings>;

const inspectPicture: Inspector = async (services, media, path) => {
  // A PSD under another name would get round the rule that one needs a picture beside it.
  const accepted =
    extensionOf(media.filename) === PHOTOSHOP.extension ? [...PICTURES, PHOTOSHOP.contentType] : PICTURES;
  const content_type = await withBytes(path, async (bytes) => {
    const detected = await sniff(bytes);
    if (detected && accepted.includes(detected.mime)) return detected.mime;
    throw await wrongType(bytes, 'a picture');
  });
  if (content_type === PHOTOSHOP.contentType) return { content_type };
  const { width, height, open } = await storePreviews(services, media.id, path);
  const fingerprints = services.matcher && (await fingerprintsOfPicture(services.matcher, pixelSource(open)));
  return { content_type, width, height, previewed_at: services.clock.now(), ...fingerprinted(fingerprints) };
};

/** Without any, the file is left for `renewFingerprints`. */
function fingerprinted(fingerprints: Fingerprint[] | undefined): Findings {
  return { fingerprints, fingerprint_format: fingerprints ? FINGERPRINT_FORMAT : 0 };
}

/** One that is not whole is published with what there is, and `renewFingerprints` tries once more. */
async function recorded(services: Services, path: string, demuxer: Demuxer): Promise<Findings> {
  const { fingerprints, isWhole } = await fingerprintRecording(services, path, demuxer);
  return { fingerprints, fingerprint_format: isWhole ? FINGERPRINT_FORMAT : 0 };
}

const inspectWav: Inspector = async (services, media, path) => {
  const seconds = await withBytes(path, readWav);
  const previews = await tryPreviews(services, async (studio) => {
    await previewAudio(studio, media.id, path, seconds);
    return {};
  });
  const fingerprints = await recorded(services, path, 'wav');
  return { content_type: 'audio/wav', duration_ms: milliseconds(seconds), ...previews, ...fingerprints };
};

const inspectMp4: Inspector = async (services, media, path) => {
  const { width, height, seconds } = await withBytes(path, readMp4);
  const previews = await tryPreviews(services, async (studio) => {
    const measured = await previewVideo(studio, media.id, path, seconds);
    return { duration_ms: milliseconds(seconds ?? measured) };
  });
  const fingerprints = await recorded(services, path, 'mov');
  return { content_type: 'video/mp4', width, height, duration_ms: milliseconds(seconds), ...previews, ...fingerprints };
};

const inspectZip: Inspector = async (services, media, path) => {
  await withBytes(path, async (bytes) => {
    const signature = (await bytes.read(0, 4)).toString('hex');
    if (!['504b0304', '504b0506'].includes(signature)) throw await wrongType(bytes, 'a ZIP file');
  });
  const files = await readZip(services, path, media.byte_size);
  const listing = { format: 1, entries: files.slice(0, LISTED_ENTRIES) };
  await services.storage.write(entriesKey(media.id), Readable.from(JSON.stringify(listing)));
  return { content_type: 'application/zip', entry_count: files.length };
};

const inspectUsdz: Inspector = async (services, media, path) => {
  await withBytes(path, checkUsdz);
  return { ...(await inspectZip(services, media, path)), content_type: 'model/vnd.usdz+zip' };
};

function model(content_type: string, check: (bytes: Bytes) => Promise<void>): Inspector {
  return (_services, _media, path) => withBytes(path, check).then(() => ({ content_type }));
}

const inspectors: Record<string, Inspector> = {
  wav: inspectWav,
  mp4: inspectMp4,
  zip: inspectZip,
  usdz: inspectUsdz,
  glb: model('model/gltf-binary', checkGlb),
  gltf: model('model/gltf+json', checkGltf),
  obj: model('model/obj', checkObj),
  fbx: model('application/vnd.autodesk.fbx', checkFbx),
};

/** Holds a file's bytes to what its name says, and stores its previews. */
export const inspect: Inspector = (services, media, path) =>
  (inspectors[extensionOf(media.filename)] ?? inspectPicture)(services, media, path);

/** A whole file is published even when it cannot be previewed, and says why. */
async function tryPreviews(services: Services, make: (studio: Studio) => Promise<Findings>): Promise<Findings> {
  const { ffmpeg, clock, log } = services;
  if (!ffmpeg) return { preview_note: 'There is no preview, because this server has no ffmpeg.' };
  try {
    const findings = await make({ ...services, ffmpeg });
    return { ...findings, previewed_at: clock.now(), clipped_at: clock.now() };
  } catch (err) {
    if (!(err instanceof FfmpegFailure)) throw err;
    log.warn({ err }, 'A preview could not be made');
    return { preview_note: 'There is no preview, because the file could not be decoded or took too long.' };
  }
}

function milliseconds(seconds: number | undefined): number | null {
  return seconds === undefined ? null : Math.round(seconds * 1000);
}
