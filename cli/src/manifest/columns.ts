import type { Field } from '../upload/problems';

/** Each field's heading, then its other names. An export has the columns in this order. */
export const HEADINGS: Record<Field, [string, ...string[]]> = {
  file: ['file', 'files', 'file name', 'file path', 'path'],
  title: ['title', 'name'],
  description: ['description'],
  labels: ['tags', 'tag', 'labels', 'keywords'],
  useCases: ['use cases', 'use case'],
  property: ['property'],
  visibility: ['visibility'],
  externalId: ['external id'],
  type: ['type', 'asset type'],
  preview: ['preview'],
  revenue: ['revenue', 'revenue share', 'share'],
  exclusivity: ['exclusivity'],
  credit: ['credit'],
  platforms: ['platforms', 'platform'],
  territories: ['territories', 'territory'],
  evaluationNeedsApproval: ['evaluation needs approval'],
  tosId: ['terms of service', 'tos id'],
  watermark: ['watermark'],
  archived: ['archived'],
  assetId: ['asset id'],
};

/** An export has these for its readers, and an import passes over them. */
export const READ_ONLY_HEADINGS = ['status', 'sha256'];

function isField(name: string): name is Field {
  return Object.hasOwn(HEADINGS, name);
}

export const FIELDS = Object.keys(HEADINGS).filter(isField);

export function headingOf(field: string): string {
  return isField(field) ? HEADINGS[field][0] : field;
}
