import type { Milestone } from '@licet/sdk';
import { expect, it } from 'vitest';
import { progressOf, type Standing, type StepId } from './progress';

const sent: Milestone = {
  id: 'proto',
  name: 'Prototype',
  description: '',
  stage: 'Proto',
  phase: 'Prototype',
  status: 'Submitted',
  required: true,
  approvalRequired: true,
  submission: { link: 'https://example.com/', details: '' },
  submittedAt: '2027-03-01T00:00:00.000Z',
};
const denied: Milestone = { ...sent, status: 'Settled', settledStatus: 'Denied' };
const fresh: Standing = { phase: 'Prototype', reviewState: 'Open', milestones: {}, negotiated: [], contracts: [] };
const filed: Standing = { ...fresh, milestones: { proto: sent }, contracts: [{}] };
const whole: Standing = { ...filed, milestones: { proto: sent, prod: sent } };

it.each<[StepId, Standing]>([
  ['media', fresh],
  ['contract', { ...fresh, milestones: { proto: sent } }],
  ['production', filed],
  ['prototype', { ...whole, milestones: { proto: denied, prod: sent } }],
  ['contract', { ...whole, phase: 'Contract', reviewState: 'Denied' }],
  ['contract', { ...whole, contracts: [{ scheduleA: 'Outdated' }] }],
  ['schedule', { ...whole, awaitingLicensee: { contractId: 'c' } }],
  ['production', { ...whole, phase: 'Development', milestones: { proto: sent, prod: denied } }],
])('resumes at the %s step (%#)', (step, license) => {
  expect(progressOf(license, false).stateOf(step)).toBe('current');
});

it('opens the schedule with the prototype and production with the contract, and is complete with its link', () => {
  expect(progressOf(fresh, true).stateOf('production')).toBe('upcoming');
  expect(progressOf({ ...fresh, milestones: { proto: sent } }, false).stateOf('schedule')).toBe('open');
  expect(progressOf(whole, false).isComplete).toBe(true);
});
