import type { Asset, Project } from '@licet/sdk';
import { FolderPlus, ScrollText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useFlags } from '../../lib/flags';
import { formatCount } from '../../lib/numbers';
import { newRequestPath } from '../../lib/request-paths';
import { Button, LinkButton } from '../../ui/button';
import { toast } from '../../ui/toast';
import { AcceptTermsDialog } from './accept-terms';
import { ChooseProjectDialog, type Destination } from './choose-project';
import { fits } from './project-fit';

interface Progress {
  asset: Asset;
  destination?: Destination;
}

/** The project is chosen once. Each asset is its own acceptance, so their terms follow one by one. */
export function AddAllToProjectButton({ assets }: { assets: Asset[] }): ReactElement | null {
  const navigate = useNavigate();
  const isSingleRequest = useFlags()?.feature_projects === false;
  const [progress, setProgress] = useState<Progress>();
  const [first] = assets;
  const close = (): void => setProgress(undefined);
  if (!first) return null;
  if (isSingleRequest && assets.length === 1) {
    return (
      <LinkButton to={newRequestPath(first.id)} icon={ScrollText} variant="primary">
        Request a License
      </LinkButton>
    );
  }

  function goOn(project: Project): void {
    const next = assets.find((asset) => fits(project, asset));
    if (next) {
      setProgress({ asset: next, destination: { project } });
      return;
    }
    const unfit = assets.filter(({ terms }) => !terms.useCases.includes(project.useCase)).length;
    toast.success(`Added to ${project.name}`, {
      message: unfit > 0 ? `${formatCount(unfit, 'asset')} cannot be used for ${project.useCase}.` : undefined,
    });
    void navigate(`/projects/${project.id}`);
  }

  return (
    <>
      <Button icon={FolderPlus} variant="primary" onPress={() => setProgress({ asset: first })}>
        {isSingleRequest ? 'Request a License' : assets.length > 1 ? 'Add all to a Project' : 'Add to Project'}
      </Button>
      {progress && !progress.destination && (
        <ChooseProjectDialog
          asset={progress.asset}
          isSingleRequest={isSingleRequest}
          earlier={undefined}
          onChoose={(destination) => setProgress({ ...progress, destination })}
          onClose={close}
        />
      )}
      {progress?.destination && (
        <AcceptTermsDialog
          key={progress.asset.id}
          asset={progress.asset}
          destination={progress.destination}
          onProjectCreated={(project) => setProgress({ ...progress, destination: { project } })}
          onBack={undefined}
          onAdded={goOn}
          onClose={close}
        />
      )}
    </>
  );
}
