// Splits a report into the fewest sums within which no license changes. Pure.
import { DAY } from '../../platform/clock';
import { unique } from '../../platform/collections';
import type { Span } from '../trace-events/calendar';

export interface ProjectHistory {
  projectId: string;
  /** The moments at which an asset's standing or a license's billing changed. */
  changes: number[];
  /** The start of each day on which it reported. */
  busyDays: number[];
}

export interface Batch extends Span {
  /** For each project, a moment at which its licenses stood as they did for all of its events in this batch. */
  moments: Map<string, number>;
}

/** Projects share one batch, but for those whose licenses changed while they were reporting. */
export function planBatches(range: Span, histories: ProjectHistory[]): Batch[] {
  const shared: Batch = { from: range.from, to: range.to, moments: new Map() };
  const apart: Batch[] = [];
  for (const { projectId, changes, busyDays } of histories) {
    const inside = changes.filter((time) => range.from < time && time < range.to);
    const starts = unique([range.from, ...inside]).sort((a, b) => a - b);
    const stretches = starts
      .map((from, index) => ({ from, to: starts[index + 1] ?? range.to }))
      .filter(({ from, to }) => busyDays.some((day) => day < to && from < day + DAY));

    for (const stretch of stretches) {
      if (stretches.length === 1) shared.moments.set(projectId, stretch.from);
      else apart.push({ ...stretch, moments: new Map([[projectId, stretch.from]]) });
    }
  }
  return shared.moments.size > 0 ? [shared, ...apart] : apart;
}
