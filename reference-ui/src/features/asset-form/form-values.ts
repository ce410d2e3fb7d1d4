import type { Asset, AssetInput, AssetTerms, AssetTermsInput, AssetType, Coverage, PreviewAlignment } from '@licet/sdk';

/** A coverage row while it is edited: its values are one comma-separated text. */
export type CoverageRow = Omit<Coverage, 'values'> & { values: string };

interface TermsValues extends Required<Omit<AssetTerms, 'platforms' | 'territories'>> {
  platforms: CoverageRow[];
  territories: CoverageRow[];
}

export interface AssetFormValues extends Pick<Asset, 'type' | 'title' | 'description' | 'labels'> {
  parentAssetId: string | null;
  previewAlignment: PreviewAlignment;
  watermark: boolean;
  propertyId: string | null;
  terms: TermsValues;
}

export const NO_TERMS_OF_SERVICE = 'default';

const DEFAULT_PLATFORMS = ['App Stores', 'Gaming', 'Social Media', 'Streaming Video'];
const IMAGE_ONLY_USE_CASES = ['Stickers', 'Wallpapers'];

export function suitsType(useCase: string, type: AssetType): boolean {
  return type === 'Image' || !IMAGE_ONLY_USE_CASES.includes(useCase);
}

export function takesValues({ criteria }: Pick<Coverage, 'criteria'>): boolean {
  return criteria === 'Includes' || criteria === 'Excludes';
}

/** An asset made through the API may name only some platforms. The form still offers the rest. */
function withUsualPlatforms(rows: CoverageRow[]): CoverageRow[] {
  const absent = DEFAULT_PLATFORMS.filter((name) => !rows.some((row) => row.name === name));
  return [...rows, ...absent.map((name): CoverageRow => ({ name, criteria: 'None', values: '' }))];
}

export function newAssetValues(type: AssetType, evaluationNeedsApproval = false): AssetFormValues {
  return {
    type,
    title: '',
    description: '',
    labels: [],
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
  const toRow = (coverage: Coverage): CoverageRow => ({ ...coverage, values: coverage.values?.join(', ') ?? '' });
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
  parentAssetId,
  terms,
}: Asset): AssetFormValues {
  return {
    type,
    title,
    description,
    labels,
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
    territories: terms.territories.map((row) => toCoverage({ ...row, values: row.values.toUpperCase() })),
  };
}

function toCoverage({ values, ...row }: CoverageRow): Coverage {
  if (!takesValues(row)) return row;
  return {
    ...row,
    values: values
      .split(',')
      .map((value) => value.trim())
      .filter(Boolean),
  };
}
