import type { Asset, Project } from '@licet/sdk';
import { FolderPlus } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { useFlags } from '../../lib/flags';
import { Button, IconButton } from '../../ui/button';
import { lazyPart } from '../../ui/lazy-part';
import type { Destination } from './choose-project';

// Every card of the marketplace has this button, and few visits press it.
const ChooseProjectDialog = lazyPart(async () => ({ default: (await import('./choose-project')).ChooseProjectDialog }));
const AcceptTermsDialog = lazyPart(async () => ({ default: (await import('./accept-terms')).AcceptTermsDialog }));

interface AddToProjectProps {
  asset: Asset;
  compact?: boolean;
  /** Skips the choice of project. */
  project?: Project;
}

export function AddToProjectButton({ asset, compact, project }: AddToProjectProps): ReactElement {
  const isSingleRequest = useFlags()?.feature_projects === false;
  const [step, setStep] = useState<'choosing' | 'accepting'>();
  const [destination, setDestination] = useState<Destination>();

  function accept(chosen: Destination): void {
    setDestination(chosen);
    setStep('accepting');
  }

  function close(): void {
    setStep(undefined);
    setDestination(undefined);
  }

  const open = (): void => (project ? accept({ project }) : setStep('choosing'));

  return (
    <>
      {compact ? (
        <IconButton
          icon={FolderPlus}
          size="sm"
          variant="secondary"
          label={`Add ${asset.title} to a project`}
          onPress={open}
        />
      ) : (
        <Button icon={FolderPlus} variant="primary" onPress={open}>
          Add to Project
        </Button>
      )}
      <Suspense>
        {step === 'choosing' && (
          <ChooseProjectDialog
            asset={asset}
            isSingleRequest={isSingleRequest}
            earlier={destination}
            onChoose={accept}
            onClose={close}
          />
        )}
        {step === 'accepting' && destination && (
          <AcceptTermsDialog
            asset={asset}
            destination={destination}
            onProjectCreated={(created) => setDestination({ project: created })}
            onBack={project ? undefined : () => setStep('choosing')}
            onClose={close}
          />
        )}
      </Suspense>
    </>
  );
}
