import type { AssetMatch } from '@licet/sdk';
import { Signal, SignalHigh, SignalLow, SignalMedium, SignalZero, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from './badge';
import type { Tone } from './tone';

interface Band {
  name: string;
  icon: LucideIcon;
  tone: Tone;
}

const BANDS: (Band & { above: number })[] = [
  { above: 0.95, name: 'Very high', icon: Signal, tone: 'success' },
  { above: 0.85, name: 'High', icon: SignalHigh, tone: 'success' },
  { above: 0.6, name: 'Medium', icon: SignalMedium, tone: 'info' },
  { above: 0.45, name: 'Low', icon: SignalLow, tone: 'warning' },
];
const LOWEST: Band = { name: 'Very low', icon: SignalZero, tone: 'neutral' };

/** A score from 0 to 1, in one of five bands. */
export function MatchScore({ score }: { score: number }): ReactElement {
  const { name, icon, tone } = BANDS.find(({ above }) => score > above) ?? LOWEST;
  // Rounded down, so that only an identical file reads 100%.
  const percent = Math.floor(score * 100 + 1e-9);
  return (
    <Badge tone={tone} icon={icon}>
      {`${percent}% · ${name}`}
    </Badge>
  );
}

const BASES: Record<AssetMatch['basis'], string> = {
  identical: 'The very same file',
  picture: 'The same picture',
  sound: 'The same sound',
  video: 'The same footage',
};

/** What was found alike, such as "The same picture, mirrored". */
export function describeLikeness({ basis, isMirrored }: Pick<AssetMatch, 'basis' | 'isMirrored'>): string {
  return BASES[basis] + (isMirrored ? ', mirrored' : '');
}
