import { FindingPlatform, type Finding } from '@licet/sdk';
import { useCreateFinding, useUpdateFinding } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { DATE_MASK } from '../../../lib/calendar';
import { textRules } from '../../../lib/text-rules';
import { Button } from '../../../ui/button';
import { Dialog, DialogActions } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { FormCheckboxGroup, FormNumberField, FormTextField } from '../../../ui/form-fields';
import { toast } from '../../../ui/toast';
import { PLATFORMS } from '../platforms';
import { AssetsField } from './assets-field';
import { EvidenceField, useEvidenceUpload } from './evidence-field';
import { changesOf, newFindingOf, pastDayRules, valuesOf, type FindingValues } from './finding-values';

const PLATFORM_OPTIONS = Object.values(FindingPlatform).map((value) => ({ value, label: PLATFORMS[value].label }));
const DAYS = [
  ['firstSeenAt', 'First seen'],
  ['lastSeenAt', 'Last seen'],
] as const;

/** Adds a finding, or edits the one that is given. */
export function FindingDialog({ finding, onClose }: { finding?: Finding; onClose: () => void }): ReactElement {
  const [before] = useState(() => valuesOf(finding));
  const form = useForm<FindingValues>({ defaultValues: before });
  const { control } = form;
  const evidence = useEvidenceUpload();
  const create = useCreateFinding();
  const update = useUpdateFinding();
  const isSaving = create.isPending || update.isPending;
  const needsAddress = !finding || finding.url !== undefined;

  async function submit(values: FindingValues): Promise<void> {
    const evidencePath = await evidence.send();
    if (finding) {
      await update.mutateAsync({ id: finding.id, data: { ...changesOf(before, values), evidencePath } });
      toast.success('Finding saved');
    } else {
      tellOfEntry(await create.mutateAsync({ data: { ...newFindingOf(values), evidencePath } }));
    }
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSaving}
      size="lg"
      title={finding ? 'Edit finding' : 'Add a finding'}
    >
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={control}
          name="url"
          label="Address"
          inputMode="url"
          isOptional={!needsAddress}
          description={`The page that shows the copy. It is not fetched.${finding?.override ? ' Changing it clears the override.' : ''}`}
          rules={textRules({ required: needsAddress ? 'Enter an address' : undefined, max: 2100 })}
        />
        <FormTextField control={control} name="title" label="Title" isOptional rules={textRules({ max: 200 })} />
        <AssetsField control={control} />
        <FormCheckboxGroup
          control={control}
          name="platforms"
          label="Platforms"
          columns
          options={PLATFORM_OPTIONS}
          description="With none chosen, the address decides."
        />
        <div className="grid grid-cols-2 gap-x-4 gap-y-5 sm:grid-cols-3">
          <FormNumberField
            control={control}
            name="impressions"
            label="Impressions"
            isOptional
            minValue={0}
            maxValue={100_000_000_000}
            step={1}
            className="max-sm:col-span-2"
          />
          {DAYS.map(([name, label]) => (
            <FormTextField
              key={name}
              control={control}
              name={name}
              label={label}
              isOptional={!finding}
              placeholder={DATE_MASK}
              rules={{ ...pastDayRules, required: finding && 'Enter a date' }}
            />
          ))}
        </div>
        <EvidenceField kept={finding?.evidence} upload={evidence} />
        <DialogActions>
          <Button onPress={onClose} isDisabled={isSaving}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

function tellOfEntry({ title, status, createdAt, updatedAt }: Finding): void {
  if (createdAt === updatedAt) toast.success('Finding added');
  else {
    const rest = status === 'Dismissed' ? ', and stays dismissed' : '';
    toast.info('This copy was already known', { message: `“${title}” was brought up to date${rest}.` });
  }
}
