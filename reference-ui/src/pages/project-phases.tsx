import type { License, Phase, Project } from '@licet/sdk';
import { Link2, Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { DownloadAssetsButton } from '../features/downloads/download-assets';
import { Contracts } from '../features/licenses/contracts';
import { FileScheduleAButton } from '../features/licenses/file-schedule-a';
import { PhasePanel } from '../features/licenses/phase-panel';
import { UploadContractButton } from '../features/licenses/upload-contract';
import { ProjectLinks } from '../features/projects/project-links';
import { SubmitLinkButton } from '../features/projects/submit-link';
import { LicenseTotals } from '../features/trace/license-totals';
import { isLive } from '../lib/live-license';
import { useDueFirst } from '../lib/use-due-first';
import { Button, LinkButton } from '../ui/button';
import { Card } from '../ui/card';

function isOwedByViewer({ role, phase, reviewState, assets }: License): boolean {
  return role === 'Licensee' && phase !== 'Production' && reviewState !== 'Submitted' && assets.length > 0;
}

/** A panel for each license, since each licensor reviews at its own pace. Those that wait for the viewer come first. */
export function ProjectPhases({ project }: { project: Project }): ReactElement {
  const live = useDueFirst(
    project.licenses.filter(isLive),
    ({ id }) => id,
    (license) => isOwedByViewer(license) || license.awaitingLicensee !== undefined,
  );
  const ended = project.licenses.filter((license) => !isLive(license));
  // Accepting a licensor's changes is the primary action while any wait.
  const next = live.some(({ awaitingLicensee }) => awaitingLicensee) ? undefined : live.find(isOwedByViewer);

  /** A link goes to every licensor, so only the first license of its phase shows the links and asks for one. */
  function followsAnother(license: License): boolean {
    const { phase } = license;
    if (phase !== 'Prototype' && phase !== 'Development') return false;
    const peers = live.filter((other) => other.phase === phase);
    return license !== (peers.find(isOwedByViewer) ?? peers.find(({ assets }) => assets.length > 0) ?? peers[0]);
  }

  return (
    <>
      {project.licenses.length === 0 && <FirstStep project={project} />}
      {[...live, ...ended].map((license) => (
        <PhasePanel key={license.id} license={license} isAlone={live.length === 1} follows={followsAnother(license)}>
          {license.phase === 'Production'
            ? license.allowedActions.includes('viewTotals') && (
                <LicenseTotals license={license} className="border-t pt-5" />
              )
            : isLive(license) &&
              !followsAnother(license) && (
                <Submission project={project} license={license} phase={license.phase} isNext={license === next} />
              )}
        </PhasePanel>
      ))}
    </>
  );
}

function FirstStep({ project }: { project: Project }): ReactElement {
  return (
    <Card
      title="Start with an asset"
      description="Adding one opens a license with its owner, so that you can evaluate it and submit a prototype."
    >
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <LinkButton
          to={`/assets/list?project=${project.id}&usecase=${encodeURIComponent(project.useCase)}`}
          variant="primary"
          icon={Store}
        >
          Find assets for {project.useCase}
        </LinkButton>
        <Button icon={Link2} unavailable="Add an asset first, so that there is a licensor to review it.">
          Submit Prototype
        </Button>
      </div>
    </Card>
  );
}

interface SubmissionProps {
  project: Project;
  license: License;
  phase: Exclude<Phase, 'Production'>;
  isNext: boolean;
}

function Submission({ project, license, phase, isNext }: SubmissionProps): ReactElement {
  const { role, reviewState } = license;
  const variant = isNext ? 'primary' : 'secondary';
  const downloadable = project.assets.filter(({ allowedActions }) => allowedActions.includes('download'));
  return (
    <>
      {phase !== 'Contract' && <ProjectLinks project={project} type={phase} />}
      {/* A contract can be filed ahead of its phase. */}
      {phase !== 'Development' && <Contracts license={license} />}
      {role === 'Licensee' && (
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
          {phase === 'Contract' && (
            <>
              <UploadContractButton license={license} variant={variant} />
              <FileScheduleAButton license={license} />
            </>
          )}
          {phase !== 'Contract' && project.allowedActions.includes('addLink') && (
            <SubmitLinkButton
              projectId={project.id}
              type={phase}
              variant={variant}
              isInReview={reviewState === 'Submitted'}
            />
          )}
          {phase === 'Prototype' && reviewState === 'Open' && downloadable.length > 0 && (
            <DownloadAssetsButton projectId={project.id} assets={downloadable}>
              Download Files
            </DownloadAssetsButton>
          )}
        </div>
      )}
    </>
  );
}
