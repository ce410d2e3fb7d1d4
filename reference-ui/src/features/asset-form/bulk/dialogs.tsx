import type { Visibility } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormRadioGroup, FormTagInput } from '../../../ui/form-fields';
import type { Option } from '../../../ui/option';
import { BulkDialog, type BulkProps } from './bulk-dialog';

const visibilities: Option<Visibility>[] = [
  { value: 'Private', label: 'Private', description: 'Out of the marketplace. Licensees keep their rights.' },
  { value: 'Public', label: 'Public', description: 'Anyone who is signed in can find them and ask for a license.' },
];

export function VisibilityDialog(props: BulkProps): ReactElement {
  const form = useForm<{ visibility?: Visibility }>();
  return (
    <BulkDialog {...props} action="Change the visibility of" form={form} toEdit={(edit) => edit}>
      <FormRadioGroup
        control={form.control}
        name="visibility"
        label="Visibility"
        options={visibilities}
        rules={{ required: 'Choose Private or Public' }}
      />
    </BulkDialog>
  );
}

interface TagChanges {
  addLabels: string[];
  removeLabels: string[];
}

export function TagsDialog(props: BulkProps): ReactElement {
  const form = useForm<TagChanges>({ defaultValues: { addLabels: [], removeLabels: [] } });

  function toEdit(edit: TagChanges): TagChanges {
    if (edit.addLabels.length + edit.removeLabels.length === 0) throw new Error('Enter a tag to add or to remove.');
    return edit;
  }

  return (
    <BulkDialog
      {...props}
      action="Change the tags of"
      description="Their other tags stay. Press Enter or type a comma after each."
      form={form}
      toEdit={toEdit}
    >
      <FormTagInput control={form.control} name="addLabels" label="Tags to add" maxTagLength={20} />
      <FormTagInput control={form.control} name="removeLabels" label="Tags to remove" maxTagLength={20} />
    </BulkDialog>
  );
}

export function ArchiveDialog(props: BulkProps): ReactElement {
  return (
    <BulkDialog
      {...props}
      action="Archive"
      description="An archived asset leaves the marketplace and this list, and takes no new requests. Nothing is deleted, and its licensees keep their rights and files. You can restore it at any time."
      confirmLabel="Archive"
      outcome="archived"
      form={useForm()}
      toEdit={() => ({ archived: true })}
    />
  );
}

export function RestoreDialog(props: BulkProps): ReactElement {
  return (
    <BulkDialog
      {...props}
      action="Restore"
      description="A restored asset is back in your list, and in the marketplace if it is Public."
      confirmLabel="Restore"
      outcome="restored"
      form={useForm()}
      toEdit={() => ({ archived: false })}
    />
  );
}
