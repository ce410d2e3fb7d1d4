import { type Demuxer, FfmpegFailure } from '../../adapters/ffmpeg';
import type { Fingerprint } from '../../platform/matching/fingerprint';
import { fingerprintsOfFrames, KEYFRAMES } from '../../platform/matching/video/register-video';
import type { Services } from '../../platform/services';
import { samplesOf, stillsOf } from './recordings/decode';
import { survey } from './recordings/survey';

/** The recordings that an asset can hold, by content type. */
export const RECORDINGS: Record<string, Demuxer> = { 'audio/wav': 'wav', 'video/mp4': 'mov' };

export interface Fingerprinted {
  fingerprints: Fingerprint[];
  /** False if there is more to be had: with matching on, with ffmpeg, or when that does not fail. */
  isWhole: boolean;
}

/** Its sound and its keyframes, as far as they can be decoded. */
export async function fingerprintRecording(services: Services, path: string, demuxer: Demuxer): Promise<Fingerprinted> {
  const { ffmpeg, matcher, log } = services;
  const made: Fingerprinted = { fingerprints: [], isWhole: true };
  if (!ffmpeg || !matcher) return { ...made, isWhole: false };
  function giveUp(err: unknown): undefined {
    if (!(err instanceof FfmpegFailure)) throw err;
    log.warn({ err }, 'A recording could not be fingerprinted in full');
    made.isWhole = false;
  }

  const recording = await survey(ffmpeg, { path, demuxer }).catch(giveUp);
  if (recording?.hasSound) {
    const samples = await samplesOf(ffmpeg, recording).catch(giveUp);
    const stored = samples && (await matcher.work('fingerprintSound', samples));
    if (stored) made.fingerprints.push({ kind: 'sound', atMs: 0, ...stored });
  }
  if (recording?.pixels) {
    const stills = await stillsOf(ffmpeg, recording, KEYFRAMES).catch(giveUp);
    made.fingerprints.push(...(await fingerprintsOfFrames(matcher, stills ?? [])));
  }
  return made;
}
