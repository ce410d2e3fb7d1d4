import { RevenueBasis, RevenueScope, type License } from '@licet/sdk';
import { codes } from 'currency-codes';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { formatMoney, minorDigits, toMinorUnits } from '../../lib/money';
import { FormNumberField, FormSelect, FormSwitch } from '../../ui/form-fields';
import { optionsOf } from '../../ui/option';
import { basisLabels, scheduleLabels, scopeLabels } from './schedule-facts';
import { FieldGroup, InheritedField, OptionalPart } from './schedule-parts';
import type { ScheduleValues } from './schedule-values';

const MAX_FEE = 1e12;
const MAX_SPEND = 1e10;
const currencies = [...new Set(['USD', 'EUR', 'GBP', 'JPY', ...codes()])];

export function MoneyFields({ license }: { license?: License }): ReactElement {
  const { control } = useFormContext<ScheduleValues>();
  const currency = useWatch({ control, name: 'terms.fixedFee.currency' });
  const digits = minorDigits(currency);

  function checkFee(amount: number | null): string | true {
    const minorUnits = toMinorUnits(amount ?? 0, currency);
    if (minorUnits < 1) return 'Enter an amount above 0';
    return minorUnits <= MAX_FEE || `Must be no more than ${formatMoney(MAX_FEE, currency)}`;
  }

  return (
    <FieldGroup legend="Money">
      <InheritedField license={license} field="revenue">
        <FormNumberField
          control={control}
          name="terms.revenue"
          label={scheduleLabels.revenue}
          unit="%"
          formatOptions={{ maximumFractionDigits: 2 }}
          rules={{
            required: 'Enter a share',
            validate: (share) => (share >= 0 && share <= 100) || 'Must be from 0 to 100',
          }}
          className="w-40"
        />
      </InheritedField>
      <div className="grid gap-3 sm:grid-cols-2">
        <FormSelect
          control={control}
          name="terms.revenueBasis"
          label={scheduleLabels.revenueBasis}
          options={Object.values(RevenueBasis).map((value) => ({ value, label: basisLabels[value] }))}
        />
        <FormSelect
          control={control}
          name="terms.revenueScope"
          label={scheduleLabels.revenueScope}
          options={Object.values(RevenueScope).map((value) => ({ value, label: scopeLabels[value] }))}
        />
      </div>
      <OptionalPart field="fixedFee" description="Due once, on the first statement.">
        <FormNumberField
          control={control}
          name="terms.fixedFee.amount"
          label="Fee"
          formatOptions={{ minimumFractionDigits: digits, maximumFractionDigits: digits }}
          rules={{ validate: checkFee }}
          className="w-40"
        />
        <FormSelect
          control={control}
          name="terms.fixedFee.currency"
          label="Currency"
          options={optionsOf([...new Set([...currencies, currency])])}
          className="w-24"
        />
      </OptionalPart>
      <FormNumberField
        control={control}
        name="terms.minSpendByLicenseeInUsd"
        label={scheduleLabels.minSpendByLicenseeInUsd}
        description="Recorded, not billed."
        unit="USD"
        step={1000}
        commitBehavior="validate"
        formatOptions={{ maximumFractionDigits: 0 }}
        rules={{
          required: 'Enter an amount, or 0',
          validate: (spend) => (spend >= 0 && spend <= MAX_SPEND) || 'Must be from 0 to 10 billion',
        }}
        className="w-40"
      />
      <FormSwitch control={control} name="terms.licenseeWillProvideRoyaltyStatements">
        The licensee will provide royalty statements
      </FormSwitch>
    </FieldGroup>
  );
}
