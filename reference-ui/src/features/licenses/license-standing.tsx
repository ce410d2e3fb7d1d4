import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { isLive } from '../../lib/live-license';
import { Section } from '../../ui/card';
import { phaseLabels } from '../../ui/license-status';
import { LicenseNotices } from './license-notices';
import { describeStanding, submissionOf } from './standing';

function headingOf(license: License): string {
  const { role, phase, status } = license;
  const whose = role === 'Licensee' ? 'Your ' : '';
  if (!isLive(license)) return `${whose}${status} License`;
  return `${whose}License Detail for ${phase === 'Prototype' ? 'Open Prototyping' : phaseLabels[phase]} Phase:`;
}

/** The head of a license's own page: where it stands, and what waits for an answer. */
export function LicenseStanding({ license }: { license: License }): ReactElement {
  const { title, text } = describeStanding(license);
  const isDenied = license.reviewState === 'Denied';
  return (
    <Section title={headingOf(license)}>
      <div className="flex flex-col gap-4">
        {isLive(license) && (
          <div className="-mt-2">
            <h3 className="font-sans text-sm font-semibold tracking-normal">
              {isDenied ? `The ${submissionOf(license.phase)} was denied` : title}
            </h3>
            <p className="text-muted">{text}</p>
          </div>
        )}
        <LicenseNotices license={license} />
      </div>
    </Section>
  );
}
