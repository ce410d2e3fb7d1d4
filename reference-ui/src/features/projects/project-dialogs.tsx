import type { NewProject, Project } from '@licet/sdk';
import { useCreateProject, useGetConfiguration, useUpdateProject } from '@licet/sdk/react';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { isLive } from '../../lib/live-license';
import { Button } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { ProjectFields, trimProject } from './project-fields';

export function CreateProjectButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  const create = useCreateProject();

  async function save(data: NewProject): Promise<void> {
    const { id } = await create.mutateAsync({ data });
    await navigate(`/projects/${id}`);
  }

  return (
    <>
      <Button variant="primary" icon={Plus} onPress={() => setOpen(true)}>
        Create New Project
      </Button>
      <Dialog title="Create New Project" isOpen={isOpen} onOpenChange={setOpen} isDismissable={!create.isPending}>
        <ProjectForm submitLabel="Create" onSave={save} onCancel={() => setOpen(false)} />
      </Dialog>
    </>
  );
}

export function EditProjectDialog({ project, onClose }: { project: Project; onClose: () => void }): ReactElement {
  const update = useUpdateProject();

  async function save(data: NewProject): Promise<void> {
    await update.mutateAsync({ id: project.id, data });
    toast.success('Project saved');
    onClose();
  }

  return (
    <Dialog title="Edit Project" isOpen onOpenChange={onClose} isDismissable={!update.isPending}>
      <ProjectForm project={project} submitLabel="Accept" onSave={save} onCancel={onClose} />
    </Dialog>
  );
}

interface ProjectFormProps {
  project?: Project;
  submitLabel: string;
  onSave: (values: NewProject) => Promise<void>;
  onCancel: () => void;
}

function ProjectForm({ project, submitLabel, onSave, onCancel }: ProjectFormProps): ReactElement {
  const configuration = useGetConfiguration();
  const form = useForm<NewProject>({
    defaultValues: {
      name: project?.name ?? '',
      description: project?.description ?? '',
      useCase: project?.useCase ?? '',
    },
  });
  const isNamed = useWatch({ control: form.control, name: 'name' }).trim() !== '';
  const fixedUseCase = project?.licenses.some(isLive) ? project.useCase : undefined;

  return (
    <Form form={form} onSubmit={(values) => onSave(trimProject(values))}>
      <QueryState query={configuration} compact>
        {({ useCases }) => (
          <ProjectFields
            control={form.control}
            useCases={fixedUseCase ? [fixedUseCase] : [...new Set(project ? [...useCases, project.useCase] : useCases)]}
            isUseCaseFixed={Boolean(fixedUseCase)}
            useCaseHint={
              fixedUseCase
                ? 'It is fixed while the project has a live license.'
                : 'You can add the assets whose owners allow this use.'
            }
          />
        )}
      </QueryState>
      <SubmitActions
        onCancel={onCancel}

        isPending={form.formState.isSubmitting}
        unavailable={!isNamed && 'Enter a name first.'}
      >
        {submitLabel}
      </SubmitActions>
    </Form>
  );
}
