import { type Ffmpeg, FfmpegFailure, type FfmpegInput } from '../../adapters/ffmpeg';
import { SECOND } from '../../platform/clock';
import type { Engine, Shelf } from '../../platform/matching/engine';
import { POSSIBLE } from '../../platform/matching/fingerprint';
import { findSound } from '../../platform/matching/sound/find-sound';
import { COPY_FRAMES, type FoundInVideo, findVideo, type Reel } from '../../platform/matching/video/find-video';
import { Problem } from '../../platform/problems';
import type { FileMatch, Searched } from './file-match';
import { samplesOf, stillsOf } from './recordings/decode';
import { type Recording, survey } from './recordings/survey';
import { previewOf } from './search-picture';

export interface RecordingSearch {
  ffmpeg: Ffmpeg | undefined;
  engine: Engine;
  shelf: Shelf;
  reel: Reel;
}

/** `fault` says why all or a part of the file could not be searched, so that finding nothing does not mean much. */
export async function searchRecording(
  { ffmpeg, ...search }: RecordingSearch,
  file: Pick<FfmpegInput, 'path' | 'demuxer'>,
): Promise<Searched & { fault?: Problem }> {
  const unread = {
    kind: ['wav', 'mp3', 'aac', 'aiff', 'flac', 'ogg', 'amr'].includes(file.demuxer) ? 'sound' : 'video',
    matches: [],
  } satisfies Searched;
  if (!ffmpeg) {
    const fault = new Problem('wrong-state', 'Sound and video cannot be searched, because this server has no ffmpeg.');
    return { ...unread, fault };
  }
  let fault: Problem | undefined;
  function note(error: unknown): undefined {
    if (!(error instanceof FfmpegFailure)) throw error;
    fault = error.isTimeout
      ? new Problem('too-large', 'The recording took too long to decode. Try a shorter part of it.')
      : new Problem('file-type', 'The recording is damaged, or in a format that cannot be decoded.');
  }

  const recording = await survey(ffmpeg, file).catch(note);
  if (!recording) return { ...unread, fault };
  const heard = recording.hasSound ? await searchSound(ffmpeg, search, recording).catch(note) : [];
  const seen = recording.pixels > 0 ? await searchFrames(ffmpeg, search, recording).catch(note) : undefined;
  if (recording.isCutOff)
    fault ??= new Problem('file-type', 'The recording is cut off. Nothing matches what there is of it.');
  if (recording.isLonger) {
    fault ??= new Problem(
      'too-large',
      'Only the first hour of a recording is searched, and nothing matches there. Try the rest in parts.',
    );
  }
  return {
    kind: recording.pixels > 0 ? 'video' : 'sound',
    matches: together(seen?.matches ?? [], heard ?? []),
    preview: seen?.preview,
    fault,
  };
}

type Search = Omit<RecordingSearch, 'ffmpeg'>;

async function searchSound(ffmpeg: Ffmpeg, { engine, shelf }: Search, recording: Recording): Promise<FileMatch[]> {
  const found = await findSound(engine, shelf, await samplesOf(ffmpeg, recording));
  return found.map(({ assetId, mediaId, score, originalStartMs, copyStartMs, durationMs }) => ({
    assetId,
    mediaId,
    score,
    basis: 'sound',
    originalStartMs,
    copyStartMs,
    durationMs,
  }));
}

async function searchFrames(
  ffmpeg: Ffmpeg,
  { engine, shelf, reel }: Search,
  recording: Recording,
): Promise<Pick<Searched, 'matches' | 'preview'>> {
  const stills = await stillsOf(ffmpeg, recording, COPY_FRAMES);
  const found = (await findVideo(engine, shelf, reel, stills)).filter(({ score }) => score >= POSSIBLE);
  const shown = found[0]?.best.still ?? stills[stills.length >> 1];
  // An outline belongs to one frame, and only one frame is shown.
  const matches = found.map((each) => ({ ...asMatch(each), ...(each.best.still !== shown && { regions: undefined }) }));
  return { matches, preview: shown && (await previewOf(shown.jpeg)) };
}

function asMatch({ best, ...found }: FoundInVideo): FileMatch {
  const { assetId, mediaId, atMs, isMirrored, inOriginal, inCopy } = best;
  return {
    assetId,
    mediaId,
    ...found,
    basis: atMs === null ? 'picture' : 'video',
    regions: { inOriginal, inCopy },
    isMirrored,
  };
}

/** A video that is both seen and heard comes before one that only has the same music. */
function together(seen: FileMatch[], heard: FileMatch[]): FileMatch[] {
  const merged = seen.map((frames) => {
    const sound = heard.find(({ mediaId, score }) => mediaId === frames.mediaId && score >= POSSIBLE);
    if (!sound) return frames;
    const [lower, higher] = [Math.min(frames.score, sound.score), Math.max(frames.score, sound.score)];
    const { originalStartMs, copyStartMs, durationMs } = sound;
    // Sound tells the time more exactly, unless it has been moved or is only a small part.
    const isSurer =
      Math.abs(shiftOf(frames) - shiftOf(sound)) < 2 * SECOND && (durationMs ?? 0) > (frames.durationMs ?? 0) - SECOND;
    const score = higher + (1 - higher) * (lower - POSSIBLE);
    return { ...frames, ...(isSurer && { originalStartMs, copyStartMs, durationMs }), score };
  });
  return [...merged, ...heard];
}

const shiftOf = ({ originalStartMs = 0, copyStartMs = 0 }: FileMatch): number => originalStartMs - copyStartMs;
