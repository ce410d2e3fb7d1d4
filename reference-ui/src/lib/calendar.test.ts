import { expect, it } from 'vitest';
import { addMonths, readDate, today } from './calendar';

it('takes today from the reader’s calendar, at either end of the day', () => {
  expect(today(new Date(2027, 2, 1, 0, 1))).toBe('2027-03-01');
  expect(today(new Date(2027, 2, 1, 23, 59))).toBe('2027-03-01');
});

it('adds months without spilling into the next one', () => {
  expect(addMonths('2027-01-31', 1)).toBe('2027-02-28');
  expect(addMonths('2027-12-15', 1)).toBe('2028-01-15');
});

it.each(['2027/03/01', ' 2027-3-1 ', '20270301'])('reads %s', (typed) => {
  expect(readDate(typed)).toBe('2027-03-01');
});

it.each(['03/04/2027', '2027/02/29', '2027/13/01', '2027111', ''])('refuses "%s"', (typed) => {
  expect(readDate(typed)).toBeUndefined();
});
