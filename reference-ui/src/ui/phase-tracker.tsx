import { Phase } from '@licet/sdk';
import type { ReactElement } from 'react';
import { phaseLabels } from './license-status';
import { Stepper } from './stepper';

const phases = Object.values(Phase);

const purposes: Record<Phase, string> = {
  Prototype: 'Evaluate the assets',
  Contract: 'Agree on the deal',
  Development: 'Show the finished work',
  Production: 'Ship and report',
};

export function PhaseTracker({ phase }: { phase: Phase }): ReactElement {
  const steps = phases.map((step) => ({ label: phaseLabels[step], description: purposes[step] }));
  return (
    <div className="mb-8 sm:mb-10">
      <Stepper label="Phases" steps={steps} current={phases.indexOf(phase)} />
    </div>
  );
}
