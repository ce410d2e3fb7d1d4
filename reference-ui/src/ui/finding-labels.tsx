import type { Finding } from '@licet/sdk';
import { AudioLines, Link2, ShieldAlert, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Artwork } from './artwork';
import { Badge } from './badge';

const NAMED_ASSETS = 3;

export function verdictName(isAuthorized: boolean): string {
  return isAuthorized ? 'Authorized' : 'Not Authorized';
}

export function VerdictBadge({ isAuthorized }: { isAuthorized: boolean }): ReactElement {
  return (
    <Badge tone={isAuthorized ? 'success' : 'danger'} icon={isAuthorized ? ShieldCheck : ShieldAlert}>
      {verdictName(isAuthorized)}
    </Badge>
  );
}

export function ContentPreview({ finding }: { finding: Finding }): ReactElement {
  const icon = finding.assets[0]?.likeness?.basis === 'sound' ? AudioLines : Link2;
  return <Artwork src={finding.contentPreview} alt="" icon={icon} className="h-15 w-20 rounded-control" />;
}

export function shortAddress(url: string): string {
  return url.replace(/^https?:\/\/(www\.)?|\/$/g, '');
}

export function nameAssets({ assets }: Finding): string {
  const named = assets.slice(0, NAMED_ASSETS).map(({ title }) => title);
  return named.join(', ') + (assets.length > NAMED_ASSETS ? ` and ${assets.length - NAMED_ASSETS} more` : '');
}
