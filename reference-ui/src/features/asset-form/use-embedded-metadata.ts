import type { EmbeddedMetadata } from '@licet/sdk';
import { useGetEmbeddedMetadata } from '@licet/sdk/react';
import { useEffect, useRef } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { toast } from '../../ui/toast';
import type { AssetFormValues } from './form-values';
import type { MediaDraft } from './use-media-draft';

const list = new Intl.ListFormat('en-GB');

/** Fills the form's empty fields from the captions in its first new source file, once for each file. */
export function useEmbeddedMetadata(form: UseFormReturn<AssetFormValues>, draft: MediaDraft): void {
  const upload = draft.uploads.find((file) => file.type === 'Source' && draft.isKept(file));
  const path = upload?.path ?? '';
  const filename = upload?.file.name ?? '';
  // A failure only means that the person types these fields. The pipeline reports what is wrong with the file.
  const { data } = useGetEmbeddedMetadata({ path }, { query: { enabled: path !== '', retry: false } });
  const used = useRef(new Set<string>());

  useEffect(() => {
    if (!data || used.current.has(path)) return;
    used.current.add(path);
    const filled = fillEmptyFields(form, data);
    if (filled.length > 0)
      toast.success(`Filled in from ${filename}`, { message: `Check the ${list.format(filled)}.` });
  }, [form, data, path, filename]);
}

function fillEmptyFields(form: UseFormReturn<AssetFormValues>, found: EmbeddedMetadata): string[] {
  const fields = [
    ['title', 'title', found.title],
    ['description', 'description', found.description],
    ['tags', 'labels', found.labels],
    ['credit', 'terms.credit', found.credit],
  ] as const;
  return fields.flatMap(([label, name, value]) => {
    if (!value?.length || form.getValues(name).length > 0) return [];
    form.setValue(name, value, { shouldDirty: true, shouldValidate: true });
    return [label];
  });
}
