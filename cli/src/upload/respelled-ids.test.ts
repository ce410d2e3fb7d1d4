import { expect, it } from 'vitest';
import { isRespelled } from './respelled-ids';

it.each([
  ['007', '7'],
  ['1.10', '1,1'],
  ['3-1', '1-Mar'],
  ['3-1', '2027-03-01'],
  ['1.5', '01. Mai'],
  ['12/4', '04-déc'],
  ['2027-03', 'Mar-27'],
  ['SEPT2', '2-Sep'],
  ['2027-03-01', '3/1/2027'],
  ['1:30', '01:30:00'],
])('takes %s for the id that was saved as %s', (held, saved) => expect(isRespelled(held, saved)).toBe(true));

it.each([
  ['3-1', '3-1'],
  ['3-1', '3-2'],
  ['3-1', 'ART-12'],
  ['ART-12', 'Mar-12'],
  ['10', '100'],
])('takes %s and %s at their word', (held, saved) => expect(isRespelled(held, saved)).toBe(false));
