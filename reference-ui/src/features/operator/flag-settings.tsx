import { AssetType, type ServerConfiguration, type Flags } from '@licet/sdk';
import { useGetConfiguration, useListAssetOwners, useUpdateFlags } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { FormCheckboxGroup, FormSelect, FormSwitch } from '../../ui/form-fields';
import { optionsOf } from '../../ui/option';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';

const NOBODY = 'none';

const switches = [
  {
    name: 'feature_projects',
    label: 'Projects',
    effect: 'Shows Create Project and Add to Project. Without it, creators request one asset at a time.',
  },
  {
    name: 'feature_atomization_notifications',
    label: 'Processing notices',
    effect: 'Tells an owner when an upload has been processed.',
  },
  {
    name: 'asset_properties',
    label: 'Properties filter',
    effect: 'Offers Properties among the marketplace’s filters.',
  },
  { name: 'view_properties', label: 'Property pages', effect: 'Shows the pages of properties.' },
] as const;

type Values = Flags & { default_ip_owner: string };

export function FlagSettings(): ReactElement {
  // Saving writes every flag, so the form must not start from an old copy.
  const configuration = useGetConfiguration({ query: { refetchOnMount: 'always' } });
  return (
    <Card
      title="Feature flags"
      description="The server follows a change at once, and open browsers within about five minutes."
    >
      <QueryState query={configuration} compact>
        {(loaded) => <FlagForm {...loaded} />}
      </QueryState>
    </Card>
  );
}

function FlagForm({ flags }: ServerConfiguration): ReactElement {
  const form = useForm<Values>({
    values: { ...flags, default_ip_owner: flags.default_ip_owner ?? NOBODY },
    resetOptions: { keepDirtyValues: true },
  });
  const update = useUpdateFlags();
  const owners = useListAssetOwners({ count: 100 });
  const ownerOptions = owners.data?.results.map(({ key, displayName }) => ({ value: key, label: displayName })) ?? [];

  async function save({ default_ip_owner: owner, ...rest }: Values): Promise<void> {
    await update.mutateAsync({ data: { ...rest, default_ip_owner: owner === NOBODY ? null : owner } });
    toast.success('Flags saved');
  }

  return (
    <Form form={form} onSubmit={save}>
      <div className="flex flex-col gap-4 border-y py-5">
        {switches.map(({ name, label, effect }) => (
          <FormSwitch
            key={name}
            control={form.control}
            name={name}
            description={
              <>
                {effect} <code className="block font-mono wrap-anywhere">{name}</code>
              </>
            }
          >
            {label}
          </FormSwitch>
        ))}
      </div>
      <FormCheckboxGroup
        control={form.control}
        name="asset_types"
        label="Asset types"
        description="A type that is off cannot be created, and its filter is disabled."
        columns
        options={optionsOf(Object.values(AssetType))}
      />
      <FormSelect
        control={form.control}
        name="default_ip_owner"
        label="Default IP owner"
        description={
          owners.isError ? 'Error loading owners' : 'The marketplace opens on this owner. People can clear it.'
        }
        placeholder="An owner without Public assets"
        options={[{ value: NOBODY, label: 'None' }, ...ownerOptions]}
        className="sm:max-w-sm"
      />
      <Button type="submit" variant="primary" isPending={update.isPending} className="self-start">
        Save flags
      </Button>
    </Form>
  );
}
