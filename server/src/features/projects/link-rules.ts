import type { Schema } from '../../platform/api';

/** A link can be withdrawn while its phase is under way with any licensor. A project without one is in Prototype. */
export function isRemovable(type: Schema<'LinkType'>, liveLicenses: { phase: Schema<'Phase'> }[]): boolean {
  return liveLicenses.length === 0 ? type === 'Prototype' : liveLicenses.some(({ phase }) => phase === type);
}
