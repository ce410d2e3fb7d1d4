import type { Schema } from '../../platform/api';

export interface AssetFormat {
  type: Schema<'AssetType'>;
  extensions: string[];
  /** What the bytes may turn out to be. Any of them goes under any of the extensions. */
  contentTypes: string[];
  advice: string;
}

/** Accepted beside a picture, but we cannot render it. */
export const PHOTOSHOP = { extension: 'psd', contentType: 'image/vnd.adobe.photoshop' };

export const imageFormat: AssetFormat = {
  type: 'Image',
  extensions: ['jpg', 'jpeg', 'gif', 'png', 'webp', 'tiff', 'tif', PHOTOSHOP.extension],
  contentTypes: [
    'image/jpeg',
    'image/gif',
    'image/png',
    'image/apng',
    'image/webp',
    'image/tiff',
    PHOTOSHOP.contentType,
  ],
  advice:
    'Please upload one of the following file types: JPG, JPEG, GIF, PNG, WEBP, TIFF. PSD is also an accepted file type if accompanied by one of these.',
};

/** The asset types that can be published. */
export const assetFormats: readonly AssetFormat[] = [imageFormat];
