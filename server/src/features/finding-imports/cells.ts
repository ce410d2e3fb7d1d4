// One cell's value, or undefined if it is none of that kind. Pure.
import { readWrittenAmount } from '../../../../common/spreadsheets/amounts';
import { headingKey } from '../../../../common/spreadsheets/headings';
import type { Cell } from '../../../../common/spreadsheets/table';
import type { Schema } from '../../platform/api';

const MOST_IMPRESSIONS = 100e9;

const PLATFORMS = ['YOUTUBE', 'FACEBOOK', 'INSTAGRAM', 'TIKTOK', 'LINKEDIN', 'TWITTER'] as const;
const MULTIPLES = new Map([
  ['k', 1e3],
  ['m', 1e6],
  ['b', 1e9],
]);

export function partsOf(cell: Cell, separators: RegExp): string[] {
  return String(cell)
    .split(separators)
    .map((part) => part.trim());
}

export function readPlatforms(cell: Cell): Schema<'FindingPlatform'>[] {
  return partsOf(cell, /[|;,\n]/)
    .filter(Boolean)
    .map((name) => {
      const key = headingKey(name).toUpperCase();
      return PLATFORMS.find((platform) => key.includes(platform)) ?? (key === 'X' ? 'TWITTER' : 'OTHER');
    });
}

/** Also as platforms print it: "1.2K". A count has no fraction, so "1.000" and "1,000" are both a thousand. */
export function readCount(cell: Cell): number | undefined {
  const amount = readWrittenAmount(cell);
  const multiple = amount?.sign ? MULTIPLES.get(amount.sign.toLowerCase()) : 1;
  if (!amount || amount.isNegative || !multiple) return undefined;
  const readings = [amount.readings.point ?? [], amount.readings.comma ?? []].flat().map(Number);
  const count = multiple === 1 ? Math.max(...readings) : Math.round(Math.min(...readings) * multiple);
  return Number.isInteger(count) && count <= MOST_IMPRESSIONS ? count : undefined;
}

/** A share, or a percentage with or without its sign. */
export function readScore(text: string): number | undefined {
  const [, figure, percent] = /^((?:\d*[.,])?\d+(?:e[+-]?\d+)?)\s*(%?)$/i.exec(text.normalize('NFKC')) ?? [];
  const value = Number(figure?.replace(',', '.'));
  const share = percent || value > 1 ? value / 100 : value;
  return share <= 1 ? share : undefined;
}

export function readStatus(cell: Cell): Schema<'FindingStatus'> | undefined {
  return (['Open', 'Dismissed'] as const).find((status) => headingKey(status) === headingKey(String(cell)));
}
