import { HorizontalAlignment, VerticalAlignment, type Asset } from '@licet/sdk';
import { ImagePlus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useWatch, type Control } from 'react-hook-form';
import { Artwork } from '../../ui/artwork';
import { assetTypeIcons } from '../../ui/asset-artwork';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FormRadioGroup, FormSwitch } from '../../ui/form-fields';
import type { Option } from '../../ui/option';
import { toast } from '../../ui/toast';
import { hasExtension, PREVIEW_EXTENSIONS } from './accepted-files';
import { DraftFiles } from './draft-files';
import type { AssetFormValues } from './form-values';
import type { MediaDraft } from './use-media-draft';

/** What every browser can show before the server has made its previews. */
const VIEWABLE_EXTENSIONS = [...PREVIEW_EXTENSIONS, 'webp'];

const capitalized = (values: Record<string, string>): Option[] =>
  Object.values(values).map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));

interface PreviewSectionProps {
  assetId: string;
  asset: Asset | undefined;
  control: Control<AssetFormValues>;
  draft: MediaDraft;
}

export function PreviewSection({ assetId, asset, control, draft }: PreviewSectionProps): ReactElement {
  const [type, alignment] = useWatch({ control, name: ['type', 'previewAlignment'] });
  const uploads = draft.uploads.filter(
    (upload) => draft.isKept(upload) && hasExtension(upload.file.name, VIEWABLE_EXTENSIONS),
  );
  const keepsSaved = draft.saved.some(draft.isKept) ? asset?.previews.lg : undefined;
  const shown = uploads.find((upload) => upload.type === 'Preview') ?? (keepsSaved ? undefined : uploads[0]);
  const src = useObjectUrl(shown?.file) ?? keepsSaved;

  function choose(files: FileList | null): void {
    const file = files?.[0];
    if (!file) return;
    if (!hasExtension(file.name, PREVIEW_EXTENSIONS)) {
      toast.error('Error adding file(s) to asset', { message: 'A preview image must be a JPG, PNG or GIF.' });
      return;
    }
    draft.add(file, 'Preview');
  }

  return (
    <Card
      title="Preview"
      description={
        ['Image', 'Audio', 'Video'].includes(type)
          ? 'Made from your first file, unless you choose an image.'
          : 'The picture that stands for this asset.'
      }
    >
      <div className="flex flex-col gap-4">
        <Artwork src={src} alt="The preview, cropped as on a card" alignment={alignment} icon={assetTypeIcons[type]} />
        <FileTrigger acceptedFileTypes={PREVIEW_EXTENSIONS.map((extension) => `.${extension}`)} onSelect={choose}>
          <Button icon={ImagePlus}>Choose a preview image</Button>
        </FileTrigger>
        <p className="-mt-2 text-center text-xs text-muted">JPG, PNG and GIF</p>
        <DraftFiles draft={draft} type="Preview" assetId={assetId} />
        <FormRadioGroup
          control={control}
          name="previewAlignment.vertical"
          label="Vertical alignment"
          variant="segmented"
          options={capitalized(VerticalAlignment)}
        />
        <FormRadioGroup
          control={control}
          name="previewAlignment.horizontal"
          label="Horizontal alignment"
          variant="segmented"
          options={capitalized(HorizontalAlignment)}
        />
        <FormSwitch
          control={control}
          name="watermark"
          description="Writes “Preview” across pictures and video clips. Your files stay as they are."
        >
          Watermark the previews
        </FormSwitch>
      </div>
    </Card>
  );
}

function useObjectUrl(file: File | undefined): string | undefined {
  const [made, setMade] = useState<{ file: File; url: string }>();
  if (file && made?.file !== file) setMade({ file, url: URL.createObjectURL(file) });
  useEffect(() => (made ? () => URL.revokeObjectURL(made.url) : undefined), [made]);
  return file && made?.url;
}
