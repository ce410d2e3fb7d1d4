import { LicetError, type License, type LicenseTerms, type ScheduleChanges } from '@licet/sdk';
import { useEffect, useRef, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { today } from '../../lib/calendar';
import { scheduleDifferences, type Difference } from './schedule-facts';
import { changeOf, mergeEdits, valuesOf, type ScheduleValues } from './schedule-values';

export interface ScheduleDraft {
  form: UseFormReturn<ScheduleValues>;
  /** What others have changed since the form was opened. */
  news: Difference[];
  edits: () => ScheduleChanges;
  /** Hands the edits to `request`, and starts afresh from the terms that it answers with. */
  send: (request: (change: ScheduleChanges) => Promise<LicenseTerms>) => Promise<void>;
}

/** A schedule while it is edited. It follows the license as that changes, and keeps what was typed. */
export function useScheduleDraft({ terms, revision }: License, suggestsDates = false): ScheduleDraft {
  const [day] = useState(today);
  const [opened, setOpened] = useState(terms);
  const initial = valuesOf(terms, day);
  if (suggestsDates) initial.terms.launchDates.isOn = initial.terms.marketingDates.isOn = true;
  const form = useForm({ defaultValues: initial });
  const base = useRef(terms);

  useEffect(() => {
    if (JSON.stringify(base.current) === JSON.stringify(terms)) return;
    const merged = mergeEdits(valuesOf(base.current, day), form.getValues(), valuesOf(terms, day));
    base.current = terms;
    form.reset(merged, { keepErrors: true });
  }, [terms, day, form]);

  const edits = (): ScheduleChanges => ({ ...changeOf(valuesOf(terms, day), form.getValues()), revision });

  const send: ScheduleDraft['send'] = async (request) => {
    try {
      const saved = await request(edits());
      base.current = saved;
      setOpened(saved);
      form.reset(valuesOf(saved, day));
    } catch (error) {
      if (!(error instanceof LicetError && error.code === 'stale-revision')) throw error;
      throw new Error(
        'The license changed while you were editing. What you typed is kept: check it and send it again.',
        { cause: error },
      );
    }
  };

  return { form, edits, send, news: form.formState.isSubmitting ? [] : scheduleDifferences(opened, terms) };
}
