import { groupBy } from '../../src/platform/collections';
import type { Figure } from '../figures';
import type { Kind } from './media';

/** How the search for one edited copy ended. */
export interface Outcome {
  kind: Kind;
  edit: string;
  isRegistered: boolean;
  isFirst: boolean;
  /** Its own asset came first, with the verdict `match`. */
  isMatch: boolean;
  /** How far the offset that was found in a recording is from the true one. */
  secondsOff: number;
  /** Some other asset got the verdict `match`. */
  isFalseMatch: boolean;
  /** By the perceptual hash, which sound does not have. */
  byHash?: 'right' | 'wrong' | 'nothing';
}

const NAMES: Record<Kind, string> = { image: 'Images', audio: 'Audio', video: 'Video' };
const CLOSE_SECONDS = { audio: 0.1, video: 1 };

export const percentOf = (outcomes: Outcome[], holds: (outcome: Outcome) => boolean): number =>
  (100 * outcomes.filter(holds).length) / outcomes.length;

export function recallFigures(all: Outcome[]): Figure[] {
  return (['image', 'audio', 'video'] as const).flatMap((kind) => {
    const outcomes = all.filter((outcome) => outcome.kind === kind);
    const copies = outcomes.filter(({ isRegistered }) => isRegistered);
    const strangers = outcomes.filter(({ isRegistered }) => !isRegistered);
    if (copies.length === 0) return [];

    const beside = (value: number): Figure['baseline'] =>
      kind === 'audio' ? undefined : { name: 'perceptual hash', value };
    const share = (name: string, some: Outcome[], counted: 'isFirst' | 'isMatch', minValue?: number): Figure => ({
      name: `${NAMES[kind]}, ${name}`,
      unit: '%',
      value: percentOf(some, (outcome) => outcome[counted]),
      baseline: beside(percentOf(some, ({ byHash }) => byHash === 'right')),
      target: minValue === undefined ? undefined : { minValue },
    });
    return [
      ...[...groupBy(copies, ({ edit }) => edit)].map(([edit, own]) =>
        share(edit, own, 'isFirst', kind === 'image' ? 90 : undefined),
      ),
      share(`right asset first of ${copies.length} copies`, copies, 'isFirst', kind === 'image' ? 98 : 95),
      share('and with the verdict match', copies, 'isMatch', 90),
      ...(kind === 'image' ? [] : [offsetFigure(kind, copies)]),
      {
        name: `${NAMES[kind]}, false matches in ${strangers.length} unregistered`,
        unit: '',
        value: strangers.filter(({ isFalseMatch }) => isFalseMatch).length,
        baseline: beside(strangers.filter(({ byHash }) => byHash === 'wrong').length),
        target: { value: 0 },
      },
    ];
  });
}

function offsetFigure(kind: keyof typeof CLOSE_SECONDS, copies: Outcome[]): Figure {
  return {
    name: `${NAMES[kind]}, and with the offset right to ${CLOSE_SECONDS[kind]} s`,
    unit: '%',
    value: percentOf(copies, ({ secondsOff }) => secondsOff <= CLOSE_SECONDS[kind]),
  };
}
