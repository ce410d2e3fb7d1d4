import type { ListTraceEventsParams } from '@licet/sdk';

export type EventFilters = Omit<ListTraceEventsParams, 'projectId' | 'count' | 'lastId' | 'from'>;

/** The page of a project's reported events. Its address takes the list call's own parameters. */
export function eventsPath(projectId: string, filters: EventFilters = {}): string {
  const given = Object.entries<string | number | boolean | undefined>(filters).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `/projects/${projectId}/events${given.length > 0 ? '?' : ''}${new URLSearchParams(given).toString()}`;
}
