import type { DisplayStatus, Phase } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Badge } from './badge';
import type { Tone } from './tone';

/** The names that people know the phases by. */
export const phaseLabels: Record<Phase, string> = {
  Prototype: 'Prototype',
  Contract: 'Contract',
  Development: 'Build',
  Production: 'Launch',
};

const statusTones: Record<DisplayStatus, Tone> = {
  Requested: 'neutral',
  Denied: 'warning',
  Tentative: 'info',
  Active: 'success',
  Revoked: 'danger',
  Expired: 'neutral',
  Cancelled: 'neutral',
};

export function PhaseBadge({ phase }: { phase: Phase }): ReactElement {
  return <Badge tone={phase === 'Production' ? 'success' : 'neutral'}>{phaseLabels[phase]}</Badge>;
}

export function LicenseStatusBadge({ status }: { status: DisplayStatus }): ReactElement {
  return <Badge tone={statusTones[status]}>{status}</Badge>;
}

export const REVOKED_MESSAGE =
  'The license has been successfully revoked. The Creator will no longer have access to content via this license.';
