import { LicetError, type Asset, type AssetFormat, type ServerConfiguration, type TermsDefaults } from '@licet/sdk';
import { useGetConfiguration, useGetTermsDefaults, useLicet, useSetAsset } from '@licet/sdk/react';
import { nanoid } from 'nanoid';
import { useState, type ReactElement } from 'react';
import { Controller, useForm, useWatch } from 'react-hook-form';
import { Navigate } from 'react-router';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { Select } from '../../ui/select';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { ParentPicker } from './parent-picker';
import { hasExtension, INCOMPATIBLE, sourcesProblem } from './accepted-files';
import { DetailsSection, titleRules } from './details-section';
import { newAssetValues, suitsType, toAssetInput, valuesOf, type AssetFormValues } from './form-values';
import { LeaveGuard } from './leave-guard';
import { MediaSection } from './media-section';
import { mergeEdits } from './merge-edits';
import { PreviewSection } from './preview-section';
import { TermsSection } from './terms-section';
import { useEmbeddedMetadata } from './use-embedded-metadata';
import { mediaChanges, sourceNames, transferProblem, useMediaDraft } from './use-media-draft';

const STALE =
  'Someone changed this asset while you were editing it. The form now has their changes beside yours. Check it, and save again.';

/** Adds an asset, or edits the one given. */
export function AssetForm({ asset }: { asset?: Asset }): ReactElement {
  const configuration = useGetConfiguration();
  const defaults = useGetTermsDefaults();
  return (
    <QueryState query={configuration}>
      {(data) => (
        <QueryState query={defaults}>
          {(terms) => <LoadedForm asset={asset} configuration={data} defaults={terms} />}
        </QueryState>
      )}
    </QueryState>
  );
}

function LoadedForm({
  asset,
  configuration,
  defaults,
}: {
  asset: Asset | undefined;
  configuration: ServerConfiguration;
  defaults: TermsDefaults;
}): ReactElement {
  const { assetFormats, flags, limits } = configuration;
  const typeOptions = assetFormats.map(({ type }) => ({
    value: type,
    label: type,
    isDisabled: !flags.asset_types.includes(type),
  }));
  // An asset keeps a use case that the operator has since taken off the list.
  const useCases = [...new Set([...configuration.useCases, ...(asset?.terms.useCases ?? [])])];
  // The id is ours, so that saving twice makes one asset. The revision is the one that the person began to edit.
  const [id] = useState(() => asset?.id ?? nanoid(16));
  const [edited, setEdited] = useState(asset);
  const target = { id, revision: edited?.revision };
  const form = useForm({
    mode: 'onTouched',
    defaultValues: asset
      ? valuesOf(asset)
      : newAssetValues(
          typeOptions.find(({ isDisabled }) => !isDisabled)?.value ?? 'Image',
          defaults.evaluationNeedsApproval,
        ),
  });
  const draft = useMediaDraft(asset?.media ?? []);
  useEmbeddedMetadata(form, draft);
  const licet = useLicet();
  const save = useSetAsset();

  const [type, title, chosenUseCases] = useWatch({ control: form.control, name: ['type', 'title', 'terms.useCases'] });
  const formatOf = (wanted: Asset['type']): AssetFormat =>
    assetFormats.find((format) => format.type === wanted) ?? { type: wanted, extensions: [] };
  const missing =
    (asset || flags.asset_types.includes(type) ? undefined : `The operator has switched ${type} assets off`) ??
    sourcesProblem(sourceNames(draft), formatOf(type)) ??
    (titleRules.validate(title) === true ? undefined : 'Enter a title of 3 to 200 characters') ??
    (chosenUseCases.some((useCase) => suitsType(useCase, type)) ? undefined : 'Choose at least one use case') ??
    transferProblem(draft);
  const hasChanges = form.formState.isDirty || draft.uploads.some(draft.isKept) || !draft.saved.every(draft.isKept);

  function changeType(next: Asset['type']): void {
    form.setValue('type', next);
    const fits = sourceNames(draft).every((name) => hasExtension(name, formatOf(next).extensions));
    if (!fits) toast.error('Incompatible file types', { message: INCOMPATIBLE });
  }

  async function submit(values: AssetFormValues): Promise<void> {
    if (missing) throw new Error(missing);
    try {
      await save.mutateAsync({ data: { ...target, ...toAssetInput(values), ...mediaChanges(draft) } });
    } catch (error) {
      if (!(edited && error instanceof LicetError && error.code === 'stale-revision')) throw error;
      await catchUp(edited);
      throw new Error(STALE, { cause: error });
    }
  }

  async function catchUp(base: Asset): Promise<void> {
    const latest = await licet.assets.get(id);
    const merged = mergeEdits(valuesOf(base), form.getValues(), valuesOf(latest));
    form.reset(valuesOf(latest));
    form.reset(merged, { keepDefaultValues: true });
    setEdited(latest);
  }

  if (save.isSuccess) return <Navigate to={`/assets/${target.id}`} replace />;
  return (
    <Form form={form} onSubmit={submit}>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="flex flex-col gap-5">
          <Card
            title="Media Files"
            description={asset?.status === 'Published' && 'Changing these makes a new version. Licensees keep theirs.'}
          >
            <div className="flex flex-col gap-4">
              {!asset && (
                <Select
                  label="Asset type"
                  options={typeOptions}
                  value={type}
                  onChange={changeType}
                  className="sm:w-56"
                />
              )}
              <MediaSection
                assetId={target.id}
                draft={draft}
                format={formatOf(type)}
                otherFormats={asset ? [] : assetFormats.filter((other) => flags.asset_types.includes(other.type))}
                onTypeChange={changeType}
                limits={limits}
              />
            </div>
          </Card>
          <DetailsSection control={form.control} />
        </div>
        <div className="lg:sticky lg:top-22 lg:row-span-2">
          <PreviewSection assetId={target.id} asset={asset} control={form.control} draft={draft} />
        </div>
        <div className="flex flex-col gap-5">
          <TermsSection form={form} useCases={useCases} />
          <Controller
            control={form.control}
            name="parentAssetId"
            render={({ field }) => <ParentPicker asset={asset} value={field.value} onChange={field.onChange} />}
          />
        </div>
      </div>
      <div className="sticky bottom-0 z-10 flex items-center justify-end gap-2 border-t bg-canvas py-3">
        <p className="mr-auto line-clamp-2 text-xs text-muted sm:text-sm">
          {missing ?? (!asset && 'It stays Private until you make it Public.')}
        </p>
        <LinkButton to="/assets/owned" variant="ghost">
          Cancel
        </LinkButton>
        <Button type="submit" variant="primary" isPending={save.isPending} unavailable={missing}>
          {asset ? 'Save' : 'Add'}
        </Button>
      </div>
      <LeaveGuard hasUnsavedWork={hasChanges} />
    </Form>
  );
}
