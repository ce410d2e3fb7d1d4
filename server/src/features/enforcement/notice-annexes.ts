// What backs a notice, and how far. Pure.
import { moment } from '../../../../common/ledger/record-facts';
import type { Schema } from '../../platform/api';
import type { Picture } from '../../platform/pdf/content';
import { oneLine } from '../../platform/text';
import type { Proof, Work } from './case';
import { fact, type NoticeBlock, paragraph } from './notice-blocks';

const SHOWN_FILES = 5;

export interface Pictures {
  copy?: Picture;
  /** By asset id. */
  originals: Map<string, Picture>;
}

const BASES: Record<Schema<'FindingLikeness'>['basis'], string> = {
  identical: 'The copy is the same file as the work, byte for byte.',
  picture: 'The picture matches the work.',
  sound: 'The sound matches the work.',
  video: 'The video matches the work.',
};

export function evidenceBlocks(works: Work[], { copy, originals }: Pictures): NoticeBlock[] {
  return works.flatMap(({ asset, found }): NoticeBlock[] => {
    const { inCopy, inOriginal } = found.likeness?.regions ?? {};
    const original = originals.get(asset.id);
    const marked = inCopy ? ' The matching region is outlined.' : '';
    const pictures = [copy && { ...copy, outline: inCopy }, original && { ...original, outline: inOriginal }];
    const text = (original ? 'The copy, and on its right the work.' : 'The copy.') + marked;
    return [
      { kind: 'subheading', text: oneLine(asset.title) },
      ...matchFacts(found),
      ...(copy ? [{ kind: 'pictures', pictures: pictures.flatMap((each) => each ?? []), text } as const] : []),
    ];
  });
}

/** A score that a person typed or imported is no finding of ours, so it is not stated. */
function matchFacts({ likeness, confidenceScore }: Schema<'FindingAsset'>): NoticeBlock[] {
  if (!likeness) return fact('Match', 'Identified by the owner, without an automatic comparison.');
  const { basis, isMirrored, originalStartSeconds, copyStartSeconds = 0, durationSeconds } = likeness;
  const stretch =
    originalStartSeconds !== undefined &&
    (durationSeconds === undefined
      ? `It is the frame at ${clock(originalStartSeconds)} of the work.`
      : `They are alike for ${clock(durationSeconds)}, from ${clock(copyStartSeconds)} of the copy and ${clock(originalStartSeconds)} of the work.`);
  const score =
    confidenceScore !== undefined && `Automatic comparison, with a score of ${confidenceScore.toFixed(3)} out of 1.`;
  return fact('Match', BASES[basis], isMirrored && 'The copy is mirrored.', stretch, score);
}

/** As a player shows it, such as 0:55:02. */
function clock(seconds: number): string {
  return new Date(Math.round(seconds) * 1000).toISOString().slice(12, 19);
}

export function proofBlocks(works: Work[], origin: string): NoticeBlock[] {
  return [
    paragraph(
      'A record that is anchored on a public chain shows that its files existed by then. It is not a copyright ' +
        'registration, and does not by itself prove who made them.',
    ),
    ...works.flatMap(({ asset, proof }): NoticeBlock[] => [
      { kind: 'subheading', text: oneLine(asset.title) },
      ...(proof ? recordBlocks(proof, origin) : [paragraph('This work has no ledger record yet.')]),
    ]),
  ];
}

function recordBlocks({ hash, publishedAt, version, files, anchor }: Proof, origin: string): NoticeBlock[] {
  const record = [
    ...fact('Published', `${moment(publishedAt)}, as version ${version}`),
    ...files.slice(0, SHOWN_FILES).flatMap(({ filename, sha256 }) => fact('File', filename, `SHA-256 ${sha256}`)),
    ...fact('Other files', files.length > SHOWN_FILES && String(files.length - SHOWN_FILES)),
    ...fact('Record', 'Trace ID', hash),
  ];
  const url = `${origin}/ledger/${hash}`;
  if (!anchor) {
    const waiting = 'This record is not anchored on a chain yet, so it proves nothing to outsiders so far.';
    return [paragraph(waiting), ...record, ...fact('Its state', url)];
  }
  const text =
    'The public record shows when this Trace ID was anchored. That it holds these files is shown by its ' +
    `certificate, which the sender can supply and anyone can check at ${origin}/ledger/verify.`;
  return [
    ...(anchor.local ? [paragraph('This record is on a local chain, which proves nothing to outsiders.')] : []),
    ...record,
    ...fact('Anchored', moment(anchor.anchoredAt)),
    ...fact('Chain', anchor.network, `Transaction ${anchor.transactionHash}`, `Registry ${anchor.address}`),
    { kind: 'qr', url, text },
  ];
}
