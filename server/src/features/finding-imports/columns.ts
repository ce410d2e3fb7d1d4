import { headingKey } from '../../../../common/spreadsheets/headings';

/** The likeliest first. The export's own headings are among them. */
const HEADINGS = {
  id: 'finding id',
  url: 'url,page url,post url,video url,link,address,page,location',
  title: 'title,page title,post title,video title',
  assetIds: 'asset ids,asset id,external id,external ids',
  assets: 'assets,asset,asset title,asset titles,asset name',
  scores: 'scores,score,confidence score,confidence,match score',
  platforms: 'platforms,platform',
  impressions: 'impressions,content impressions,views,plays',
  firstSeen: 'first seen,first seen at,found,date found,date',
  lastSeen: 'last seen,last seen at',
  status: 'status',
};

export type Field = keyof typeof HEADINGS;
export type Layout = Map<Field, number>;

export const KNOWN_HEADINGS = Object.values(HEADINGS).flatMap((names) => names.split(','));

const isField = (name: string): name is Field => name in HEADINGS;

export function findLayout(headings: string[]): Layout {
  const keys = headings.map(headingKey);
  const layout: Layout = new Map();
  for (const field of Object.keys(HEADINGS).filter(isField)) {
    const indexes = HEADINGS[field].split(',').map((name) => keys.indexOf(headingKey(name)));
    const index = indexes.find((each) => each >= 0);
    if (index !== undefined) layout.set(field, index);
  }
  return layout;
}
