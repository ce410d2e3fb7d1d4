import { Exclusivity, type License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { CoverageRows } from '../../ui/coverage-rows';
import { FormRadioGroup, FormSwitch } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { optionsOf } from '../../ui/option';
import { Differences } from './differences';
import { scheduleLabels } from './schedule-facts';
import { MoneyFields } from './schedule-money';
import { FieldGroup, InheritedField } from './schedule-parts';
import { TimeFields } from './schedule-time';
import type { ScheduleValues } from './schedule-values';
import type { ScheduleDraft } from './use-schedule-draft';

/** Every field of the schedule, for a `Form` of the draft. */
export function ScheduleFields({ license, draft }: { license: License; draft: ScheduleDraft }): ReactElement {
  return (
    <div className="flex flex-col gap-8">
      <MoneyFields license={license} />
      <RightsFields license={license} />
      <TimeFields termStartsAt={license.status === 'Expired' ? undefined : license.termStartsAt} />
      {draft.news.length > 0 && (
        <Notice tone="warning" title="The schedule changed while you were editing">
          <p className="mb-2">The form now shows this, except in the fields that you edited.</p>
          <Differences rows={draft.news} />
        </Notice>
      )}
    </div>
  );
}

export function RightsFields({ license }: { license?: License }): ReactElement {
  const { control } = useFormContext<ScheduleValues>();
  return (
    <FieldGroup legend="Rights">
      <InheritedField license={license} field="exclusivity">
        <FormRadioGroup
          control={control}
          name="terms.exclusivity"
          label={scheduleLabels.exclusivity}
          variant="segmented"
          options={optionsOf(Object.values(Exclusivity))}
        />
      </InheritedField>
      <InheritedField license={license} field="platforms">
        <CoverageRows name="terms.platforms" />
        <p className="text-xs text-muted">With every row at None, the license covers every platform.</p>
      </InheritedField>
      <InheritedField license={license} field="territories">
        <CoverageRows name="terms.territories" />
      </InheritedField>
      <FormSwitch control={control} name="terms.newElementsWillBeMadeAvailable">
        New elements will be made available
      </FormSwitch>
    </FieldGroup>
  );
}
