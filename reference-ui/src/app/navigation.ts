import type { CurrentUser, Flags, AccountPermission } from '@licet/sdk';
import { useListLicenseInbox } from '@licet/sdk/react';
import {
  BadgeCheck,
  ChartColumn,
  ChartNoAxesCombined,
  Flame,
  FolderOpen,
  HandCoins,
  Heart,
  House,
  Images,
  Inbox,
  Layers,
  Radar,
  Rss,
  ScanSearch,
  ScrollText,
  Send,
  ServerCog,
  Store,
  TrendingUp,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import { useFlags, usesProperties } from '../lib/flags';
import { useCurrentUser } from '../lib/session';

/** In the order in which they are shown. A group without entries is left out, and the unnamed one has no heading. */
const GROUPS = {
  sidebar: ['', 'Licensing', 'My Assets'],
  menu: ['Asset Management', 'Reporting'],
} as const;

type Place = keyof typeof GROUPS;

type Screen = {
  to: string;
  icon: LucideIcon;
  /** How many things wait there. */
  count?: number;
  isOffered?: (user: CurrentUser, flags: Flags | undefined) => boolean;
} & { [P in Place]?: [group: (typeof GROUPS)[P][number], label: string] };

function needs(permission: AccountPermission): Screen['isOffered'] {
  return (user) => user.permissions.includes(permission);
}

const INBOX = '/licenses/inbox';

const screens: readonly Screen[] = [
  { to: '/home', icon: House, sidebar: ['', 'Home'] },
  { to: '/assets/list', icon: Store, sidebar: ['', 'Marketplace'] },
  { to: '/popular', icon: Flame, sidebar: ['', 'Popular'] },
  { to: '/trending', icon: TrendingUp, sidebar: ['', 'Trending'] },
  { to: '/communities', icon: UsersRound, sidebar: ['', 'Communities'] },
  {
    to: '/assets/owned',
    icon: Images,
    sidebar: ['My Assets', 'Owned'],
    menu: ['Asset Management', 'Manage Assets'],
  },
  {
    to: '/assets/owned?asset-type=Licensed',
    icon: BadgeCheck,
    sidebar: ['My Assets', 'Licensed'],
    isOffered: needs('licenses:read'),
  },
  { to: INBOX, icon: Inbox, sidebar: ['Licensing', 'Inbox'], isOffered: needs('licenses:write') },
  {
    to: '/licenses/list',
    icon: ScrollText,
    sidebar: ['Licensing', 'Licenses'],
    menu: ['Asset Management', 'Manage Licenses'],
    isOffered: needs('licenses:read'),
  },
  {
    to: '/projects',
    icon: FolderOpen,
    sidebar: ['Licensing', 'Projects'],
    menu: ['Asset Management', 'Manage Projects'],
    isOffered: needs('projects:read'),
  },
  { to: '/content-match', icon: ScanSearch, menu: ['Asset Management', 'Content Match'] },
  { to: '/offers', icon: Send, sidebar: ['Licensing', 'Offers'], isOffered: needs('licenses:read') },
  {
    to: '/reports/activity',
    icon: ChartColumn,
    menu: ['Reporting', 'Activity Reports'],
    isOffered: needs('reports:read'),
  },
  {
    to: '/content-monitoring-report',
    icon: Radar,
    sidebar: ['My Assets', 'Monitoring'],
    menu: ['Reporting', 'Content Monitoring Report'],
    isOffered: needs('reports:read'),
  },
  {
    to: '/reports/revenue',
    icon: ChartNoAxesCombined,
    menu: ['Reporting', 'Revenue Reports'],
    isOffered: needs('reports:read'),
  },
  {
    to: '/royalties',
    icon: HandCoins,
    sidebar: ['Licensing', 'Royalties'],
    menu: ['Reporting', 'Royalties'],
    isOffered: needs('reports:read'),
  },
  { to: '/liked', icon: Heart, sidebar: ['My Assets', 'Liked'] },
  // Last in the sidebar, since it is offered only once the flags have loaded and would push the others down.
  {
    to: '/properties',
    icon: Layers,
    sidebar: ['My Assets', 'Properties'],
    isOffered: (_user, flags) => usesProperties(flags),
  },
  { to: '/following', icon: Rss, sidebar: ['', 'Following'] },
  {
    to: '/operator',
    icon: ServerCog,
    sidebar: ['', 'Operator console'],
    isOffered: ({ claims }) => claims.role === 'operator',
  },
];

export interface NavigationGroup {
  title: string;
  entries: { to: string; icon: LucideIcon; label: string; count: number }[];
}

function groupsIn(place: Place, offered: Screen[]): NavigationGroup[] {
  return GROUPS[place].flatMap((title) => {
    const entries = offered.flatMap(({ to, icon, count = 0, [place]: at }) =>
      at?.[0] === title ? [{ to, icon, label: at[1], count }] : [],
    );
    return entries.length > 0 ? [{ title, entries }] : [];
  });
}

/** `phone` is one list that names each screen once. */
export function useNavigationGroups(): Record<Place | 'phone', NavigationGroup[]> {
  const user = useCurrentUser();
  const flags = useFlags();
  const enabled = user.permissions.includes('licenses:write');
  const waiting = useListLicenseInbox({ count: 1 }, { query: { enabled } }).data?.hits;
  const offered = screens
    .filter(({ isOffered }) => isOffered?.(user, flags) ?? true)
    .map((screen) => (screen.to === INBOX ? { ...screen, count: waiting } : screen));
  const sidebar = groupsIn('sidebar', offered);
  const menuOnly = offered.filter((screen) => !screen.sidebar);
  return { sidebar, menu: groupsIn('menu', offered), phone: [...sidebar, ...groupsIn('menu', menuOnly)] };
}
