import { afterEach, expect, test, vi } from 'vitest';
import { formatDate, formatRelativeTime } from './dates';

afterEach(() => vi.unstubAllEnvs());

test.each(['America/Los_Angeles', 'Asia/Tokyo'])('a calendar date is the same day in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(formatDate('2027-03-01')).toBe('Mar 1, 2027');
});

test("an instant shows the reader's own day", () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(formatDate('2027-03-01T02:00:00Z')).toBe('Feb 28, 2027');
});

test.each([
  ['2027-03-01T11:59:58Z', 'Just now'],
  ['2027-03-01T11:59:30Z', '30 seconds ago'],
  ['2027-03-01T10:01:00Z', '1 hour ago'],
  ['2027-02-27T12:00:00Z', '2 days ago'],
  ['2025-01-01T00:00:00Z', '2 years ago'],
  ['2027-05-30T12:00:00Z', 'in 3 months'],
])('%s reads "%s"', (value, text) => {
  expect(formatRelativeTime(value, new Date('2027-03-01T12:00:00Z'))).toBe(text);
});

test('text that is no date is refused', () => {
  expect(() => formatRelativeTime('soon')).toThrow('Invalid date provided');
});
