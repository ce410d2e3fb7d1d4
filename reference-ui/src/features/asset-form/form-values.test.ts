import { expect, test } from 'vitest';
import { newAssetValues, toAssetInput } from './form-values';

test('Stickers and Wallpapers are saved for images only', () => {
  const values = newAssetValues('Image');
  values.terms.useCases = ['Games', 'Stickers', 'Wallpapers'];
  expect(toAssetInput(values).terms?.useCases).toHaveLength(3);
  expect(toAssetInput({ ...values, type: 'Audio' }).terms?.useCases).toEqual(['Games']);
});

test('only Includes and Excludes keep their list', () => {
  const values = newAssetValues('Image');
  values.terms.platforms = [{ name: 'Gaming', criteria: 'All', values: 'Console' }];
  values.terms.territories = [{ name: 'Worldwide', criteria: 'Excludes', values: ' us, JP,' }];
  expect(toAssetInput(values).terms).toMatchObject({
    platforms: [expect.not.objectContaining({ values: expect.anything() })],
    territories: [{ criteria: 'Excludes', values: ['US', 'JP'] }],
  });
});
