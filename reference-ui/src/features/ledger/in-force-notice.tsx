import type { ReactElement } from 'react';
import { Notice } from '../../ui/notice';

/** An asset's record says neither. */
export function InForceNotice({ inForce }: { inForce: boolean | undefined }): ReactElement | null {
  if (inForce === undefined) return null;
  return inForce ? (
    <Notice tone="success" title="The license is in force" />
  ) : (
    <Notice tone="warning" title="The license is no longer in force" />
  );
}
