import type { Finding, FindingChanges, FindingPlatform, NewFinding } from '@licet/sdk';
import { DATE_MASK, maskDate, readDate, today } from '../../../lib/calendar';

interface AssetValues {
  id: string;
  title: string;
  previewImageUrl: string | undefined;
  /** From 0 to 1. */
  confidenceScore: number | null;
  isMeasured?: boolean;
}

export interface FindingValues {
  url: string;
  title: string;
  platforms: FindingPlatform[];
  impressions: number | null;
  firstSeenAt: string;
  lastSeenAt: string;
  assets: AssetValues[];
}

const dayOf = (time: string | undefined): string => (time ? maskDate(today(new Date(time))) : '');

export function valuesOf(finding: Finding | undefined): FindingValues {
  return {
    url: finding?.url ?? '',
    title: finding?.title ?? '',
    platforms: finding?.platforms ?? [],
    impressions: finding?.impressions ?? null,
    firstSeenAt: dayOf(finding?.firstSeenAt),
    lastSeenAt: dayOf(finding?.lastSeenAt),
    assets: (finding?.assets ?? []).map(({ id, title, previewImageUrl, likeness, confidenceScore = null }) => ({
      id,
      title,
      previewImageUrl,
      confidenceScore,
      isMeasured: likeness !== undefined,
    })),
  };
}

export const pastDayRules = {
  validate(typed: string): string | true {
    if (typed.trim() === '') return true;
    const day = readDate(typed);
    if (!day) return `Enter a date as ${DATE_MASK}`;
    return (day > '1970-01-01' && day <= today()) || 'Enter a day from 1970 to today';
  },
};

/** A first day counts from its start and a last day to its end, so that either can be the day of the other. */
function timeOf(typed: string, time: '00:00:00' | '23:59:59'): string | undefined {
  const day = readDate(typed);
  return day && new Date(Math.min(Date.parse(`${day}T${time}`), Date.now())).toISOString();
}

/** What is left empty is left out, so that entering a known copy again erases nothing of it. */
export function newFindingOf(values: FindingValues): NewFinding {
  return {
    url: values.url.trim(),
    title: values.title.trim() || undefined,
    platforms: values.platforms.length > 0 ? values.platforms : undefined,
    impressions: values.impressions ?? undefined,
    firstSeenAt: timeOf(values.firstSeenAt, '00:00:00'),
    lastSeenAt: timeOf(values.lastSeenAt, '23:59:59'),
    assets: values.assets.map(({ id, confidenceScore }) => ({ id, confidenceScore: confidenceScore ?? undefined })),
  };
}

/** Only what was edited, so that a time keeps its hour and a watch's or a colleague's change stays. */
export function changesOf(before: FindingValues, after: FindingValues): FindingChanges {
  const { url, title = '', platforms = [], impressions = 0, firstSeenAt, lastSeenAt, assets } = newFindingOf(after);
  const isEdited = (name: keyof FindingValues): boolean => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  return {
    // Without its platforms, a new address would set them by itself.
    ...(isEdited('url') && { url, platforms }),
    ...(isEdited('title') && { title }),
    ...(isEdited('platforms') && { platforms }),
    ...(isEdited('impressions') && { impressions }),
    ...(isEdited('firstSeenAt') && { firstSeenAt }),
    ...(isEdited('lastSeenAt') && { lastSeenAt }),
    ...(isEdited('assets') && { assets }),
  };
}
