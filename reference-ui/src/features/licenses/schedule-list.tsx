import type { License, LicensedAsset, LicenseTerms, ScheduleField } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { formatDate } from '../../lib/dates';
import { Description, DescriptionList } from '../../ui/description-list';
import { departsFromAssets, describeOwnTerms } from './own-terms';
import { describeSchedule, scheduleFields, scheduleLabels } from './schedule-facts';

interface TermsListProps {
  terms: LicenseTerms;
  /** Given these, the list says where the schedule departs from their own terms. */
  assets?: readonly LicensedAsset[];
  /** Leaves out the parts that the deal does without. */
  isBrief?: boolean;
  /** Further Description rows. */
  children?: ReactNode;
}

export function TermsList({ terms, assets = [], isBrief, children }: TermsListProps): ReactElement {
  const facts = describeSchedule(terms);

  function linesOf(field: ScheduleField): string[] {
    const own = terms.variesByAsset.includes(field) ? describeOwnTerms(assets, field) : [];
    return own.length > 0 ? own : [facts[field]];
  }

  return (
    <DescriptionList>
      {scheduleFields
        .filter((field) => !isBrief || terms[field] !== undefined)
        .map((field) => (
          <Description key={field} term={scheduleLabels[field]}>
            {linesOf(field).map((line) => (
              <p key={line} className="not-first:mt-1.5">
                {line}
              </p>
            ))}
            {departsFromAssets(assets, field) && (
              <p className="text-xs text-warning">
                The assets’ own terms: {describeOwnTerms(assets, field).join(' · ')}
              </p>
            )}
          </Description>
        ))}
      {children}
    </DescriptionList>
  );
}

export function ScheduleList({ license, isBrief }: { license: License; isBrief?: boolean }): ReactElement {
  const { terms, assets, termStartsAt, expiresAt, endedAt } = license;
  return (
    <TermsList terms={terms} assets={assets} isBrief={isBrief}>
      {(termStartsAt ?? !endedAt) && (
        <Description term="Term starts">{termStartsAt ? formatDate(termStartsAt) : 'At contract approval'}</Description>
      )}
      <Description term={endedAt ? 'Ended' : termStartsAt ? 'Expires' : 'Evaluation ends'}>
        {formatDate(endedAt ?? expiresAt)}
      </Description>
    </TermsList>
  );
}
