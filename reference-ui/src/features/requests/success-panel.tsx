import type { License } from '@licet/sdk';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { requestDetailsPath } from '../../lib/request-paths';
import { LinkButton } from '../../ui/button';
import { useFocusWhen } from './step';

export function SuccessPanel({ assetId, license }: { assetId: string; license: License }): ReactElement {
  const title = useFocusWhen(true);
  const isActive = license.status === 'Active';
  return (
    <div className="flex flex-col items-center gap-2 rounded-card bg-success-soft px-6 py-9 text-center">
      <CircleCheck strokeWidth={1.5} className="size-9 text-success" />
      <h2 ref={title} tabIndex={-1} className="scroll-mb-48 text-xl outline-none">
        {isActive ? 'Your license is Active' : 'Your request is complete'}
      </h2>
      <p className="max-w-md text-pretty">
        {isActive
          ? `${license.licensor.displayName} has approved everything. You can launch.`
          : `${license.licensor.displayName} reviews the prototype, the contract and the build in turn. You are told of each decision.`}
      </p>
      <LinkButton to={`${requestDetailsPath(assetId, license.id)}&initialized=true`} variant="primary" className="mt-3">
        Check Status
      </LinkButton>
    </div>
  );
}
