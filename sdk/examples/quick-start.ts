import { createLicet } from '@licet/sdk';

const baseUrl = process.env.LICET_URL ?? 'http://127.0.0.1:4000';
const credentials = { email: 'creator@demo.test', password: process.env.LICET_DEMO_PASSWORD ?? '' };
const { accessToken } = await createLicet({ baseUrl }).auth.login(credentials);
const licet = createLicet({ baseUrl, token: accessToken });

for await (const asset of licet.assets.search({ useCase: ['Games'] })) {
  console.log(`${asset.title} by ${asset.owner.displayName}, for ${asset.terms.revenue}% of revenue`);
}
