import type { Asset, NewProject, Project } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { formatCount } from '../../lib/numbers';
import { newRequestPath } from '../../lib/request-paths';
import { AssetArtwork } from '../../ui/asset-artwork';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { phaseLabels } from '../../ui/license-status';
import { RadioGroup } from '../../ui/radio-group';
import { EmptyState, QueryState } from '../../ui/states';
import { Tabs } from '../../ui/tabs';
import { ProjectFields, trimProject } from './project-fields';
import { fits } from './project-fit';

/** A draft becomes a project only once the terms are accepted. */
export type Destination = { project: Project; draft?: undefined } | { project?: undefined; draft: NewProject };

interface ChoiceProps {
  asset: Asset;
  /** Without the projects feature, each request makes its own project. */
  isSingleRequest: boolean;
  /** What was chosen before the person came back from the terms. */
  earlier: Destination | undefined;
  onChoose: (destination: Destination) => void;
  onClose: () => void;
}

const tabs = [
  { value: 'new', label: 'New project' },
  { value: 'existing', label: 'Existing project' },
] as const;

export function ChooseProjectDialog(props: ChoiceProps): ReactElement {
  const { asset, earlier, onClose } = props;
  const [tab, setTab] = useState<'new' | 'existing'>(earlier?.project ? 'existing' : 'new');

  if (props.isSingleRequest) {
    return (
      <Dialog isOpen onOpenChange={onClose} title="Request a License" description="Tell the owner what you are making.">
        <AssetLine asset={asset} />
        <NewProjectChoice {...props} />
      </Dialog>
    );
  }
  return (
    <Dialog isOpen onOpenChange={onClose} title={tab === 'new' ? 'Add to New Project' : 'Add to Existing Project'}>
      <AssetLine asset={asset} />
      <Tabs label="Project" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'new' ? <NewProjectChoice {...props} /> : <ExistingProjectChoice {...props} />}
      </Tabs>
      <p className="border-t pt-4 text-muted">
        New to licensing?{' '}
        <Link to={newRequestPath(asset.id)} className="link">
          Request this asset step by step
        </Link>
      </p>
    </Dialog>
  );
}

export function AssetLine({ asset }: { asset: Asset }): ReactElement {
  return (
    <div className="flex items-center gap-3.5">
      <AssetArtwork type={asset.type} previews={asset.previews} size="sm" className="size-14 rounded-control" />
      <div className="min-w-0">
        <p className="truncate font-display text-base font-semibold">{asset.title}</p>
        <p className="truncate text-muted">by {asset.owner.displayName}</p>
      </div>
    </div>
  );
}

function NewProjectChoice({ asset, earlier, onChoose, onClose }: ChoiceProps): ReactElement {
  const { useCases } = asset.terms;
  const form = useForm<NewProject>({
    defaultValues: earlier?.draft ?? { name: '', description: '', useCase: useCases.length === 1 ? useCases[0] : '' },
  });
  return (
    <Form form={form} onSubmit={(values) => onChoose({ draft: trimProject(values) })}>
      <ProjectFields
        control={form.control}
        useCases={useCases}
        useCaseHint="These are the uses that the owner allows."
      />
      <SubmitActions onCancel={onClose}>Review terms</SubmitActions>
    </Form>
  );
}

function ExistingProjectChoice({ asset, earlier, onChoose, onClose }: ChoiceProps): ReactElement {
  const licet = useLicet();
  const [id, setId] = useState(earlier?.project?.id ?? null);
  const fitting = useQuery({
    queryKey: ['projects that fit', asset.id],
    async queryFn({ signal }) {
      const found: Project[] = [];
      for await (const project of licet.projects.listAsLicensee(
        { useCase: asset.terms.useCases, status: ['Active', 'Hidden'], count: 100 },
        { signal },
      )) {
        if (fits(project, asset)) found.push(project);
      }
      return found;
    },
  });
  const project = fitting.data?.find((candidate) => candidate.id === id);

  return (
    <div className="flex flex-col gap-5">
      <QueryState query={fitting} errorTitle="Error loading projects" compact>
        {(projects) =>
          projects.length === 0 ? (
            <EmptyState compact title="None of your projects fits this asset">
              It needs one for {asset.terms.useCases.join(' or ')} that does not hold it yet.
            </EmptyState>
          ) : (
            <RadioGroup
              label="Projects that fit this asset"
              value={id}
              onChange={setId}
              options={projects.map(({ id: value, name, useCase, phase, assets }) => ({
                value,
                label: name,
                description: `${useCase} · ${phaseLabels[phase]} · ${formatCount(assets.length, 'asset')}`,
              }))}
            />
          )
        }
      </QueryState>
      <SubmitActions
        onCancel={onClose}

        unavailable={!project && 'Choose a project first.'}
        onPress={() => project && onChoose({ project })}
      >
        Review terms
      </SubmitActions>
    </div>
  );
}
