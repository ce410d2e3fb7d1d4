import type { Asset, AssetInput, AssetTerms, AssetTermsInput, AssetType, PreviewAlignment } from '@licet/sdk';
import { toCoverage, toRow, toTerritories, withUsualPlatforms, type CoverageRow } from '../../lib/coverage';

interface TermsValues extends Required<Omit<AssetTerms, 'platforms' | 'territories'>> {
  platforms: CoverageRow[];
  territories: CoverageRow[];
}

export interface AssetFormValues extends Pick<Asset, 'type' | 'title' | 'description' | 'labels'> {
  externalId: string;
  parentAssetId: string | null;
  previewAlignment: PreviewAlignment;
  watermark: boolean;
  propertyId: string | null;
  terms: TermsValues;
}

export const NO_TERMS_OF_SERVICE = 'default';

const IMAGE_ONLY_USE_CASES = ['Stickers', 'Wallpapers'];

export function suitsType(useCase: string, type: AssetType): boolean {
  return type === 'Image' || !IMAGE_ONLY_USE_CASES.includes(useCase);
}

export function newAssetValues(type: AssetType, evaluationNeedsApproval = false): AssetFormValues {
  return {
    type,
    title: '',
    description: '',
    labels: [],
    externalId: '',
    parentAssetId: null,
    previewAlignment: { horizontal: 'center', vertical: 'center' },
    watermark: false,
    propertyId: null,
    terms: {
      useCases: [],
      platforms: withUsualPlatforms([]),
      territories: [{ name: 'Worldwide', criteria: 'All', values: '' }],
      revenue: 15,
      exclusivity: 'Non-exclusive',
      credit: '',
      evaluationNeedsApproval,
      tosId: NO_TERMS_OF_SERVICE,
    },
  };
}

export function termsValuesOf(terms: AssetTerms): TermsValues {
  return {
    ...terms,
    platforms: withUsualPlatforms(terms.platforms.map(toRow)),
    territories: terms.territories.map(toRow),
    tosId: terms.tosId ?? NO_TERMS_OF_SERVICE,
  };
}

export function valuesOf({
  type,
  title,
  description,
  labels,
  previews,
  watermark,
  property,
  externalId = '',
  parentAssetId,
  terms,
}: Asset): AssetFormValues {
  return {
    type,
    title,
    description,
    labels,
    externalId,
    parentAssetId: parentAssetId ?? null,
    previewAlignment: previews.alignment,
    watermark,
    propertyId: property?.id ?? null,
    terms: termsValuesOf(terms),
  };
}

export function toAssetInput(values: AssetFormValues): AssetInput {
  return {
    ...values,
    title: values.title.trim(),
    description: values.description.trim(),
    terms: toTermsInput(values),
  };
}

export function toTermsInput({ type, terms }: AssetFormValues): AssetTermsInput {
  return {
    ...terms,
    credit: terms.credit.trim(),
    useCases: terms.useCases.filter((useCase) => suitsType(useCase, type)),
    platforms: terms.platforms.map(toCoverage),
    territories: terms.territories.map(toTerritories),
  };
}
