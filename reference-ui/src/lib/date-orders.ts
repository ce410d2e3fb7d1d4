import type { DateOrder } from '@licet/sdk';

export const DATE_ORDERS: { value: DateOrder; label: string; description: string }[] = [
  { value: 'dmy', label: 'Day first', description: '03/04/2027 is April 3' },
  { value: 'mdy', label: 'Month first', description: '03/04/2027 is March 4' },
  { value: 'ymd', label: 'Year first', description: '27/03/04 is March 4' },
];
