import { FolderOpen, House, Images, ScrollText, Store, type LucideIcon } from 'lucide-react';

interface NavigationEntry {
  label: string;
  to: string;
  icon: LucideIcon;
}

export const navigation: readonly NavigationEntry[] = [
  { label: 'Home', to: '/home', icon: House },
  { label: 'Marketplace', to: '/assets/list', icon: Store },
  { label: 'Manage Assets', to: '/assets/owned', icon: Images },
  { label: 'Manage Projects', to: '/projects', icon: FolderOpen },
  { label: 'Manage Licenses', to: '/licenses/list', icon: ScrollText },
];
