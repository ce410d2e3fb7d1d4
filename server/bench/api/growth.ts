import { type Figure, percentile } from '../figures';
import { askAll } from '../http-load';
import { signIn } from '../members';
import type { Marketplace, Member } from './marketplace';

const SAMPLES = 200;
const WARM_UP = 20;

/** What the UI asks for when it opens an account's own pages. */
const PAGES = {
  'Its assets': '/assets/search/owned',
  'Its assets, by title': '/assets/search/owned?sortField=title&sortOrder=asc',
  'Its assets, searched': '/assets/search/owned?search=ba',
  'Its storage': '/files/usage',
  'Its projects': '/project/list/licensee',
  'Projects that license from it': '/project/list/licensor',
  'Licenses that it holds': '/licenses/party/Licensee',
  'Licenses that it grants': '/licenses/party/Licensor',
  'Those, by title': '/licenses/party/Licensor?sortField=title',
  'Its inbox': '/licenses/inbox',
  'Its royalties': '/royalties',
  'Its activity report': '/reports/Licensor/activity',
  'Its revenue report': '/reports/Licensor/revenue',
  'Its monitoring cards': '/findings/summary',
  'The marketplace, for it': '/assets/search/project?count=12',
};

/** The two studios take turns at each page, one request at a time. */
export async function measureGrowth({ server, small, large }: Marketplace, scale: number): Promise<Figure[]> {
  const caller = async ({ email }: Member): Promise<{ token: string; times: number[] }> => ({
    token: await signIn(server.origin, email),
    times: [],
  });
  const figures: Figure[] = [];
  for (const [name, path] of Object.entries(PAGES)) {
    const [few, many] = [await caller(small), await caller(large)];
    for (let sample = -WARM_UP; sample < SAMPLES * scale; sample++) {
      for (const { token, times } of [few, many]) {
        const seconds = await askAll(server.origin, [{ path: `/api${path}`, token, answer: '{' }], 1);
        if (sample >= 0) times.push(seconds * 1000);
      }
    }
    const baseline = { name: 'a tenth', value: percentile(few.times, 0.95) };
    figures.push({
      name: `${name}, p95`,
      value: percentile(many.times, 0.95),
      unit: 'ms',
      baseline,
      target: { ratio: 2 },
    });
  }
  return figures;
}
