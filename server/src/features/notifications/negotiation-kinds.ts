// What one party to a license does and the other is told, whichever of them it is.
import type { Schema } from '../../platform/api';
import type { LicenseEventData } from '../../platform/events/catalogue';
import type { Kind, Notice } from './kind';
import { licenseKind, tell, withComment } from './license-kinds';

/** A title, and what the party did. */
type Wording = [title: string, deed: string];
type Wordings = Partial<Record<Schema<'LicenseEventType'>, (data: LicenseEventData) => Wording | false>>;

interface Options {
  merges?: boolean;
  /** The tab of the license's page that shows the news. */
  tab?: 'locations' | 'history';
}

function toOtherParty(label: string, wordings: Wordings, { merges, tab }: Options = {}): Kind {
  return licenseKind(label, (type, data): Notice | false => {
    const { license, party, comment, submitted } = data;
    // The licensor is told of a submission as such.
    const wording = !(submitted && party === 'Licensee') && wordings[type]?.(data);
    if (!wording) return false;
    const [title, deed] = wording;
    const [actor, other] =
      party === 'Licensor' ? (['licensor', 'licensee'] as const) : (['licensee', 'licensor'] as const);
    const message = withComment(`${license[actor].displayName} ${deed} ${license.project.name}.`, comment);
    const many = (count: number): Partial<Notice> => ({ title: `${count} changes to a license` });
    const notice = tell([other], license, title, message);
    const path = tab ? `${notice.path}?tab=${tab}` : notice.path;
    return { ...notice, path, ...(merges && { series: { key: license.id, many } }) };
  });
}

const proposal = ({ amendmentKind }: LicenseEventData): string =>
  amendmentKind === 'Successor' ? 'successor license' : 'amendment';

const decided =
  (verb: string) =>
  (data: LicenseEventData): Wording => [`Proposal ${verb}`, `${verb} the ${proposal(data)} for`];

export const scheduleChanged = toOtherParty(
  'The other party changes or accepts a schedule, or a licensor files a contract',
  {
    'license.schedule_changed': () => ['Schedule changed', 'changed the schedule for'],
    'license.schedule_accepted': () => ['Schedule accepted', 'accepted your changes for'],
    'license.contract_added': ({ party }) => party === 'Licensor' && ['A contract awaits you', 'filed a contract for'],
    'license.extended': () => ['License extended', 'gave you more time for'],
  },
);

export const amendmentProposed = toOtherParty('The other party proposes an amendment or a renewal', {
  'license.amendment_proposed': ({ amendmentKind }) => [
    'A proposal awaits your answer',
    `proposed ${amendmentKind === 'Successor' ? 'a successor license' : 'an amendment'} for`,
  ],
});

export const amendmentDecided = toOtherParty('A proposal is accepted, declined or withdrawn', {
  'license.amended': (data) => data.party !== undefined && decided('accepted')(data),
  'license.succeeded': decided('accepted'),
  'license.amendment_declined': decided('declined'),
  'license.amendment_withdrawn': (data) => ['Proposal withdrawn', `withdrew the ${proposal(data)} for`],
});

export const licenseCommented = toOtherParty(
  'The other party writes to you',
  {
    'license.commented': () => ['New comment', 'wrote about'],
  },
  { tab: 'history' },
);

export const keyReplaced = toOtherParty(
  'A licensee replaces a leaked or lost Launch key',
  {
    'license.key_replaced': () => ['Launch key replaced', 'replaced the Launch key of'],
  },
  { tab: 'history' },
);

export const locationChanged = toOtherParty(
  'A place of publishing is declared, accepted, declined or withdrawn',
  {
    'license.location_declared': ({ url = 'an address' }) => [
      'A location awaits your answer',
      `declared ${url} as a location of`,
    ],
    'license.location_accepted': ({ url = 'an address' }) => ['Location accepted', `accepted ${url} as a location of`],
    'license.location_declined': ({ url = 'an address' }) => ['Location declined', `declined ${url} as a location of`],
    'license.location_withdrawn': ({ url = 'an address' }) => [
      'Location withdrawn',
      `withdrew ${url} as a location of`,
    ],
  },
  { merges: true, tab: 'locations' },
);

export const licenseChanged: Kind = {
  ...toOtherParty(
    'The other party adds or removes an asset, a link or a contract',
    {
      // One that is Pending is told as awaiting approval, and the first comes with the request itself.
      'license.asset_added': ({ license, assetId, assetTitle = 'an asset' }) =>
        license.assets.length > 1 &&
        license.assets.some(({ id }) => id === assetId) && ['Asset added', `added ${assetTitle} to`],
      'license.asset_removed': ({ assetTitle = 'an asset' }) => ['Asset removed', `removed ${assetTitle} from`],
      'license.link_added': () => ['Link added', 'added a link to'],
      'license.link_removed': () => ['Link removed', 'removed a link from'],
      'license.contract_added': ({ party }) => party === 'Licensee' && ['Contract filed', 'filed a contract for'],
      'license.contract_removed': () => ['Contract withdrawn', 'withdrew a contract for'],
    },
    { merges: true },
  ),
  byMail: false,
};
