import type { License, ScheduleField } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { FormSwitch } from '../../ui/form-fields';
import { departsFromAssets, describeOwnTerms } from './own-terms';
import { scheduleLabels } from './schedule-facts';
import type { ScheduleValues } from './schedule-values';

export function FieldGroup({ legend, children }: { legend: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="min-w-0">
      <legend className="eyebrow mb-4 w-full border-b pb-2">{legend}</legend>
      <div className="flex flex-col gap-5">{children}</div>
    </fieldset>
  );
}

interface OptionalPartProps {
  field: 'fixedFee' | 'revenueThresholds' | 'launchDates' | 'marketingDates';
  description?: string;
  children: ReactNode;
}

export function OptionalPart({ field, description, children }: OptionalPartProps): ReactElement {
  const { control } = useFormContext<ScheduleValues>();
  const isOn = useWatch({ control, name: `terms.${field}.isOn` });
  return (
    <div className="flex flex-col gap-3">
      <FormSwitch control={control} name={`terms.${field}.isOn`} description={description}>
        {scheduleLabels[field]}
      </FormSwitch>
      {isOn && <div className="flex flex-wrap items-start gap-3 sm:pl-12">{children}</div>}
    </div>
  );
}

interface InheritedFieldProps {
  license: License;
  field: ScheduleField;
  children: ReactNode;
}

/** An offer proposes its schedule before there is a license. */
export function InheritedField({
  license,
  ...props
}: Omit<InheritedFieldProps, 'license'> & { license?: License }): ReactElement {
  return license ? (
    <LicenseField license={license} {...props} />
  ) : (
    <div className="flex flex-col gap-1.5">{props.children}</div>
  );
}

/** A field that follows the assets until a party sets it. It says what they ask for, and can go back to that. */
function LicenseField({ license, field, children }: InheritedFieldProps): ReactElement {
  const { control } = useFormContext<ScheduleValues>();
  const isNegotiated = license.negotiated.includes(field);
  const varies = license.terms.variesByAsset.includes(field);
  const { field: list } = useController({ control, name: varies ? 'unified' : 'reset' });
  const isListed = list.value.includes(field);
  const followsAssets = varies ? !isListed : isListed;
  const own = describeOwnTerms(license.assets, field).join(' · ');
  const label = scheduleLabels[field];
  const action = followsAssets ? 'Set for this deal' : 'Reset';

  return (
    <div className="flex flex-col gap-1.5">
      {followsAssets ? (
        <p>
          <span className="font-medium">{label}</span> will follow the assets’ own terms.
        </p>
      ) : (
        children
      )}
      <p className="text-xs text-muted empty:hidden">
        {!followsAssets && departsFromAssets(license.assets, field) && (
          <span className="font-medium text-warning">Differs. </span>
        )}
        {own && `The assets’ own terms: ${own}. `}
        {(isNegotiated || varies) && (
          <Button
            className="link cursor-pointer py-1"
            aria-label={`${action}: ${label}`}
            onPress={() =>
              list.onChange(isListed ? list.value.filter((other) => other !== field) : [...list.value, field])
            }
          >
            {action}
          </Button>
        )}
      </p>
    </div>
  );
}
