import type { License } from '@licet/sdk';
import { Ellipsis, Pencil, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { licensePath } from '../../lib/license-path';
import { isLive } from '../../lib/live-license';
import { editRequestPath } from '../../lib/request-paths';
import { Artwork } from '../../ui/artwork';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { ClampedText } from '../../ui/clamped-text';
import { LicenseStatusBadge } from '../../ui/license-status';
import { Menu, MenuItem } from '../../ui/menu';
import type { Tone } from '../../ui/tone';

export function LicenseRow({ license }: { license: License }): ReactElement {
  const { id, name, description, useCase, assets, role, licensor, licensee, createdAt } = license;
  const previews = assets[0]?.previews;
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-start gap-x-4 gap-y-2 p-4">
      <Artwork
        alt=""
        src={previews?.md}
        alignment={previews?.alignment}
        icon={ScrollText}
        className="size-14 rounded-control sm:row-span-2 sm:h-24 sm:w-32"
      />
      <div className="flex flex-wrap items-start gap-x-3 gap-y-1.5 max-sm:contents">
        <div className="min-w-0 flex-1 basis-56">
          <h2 className="text-base font-semibold wrap-anywhere">
            <Link to={licensePath(id)} className="hover:underline">
              {name}
            </Link>
          </h2>
          <p className="truncate font-medium">{assets.map(({ title }) => title).join(', ') || 'No assets'}</p>
        </div>
        <Lozenges license={license} />
      </div>
      <RowMenu license={license} />
      <div className="col-span-3 space-y-1 sm:col-span-2">
        {description && <ClampedText>{description}</ClampedText>}
        <p className="text-xs text-muted">
          {useCase} · {role === 'Licensee' && `From ${licensor.displayName} · `}Submitted by {licensee.displayName} on{' '}
          {formatDate(createdAt)}
        </p>
      </div>
    </li>
  );
}

const stepTones: Record<string, Tone> = { Submitted: 'info', Denied: 'warning', Approved: 'success' };

/** The last step that was taken. The contract is reviewed too, but is no milestone. */
function lastStep({ phase, reviewState, milestoneStatus }: License): string {
  if (phase === 'Contract' && reviewState !== 'Open') return `Contract ${reviewState}`;
  return phase === 'Development' && reviewState === 'Open' ? 'Contract Approved' : milestoneStatus;
}

function Lozenges({ license }: { license: License }): ReactElement {
  const step = lastStep(license);
  return (
    <div className="col-span-3 row-start-2 flex flex-wrap gap-1.5 sm:mt-1">
      {license.status === 'Tentative' && <Badge tone={stepTones[step.split(' ')[1] ?? '']}>{step}</Badge>}
      {license.displayStatus !== 'Denied' && <LicenseStatusBadge status={license.displayStatus} />}
    </div>
  );
}

function RowMenu({ license }: { license: License }): ReactElement {
  const { id, name, role, assetId, projectId, allowedActions } = license;
  const mayEdit = allowedActions.includes('cancel');
  return (
    <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={`Options for ${name}`} />}>
      <MenuItem icon={ScrollText} href={licensePath(id)}>
        License Details
      </MenuItem>
      {role === 'Licensee' && (mayEdit || !isLive(license)) && (
        <MenuItem
          icon={Pencil}
          // The wizard starts from an asset. Without one, the project is where it is added.
          href={assetId ? editRequestPath(assetId, id) : `/projects/${projectId}`}
          unavailable={!mayEdit && 'This license has ended.'}
        >
          Edit License
        </MenuItem>
      )}
    </Menu>
  );
}
