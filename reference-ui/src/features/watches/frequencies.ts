import type { WatchFrequency } from '@licet/sdk';

export const FREQUENCIES: { value: WatchFrequency; label: string }[] = [
  { value: 'hourly', label: 'Hourly' },
  { value: 'daily', label: 'Daily' },
  { value: 'weekly', label: 'Weekly' },
];
