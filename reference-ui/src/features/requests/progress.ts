// Where a request stands is read from its license alone, so the wizard resumes on any device.
import type { Contract, License } from '@licet/sdk';

const STEPS = ['useCase', 'terms', 'media', 'prototype', 'schedule', 'contract', 'production'] as const;

export type StepId = (typeof STEPS)[number];

/** `current` is the one to do next. An `open` one can be done too, out of turn. */
export type StepState = 'done' | 'current' | 'open' | 'upcoming';

export interface Progress {
  stateOf: (step: StepId) => StepState;
  isComplete: boolean;
}

export type Standing = Pick<
  License,
  'phase' | 'reviewState' | 'milestones' | 'negotiated' | 'awaitingLicensee' | 'termStartsAt'
> & { contracts: readonly Pick<Contract, 'scheduleA'>[] };

export const stepTitles: Record<StepId, string> = {
  useCase: 'Use Case',
  terms: 'Terms & Conditions',
  media: 'Media',
  prototype: 'Prototype',
  contract: 'Contract',
  schedule: 'License Schedule',
  production: 'Production',
};

export function numberOf(step: StepId): number {
  return STEPS.indexOf(step) + 1;
}

export function isContractDenied({ phase, reviewState }: Standing): boolean {
  return phase === 'Contract' && reviewState === 'Denied';
}

export function progressOf(license: Standing, hasSeenMedia: boolean): Progress {
  const { proto, prod } = license.milestones;
  const termRuns = license.termStartsAt !== undefined;
  const hasPrototype = proto !== undefined || license.phase !== 'Prototype';
  const hasContract = license.contracts.length > 0;
  const needsNewContract = isContractDenied(license) || (!termRuns && license.contracts[0]?.scheduleA === 'Outdated');
  const isScheduled = license.negotiated.length > 0 || hasContract;
  const steps: Record<StepId, { isOpen: boolean; isDone: boolean }> = {
    useCase: { isOpen: true, isDone: true },
    terms: { isOpen: true, isDone: true },
    media: { isOpen: true, isDone: hasSeenMedia || hasPrototype },
    prototype: { isOpen: hasSeenMedia || hasPrototype, isDone: hasPrototype && proto?.settledStatus !== 'Denied' },
    contract: { isOpen: hasPrototype || hasContract, isDone: hasContract && !needsNewContract },
    schedule: {
      isOpen: hasPrototype || license.awaitingLicensee !== undefined,
      isDone: termRuns || (isScheduled && !license.awaitingLicensee),
    },
    production: {
      isOpen: hasContract || prod !== undefined,
      isDone: license.phase === 'Production' || (prod !== undefined && prod.settledStatus !== 'Denied'),
    },
  };
  // The assets' own terms will do, so the schedule holds nothing up unless the licensor has changed it.
  const current = STEPS.find((step) => !steps[step].isDone && (step !== 'schedule' || license.awaitingLicensee));

  return {
    isComplete: current === undefined,
    stateOf(step) {
      const { isOpen, isDone } = steps[step];
      if (isDone) return 'done';
      if (step === current) return 'current';
      return isOpen ? 'open' : 'upcoming';
    },
  };
}
