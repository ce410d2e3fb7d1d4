import type { Asset } from '@licet/sdk';
import { useSearchOwnedAssets } from '@licet/sdk/react';
import { ChevronDown, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, ComboBox, Group, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { useFieldArray, useFormState, type Control } from 'react-hook-form';
import { errorMessage } from '../../../lib/error-message';
import { whilePaging } from '../../../lib/use-pager';
import { Artwork } from '../../../ui/artwork';
import { IconButton } from '../../../ui/button';
import { FieldHelp, FieldLabel, fieldClass, validity } from '../../../ui/field';
import { FormNumberField } from '../../../ui/form-fields';
import type { FindingValues } from './finding-values';

const MAX_ASSETS = 50;
const SHOWN = 8;
const PERCENT: Intl.NumberFormatOptions = { style: 'percent', maximumFractionDigits: 1 };
const THUMBNAIL = 'h-9 w-12 rounded-md';

export function AssetsField({ control }: { control: Control<FindingValues> }): ReactElement {
  const { errors, defaultValues } = useFormState({ control });
  const { fields, append, remove } = useFieldArray({
    control,
    name: 'assets',
    keyName: 'key',
    rules: {
      required: 'Choose at least one asset',
      maxLength: { value: MAX_ASSETS, message: `Choose up to ${MAX_ASSETS} assets` },
    },
  });
  const hadScore = (id: string): boolean =>
    defaultValues?.assets?.some((asset) => asset?.id === id && asset.confidenceScore !== null) === true;

  return (
    <div className="flex flex-col gap-2">
      <AssetSearch
        // It starts afresh after each choice, as it would otherwise stay open over the chosen assets.
        key={fields.length}
        chosenIds={fields.map(({ id }) => id)}
        error={errors.assets?.root?.message}
        onChoose={({ id, title, previews }) =>
          append(
            { id, title, previewImageUrl: previews.sm, confidenceScore: null },
            { focusName: `assets.${fields.length}.confidenceScore` },
          )
        }
      />
      <ul aria-label="Chosen assets" className="divide-y rounded-card border empty:hidden">
        {fields.map(({ key, id, title, previewImageUrl, isMeasured, confidenceScore }, index) => (
          <li key={key} className="flex items-center gap-2 p-2 sm:gap-3">
            <Artwork src={previewImageUrl} alt="" className={THUMBNAIL} />
            <span className="line-clamp-2 min-w-0 flex-1 font-medium">{title}</span>
            {isMeasured ? (
              <span className="text-xs whitespace-nowrap text-muted">
                {confidenceScore?.toLocaleString('en-US', PERCENT)}, measured
              </span>
            ) : (
              <FormNumberField
                control={control}
                name={`assets.${index}.confidenceScore`}
                label={`Confidence for ${title}`}
                hideLabel
                minValue={0}
                maxValue={1}
                step={0.001}
                formatOptions={PERCENT}
                rules={{ validate: (score) => score !== null || !hadScore(id) || 'Enter a score' }}
                className="w-20"
              />
            )}
            <IconButton icon={X} size="sm" label={`Remove ${title}`} onPress={() => remove(index)} />
          </li>
        ))}
      </ul>
      {fields.length > 0 && (
        <p className="text-xs text-muted">Beside each: the confidence, from 0 to 100%, if known.</p>
      )}
    </div>
  );
}

interface AssetSearchProps {
  chosenIds: string[];
  error: string | undefined;
  onChoose: (asset: Asset) => void;
}

function AssetSearch({ chosenIds, error, onChoose }: AssetSearchProps): ReactElement {
  const [search, setSearch] = useState('');
  const owned = useSearchOwnedAssets(
    { search: search.trim() || undefined, count: SHOWN + chosenIds.length },
    whilePaging,
  );
  const offered = (owned.data?.results ?? []).filter(({ id }) => !chosenIds.includes(id)).slice(0, SHOWN);

  function choose(key: unknown): void {
    const asset = offered.find(({ id }) => id === key);
    if (asset) onChoose(asset);
  }

  return (
    <ComboBox
      {...validity(error)}
      items={offered}
      inputValue={search}
      onInputChange={setSearch}
      onChange={choose}
      allowsEmptyCollection
      className={fieldClass}
    >
      <FieldLabel label="Assets" />
      <Group className="relative flex items-center">
        <Input placeholder="Search your assets" maxLength={200} className="control pr-10" />
        <Button className="absolute right-1 grid size-8 cursor-pointer place-items-center rounded-full text-muted">
          <ChevronDown />
        </Button>
      </Group>
      <FieldHelp error={error} />
      <Popover offset={6} className="floating w-(--trigger-width) overflow-auto">
        <ListBox<Asset>
          className="p-1.5 outline-none"
          renderEmptyState={() => (
            <p className="px-2.5 py-1.5 text-muted">
              {owned.isError ? errorMessage(owned.error) : owned.isFetching ? 'Searching…' : 'No assets found'}
            </p>
          )}
        >
          {({ id, title, previews }) => (
            <ListBoxItem id={id} textValue={title} className="option">
              <Artwork src={previews.sm} alt="" className={THUMBNAIL} />
              <span className="truncate">{title}</span>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
