import { expect, test } from 'vitest';
import { withoutPersonalData } from './cause';

test.each([
  ['550 <artist@example.test>: no such user', '550 <[address]>: no such user'],
  ["update `assets` set `title` = 'Secret - sequel' - disk I/O error", 'Database error: disk I/O error'],
  ["insert into `events` values ('cut off before its end", 'Database error: '],
  ['connect ECONNREFUSED 127.0.0.1:25', 'connect ECONNREFUSED 127.0.0.1:25'],
])('an operator reads "%s" as "%s"', (cause, shown) => {
  expect(withoutPersonalData(cause)).toBe(shown);
});
