import { useState, type ReactElement } from 'react';
import { Link, Navigate } from 'react-router';
import { LicenseBadges } from '../features/licenses/license-badges';
import { SetbackNotice } from '../features/licenses/license-notices';
import { TermsStep, UseCaseStep } from '../features/requests/agreed-steps';
import { MilestoneStep } from '../features/requests/milestone-step';
import { progressOf, type StepId, type StepState } from '../features/requests/progress';
import { RequestLoader, type LoadedRequest } from '../features/requests/request-loader';
import { SuccessPanel } from '../features/requests/success-panel';
import { WizardFrame } from '../features/requests/wizard-frame';
import { isLive } from '../lib/live-license';
import { newRequestPath, requestDetailsPath } from '../lib/request-paths';
import { useRouteParam } from '../lib/route-param';
import { LinkButton } from '../ui/button';
import { ContractStep, MediaStep, ScheduleStep } from './request-steps';

export default function EditRequestPage(): ReactElement {
  const [assetId, licenseId] = [useRouteParam('assetId'), useRouteParam('licenseId')];
  return (
    <RequestLoader assetId={assetId} licenseId={licenseId}>
      {(request) =>
        request.license.role === 'Licensor' ? (
          <Navigate to={requestDetailsPath(assetId, licenseId)} replace />
        ) : (
          <Wizard key={`${assetId} ${licenseId}`} {...request} />
        )
      }
    </RequestLoader>
  );
}

function Wizard({ asset, held, license }: LoadedRequest): ReactElement {
  const [hasSeenMedia, setSeenMedia] = useState(false);
  const { assetId } = held;
  const progress = progressOf(license, hasSeenMedia);
  const isRunning = isLive(license);
  const denial = isRunning && <SetbackNotice license={license} />;

  function stateOf(step: StepId): StepState {
    const state = progress.stateOf(step);
    return state === 'current' && !isRunning ? 'open' : state;
  }

  return (
    <WizardFrame
      asset={{ ...held, type: held.assetType, blockchain: asset?.blockchain }}
      assetPath={asset && `/assets/${assetId}`}
      badges={
        <span className="flex gap-1.5">
          <LicenseBadges license={license} />
        </span>
      }
      actions={<LinkButton to={requestDetailsPath(assetId, license.id)}>Request Details</LinkButton>}
      footer={
        <p className="text-muted">
          This request is saved in the project{' '}
          <Link to={`/projects/${license.projectId}`} className="link">
            {license.name}
          </Link>
          .{' '}
          {asset?.allowedActions.includes('license') && (
            <>
              For another use,{' '}
              <Link to={`${newRequestPath(assetId)}?new`} className="link">
                start a new request
              </Link>
              .
            </>
          )}
        </p>
      }
    >
      {!isRunning && <SetbackNotice license={license} />}
      <UseCaseStep license={license} />
      <TermsStep asset={held} />
      <MediaStep license={license} asset={held} state={stateOf('media')} onSeen={() => setSeenMedia(true)} />
      <MilestoneStep id="proto" license={license} state={stateOf('prototype')} denial={denial} />
      <ScheduleStep license={license} state={stateOf('schedule')} />
      <ContractStep license={license} state={stateOf('contract')} denial={denial} />
      <MilestoneStep id="prod" license={license} state={stateOf('production')} denial={denial} />
      {isRunning && progress.isComplete && <SuccessPanel assetId={assetId} license={license} />}
    </WizardFrame>
  );
}
