import type { TermsPreset } from '@licet/sdk';
import { useCreateTermsPreset, useListTermsPresets } from '@licet/sdk/react';
import { Bookmark, BookmarkPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch, type UseFormReturn } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Menu, MenuItem } from '../../ui/menu';
import { toast } from '../../ui/toast';
import { termsValuesOf, toTermsInput, type AssetFormValues } from './form-values';

interface PresetActionsProps {
  form: UseFormReturn<AssetFormValues>;
  /** Those on offer. A preset may name one that the operator has since taken off the list. */
  useCases: string[];
}

export function PresetActions({ form, useCases }: PresetActionsProps): ReactElement {
  const presets = useListTermsPresets().data?.results ?? [];
  const chosen = useWatch({ control: form.control, name: 'terms.useCases' });
  const [isSaving, setSaving] = useState(false);

  function apply({ name, terms }: TermsPreset): void {
    const offered = { ...terms, useCases: terms.useCases.filter((useCase) => useCases.includes(useCase)) };
    form.reset({ ...form.getValues(), terms: termsValuesOf(offered) }, { keepDefaultValues: true });
    toast.success('Preset applied', { message: `The terms are now those of ${name}.` });
  }

  async function beginSaving(): Promise<void> {
    if (await form.trigger('terms', { shouldFocus: true })) setSaving(true);
  }

  return (
    <>
      {presets.length > 0 && (
        <Menu
          trigger={
            <Button size="sm" icon={Bookmark}>
              Apply a preset
            </Button>
          }
        >
          {presets.map((preset) => (
            <MenuItem key={preset.id} onAction={() => apply(preset)}>
              {preset.name}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button
        size="sm"
        icon={BookmarkPlus}
        unavailable={chosen.length === 0 && 'Choose at least one use case first.'}
        onPress={() => void beginSaving()}
      >
        Save as preset
      </Button>
      {isSaving && <SavePresetDialog values={form.getValues()} onClose={() => setSaving(false)} />}
    </>
  );
}

function SavePresetDialog({ values, onClose }: { values: AssetFormValues; onClose: () => void }): ReactElement {
  const create = useCreateTermsPreset();
  const form = useForm({ defaultValues: { name: '' } });

  async function submit({ name }: { name: string }): Promise<void> {
    await create.mutateAsync({ data: { name, terms: toTermsInput(values) } });
    toast.success('Preset saved');
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!create.isPending}
      title="Save as preset"
      description="Keeps these terms for other assets. Presets are listed in Settings, under Terms."
    >
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={form.control}
          name="name"
          label="Name"
          autoComplete="off"
          rules={textRules({ required: 'Enter a name', max: 60 })}
        />
        <SubmitActions onCancel={onClose} isPending={create.isPending}>
          Save preset
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
