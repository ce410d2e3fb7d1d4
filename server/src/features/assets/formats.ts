import type { Schema } from '../../platform/api';

export interface AssetFormat {
  type: Schema<'AssetType'>;
  extensions: string[];
  advice: string;
}

/** Accepted beside a picture, but we cannot render it. */
export const PHOTOSHOP = { extension: 'psd', contentType: 'image/vnd.adobe.photoshop' };

export const imageFormat: AssetFormat = {
  type: 'Image',
  extensions: ['jpg', 'jpeg', 'gif', 'png', 'webp', 'tiff', 'tif', PHOTOSHOP.extension],
  advice:
    'Please upload one of the following file types: JPG, JPEG, GIF, PNG, WEBP, TIFF. PSD is also an accepted file type if accompanied by one of these.',
};

const modelFormat: AssetFormat = {
  type: 'Model',
  extensions: ['glb', 'gltf', 'fbx', 'obj', 'usdz', 'zip'],
  advice: 'Please upload one of the following file types: GLB, GLTF, FBX, OBJ, USDZ, ZIP.',
};

const modelOrImage = {
  extensions: [...modelFormat.extensions, ...imageFormat.extensions],
  advice:
    'Please upload one of the following file types: GLB, GLTF, FBX, OBJ, USDZ, ZIP, JPG, JPEG, GIF, PNG, WEBP, TIFF. PSD is also an accepted file type if accompanied by one of these.',
};

export const formatOf: Record<Schema<'AssetType'>, AssetFormat> = {
  Image: imageFormat,
  Audio: { type: 'Audio', extensions: ['wav'], advice: 'Please upload a WAV.' },
  Video: { type: 'Video', extensions: ['mp4'], advice: 'Please upload an MP4.' },
  Model: modelFormat,
  Character: { type: 'Character', ...modelOrImage },
  Item: { type: 'Item', ...modelOrImage },
  Dataset: { type: 'Dataset', extensions: ['zip'], advice: 'Please upload a ZIP.' },
};

export const assetFormats: readonly AssetFormat[] = Object.values(formatOf);
