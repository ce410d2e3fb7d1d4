import type { ReactElement } from 'react';
import { formatDateTime, formatRelativeTime } from '../lib/dates';

export function RelativeTime({ value }: { value: string }): ReactElement {
  return (
    <time dateTime={value} title={formatDateTime(value)}>
      {formatRelativeTime(value)}
    </time>
  );
}
