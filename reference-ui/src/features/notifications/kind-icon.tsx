import type { NotificationKind } from '@licet/sdk';
import {
  ClipboardCheck,
  HandCoins,
  Image,
  Radar,
  ScrollText,
  Send,
  TriangleAlert,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';

const icons: [RegExp, LucideIcon][] = [
  [/^review-|-awaiting-|^derivative-/, ClipboardCheck],
  [/-(rejected|suspended|revoked|failed|blocked|flagged)$/, TriangleAlert],
  [/^asset-/, Image],
  [/^(statement|payment|events)-/, HandCoins],
  [/^offer-/, Send],
  [/^finding-/, Radar],
  [/^(member-|admitted)/, UserRound],
];

export function KindIcon({ kind }: { kind: NotificationKind }): ReactElement {
  const Icon = icons.find(([pattern]) => pattern.test(kind))?.[1] ?? ScrollText;
  return <Icon />;
}
