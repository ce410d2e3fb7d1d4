import type { License, MilestoneId } from '@licet/sdk';
import { useSaveMilestone } from '@licet/sdk/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { linkRules } from '../../lib/link-url';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { MilestoneBadge, MilestoneLink } from './milestone-link';
import type { StepState } from './progress';
import { Step } from './step';

const kinds = {
  proto: { step: 'prototype', label: 'Provide a URL to the prototype of your creative work' },
  prod: { step: 'production', label: 'Provide a URL to the finished build of your creative work' },
} as const;

interface MilestoneStepProps {
  id: MilestoneId;
  license: License;
  state: StepState;
  /** Shown while the milestone is denied. */
  denial: ReactNode;
}

export function MilestoneStep({ id, license, state, denial }: MilestoneStepProps): ReactElement {
  const [isChanging, setChanging] = useState(false);
  const { step } = kinds[id];
  const milestone = license.milestones[id];
  const isOpen = state !== 'done';
  const canSubmit = license.allowedActions.includes('submitMilestone') && (isOpen || milestone?.status === 'Submitted');
  const showsForm = canSubmit && (isOpen || isChanging);
  const aside = milestone && (
    <>
      <MilestoneBadge outcome={milestone.settledStatus} />
      {canSubmit && !showsForm && (
        <Button size="sm" aria-label={`Change the ${step} URL`} onPress={() => setChanging(true)}>
          Change
        </Button>
      )}
    </>
  );

  return (
    <Step id={step} state={state} aside={aside}>
      {milestone?.settledStatus === 'Denied' && denial}
      {showsForm ? (
        <LinkForm
          id={id}
          license={license}
          isNext={state === 'current'}
          isChange={!isOpen}
          onClose={() => setChanging(false)}
        />
      ) : milestone ? (
        <MilestoneLink milestone={milestone} />
      ) : (
        isOpen && <p className="text-muted">No link has been submitted.</p>
      )}
    </Step>
  );
}

interface LinkFormProps extends Pick<MilestoneStepProps, 'id' | 'license'> {
  isNext: boolean;
  isChange: boolean;
  onClose: () => void;
}

interface Values {
  milestone: { submission: { link: string; details: string } };
}

function LinkForm({ id, license, isNext, isChange, onClose }: LinkFormProps): ReactElement {
  const saved = license.milestones[id]?.submission;
  const form = useForm<Values>({ defaultValues: { milestone: { submission: saved ?? { link: '', details: '' } } } });
  const isEmpty = !useWatch({ control: form.control, name: 'milestone.submission.link' }).trim();
  const save = useSaveMilestone();
  const isAhead = id === 'prod' && license.phase !== 'Development';

  async function submit({ milestone: { submission } }: Values): Promise<void> {
    const trimmed = { link: submission.link.trim(), details: submission.details.trim() };
    await save.mutateAsync({ id: license.id, milestoneId: id, data: { milestone: { submission: trimmed } } });
    onClose();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <FormTextField
        control={form.control}
        name="milestone.submission.link"
        label={kinds[id].label}
        description={isAhead ? 'You can send it now. It is reviewed once the contract is approved.' : undefined}
        inputMode="url"
        placeholder="https://"
        rules={linkRules}
      />
      <FormTextField
        control={form.control}
        name="milestone.submission.details"
        label="Notes for the owner"
        isOptional
        rows={2}
        limit={300}
        rules={textRules({ max: 300 })}
      />
      <div className="flex gap-2">
        <Button
          type="submit"
          variant={isNext ? 'primary' : 'secondary'}
          isPending={save.isPending}
          unavailable={isEmpty && 'Enter a URL first.'}
        >
          {saved ? 'Update Url' : 'Provide Url'}
        </Button>
        {isChange && (
          <Button variant="ghost" onPress={onClose}>
            Cancel
          </Button>
        )}
      </div>
    </Form>
  );
}
