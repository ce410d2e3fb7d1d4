import type { License } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { Disclosure } from '../../ui/disclosure';
import { EditScheduleButton } from './edit-schedule';
import { ExtendButton } from './expiry';
import { FileScheduleAButton } from './file-schedule-a';
import { ProposeButton } from './propose-amendment';
import { RenewButton } from './renew';
import { scheduleGist } from './schedule-facts';
import { ScheduleList } from './schedule-list';
import { UploadContractButton } from './upload-contract';

/** The ways in which this party can change the deal at this stage. */
export function ScheduleActions({ license, children }: { license: License; children?: ReactNode }): ReactElement {
  return (
    <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
      <EditScheduleButton license={license} />
      <ExtendButton license={license} />
      {/* For the licensee, filing one is the phase's own step. */}
      {license.role === 'Licensor' && license.phase === 'Contract' && (
        <>
          <UploadContractButton license={license} size="sm" />
          <FileScheduleAButton license={license} size="sm" />
        </>
      )}
      <ProposeButton license={license} kind="Amendment" />
      <RenewButton license={license} />
      {children}
    </div>
  );
}

/** The schedule lies open while it is what the parties decide on, unless it would push another license out of sight. */
export function SchedulePanel({ license, isAlone }: { license: License; isAlone: boolean }): ReactElement {
  return (
    <Disclosure
      key={license.phase}
      summary="License Schedule"
      gist={scheduleGist(license.terms)}
      startsOpen={isAlone && license.phase === 'Contract'}
    >
      <ScheduleList license={license} isBrief />
      <ScheduleActions license={license} />
    </Disclosure>
  );
}
