import type { License, Project } from '@licet/sdk';
import { Link2, Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { Contracts } from '../features/licenses/contracts';
import { FileScheduleAButton } from '../features/licenses/file-schedule-a';
import { PhasePanel } from '../features/licenses/phase-panel';
import { UploadContractButton } from '../features/licenses/upload-contract';
import { ProjectLinks } from '../features/projects/project-links';
import { SubmitLinkButton } from '../features/projects/submit-link';
import { isLive } from '../lib/live-license';
import { Button, LinkButton } from '../ui/button';
import { Card } from '../ui/card';

/** A panel for each license, since each licensor reviews at its own pace. The live ones come first. */
export function ProjectPhases({ project }: { project: Project }): ReactElement {
  const live = project.licenses.filter(isLive);
  const ended = project.licenses.filter((license) => !isLive(license));
  // Accepting a licensor's changes is the primary action while any wait.
  const hasChanges = live.some(({ awaitingLicensee }) => awaitingLicensee);
  const next = live.find(
    ({ role, phase, reviewState, assets }) =>
      role === 'Licensee' && !hasChanges && phase !== 'Production' && reviewState !== 'Submitted' && assets.length > 0,
  );

  return (
    <>
      {project.licenses.length === 0 && <FirstStep project={project} />}
      {[...live, ...ended].map((license) => (
        <PhasePanel key={license.id} license={license} isAlone={live.length === 1}>
          <Submission project={project} license={license} variant={license === next ? 'primary' : 'secondary'} />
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
      <div className="flex flex-wrap gap-2">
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
  variant: 'primary' | 'secondary';
}

function Submission({ project, license, variant }: SubmissionProps): ReactElement | null {
  const { phase } = license;
  if (phase === 'Production') return null;
  return (
    <>
      {phase !== 'Contract' && <ProjectLinks project={project} type={phase} />}
      {/* A contract can be filed ahead of its phase. */}
      {phase !== 'Development' && <Contracts license={license} />}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {phase === 'Contract' ? (
          <>
            <UploadContractButton license={license} variant={variant} />
            <FileScheduleAButton license={license} />
          </>
        ) : (
          project.allowedActions.includes('addLink') && (
            <SubmitLinkButton
              projectId={project.id}
              type={phase}
              variant={variant}
              isInReview={license.reviewState === 'Submitted'}
            />
          )
        )}
      </div>
    </>
  );
}
