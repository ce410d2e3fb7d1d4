import type { License, ScheduleChanges } from '@licet/sdk';
import { useChangeLicenseSchedule } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { DialogActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { CommentField } from './comment-dialog';
import { Differences } from './differences';
import { offered } from './offered-action';
import { scheduleDifferences } from './schedule-facts';
import { ScheduleFields } from './schedule-fields';
import { ScheduleList } from './schedule-list';
import { otherParty } from './standing';
import { useScheduleDraft } from './use-schedule-draft';

interface ScheduleFormProps {
  license: License;
  onSaved?: (license: License) => void;
  onCancel?: () => void;
}

/** The License Schedule, for either party. Those who cannot change it can read it. */
export function ScheduleForm({ license, onSaved, onCancel }: ScheduleFormProps): ReactElement {
  const { id, role, terms, negotiated, awaitingLicensee, licensor } = license;
  const isNew = negotiated.length === 0;
  const draft = useScheduleDraft(license, isNew && role === 'Licensee');
  const change = useChangeLicenseSchedule();
  const offer = offered(license, 'changeSchedule');
  const unaccepted = role === 'Licensee' ? awaitingLicensee?.previousTerms : undefined;
  if (!offer) return <ScheduleList license={license} />;

  async function save(data: ScheduleChanges): Promise<License['terms']> {
    // Terms that are initialized just as they stand still count as set.
    const first = isNew && role === 'Licensee' && { termOfContractInMonths: terms.termOfContractInMonths };
    const edits = { ...first, ...data.terms };
    if (data.comment && Object.keys(edits).length === 0 && !data.reset?.length)
      throw new Error('No term has changed. Change one, or clear the comment.');
    const saved = await change.mutateAsync({ id, data: { ...data, terms: edits } });
    if (saved.revision === data.revision) toast.info('The schedule is unchanged');
    else toast.success('Schedule saved');
    onSaved?.(saved);
    return saved.terms;
  }

  return (
    <Form form={draft.form} onSubmit={() => draft.send(save)}>
      {unaccepted && (
        <Notice title={`${licensor.displayName} changed the schedule`}>
          <p className="mb-2">Saving a change of your own accepts the rest.</p>
          <Differences rows={scheduleDifferences(unaccepted, terms)} />
        </Notice>
      )}
      <ScheduleFields license={license} draft={draft} />
      <CommentField reader={otherParty(license).displayName} />
      <DialogActions>
        {onCancel && (
          <Button onPress={onCancel} isDisabled={change.isPending}>
            Cancel
          </Button>
        )}
        <Button {...offer} type="submit" variant="primary" isPending={change.isPending}>
          {isNew ? 'Initialize Terms' : 'Update Terms'}
        </Button>
      </DialogActions>
    </Form>
  );
}
