import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { ExportButton } from '../../ui/export-button';
import { RadioGroup } from '../../ui/radio-group';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import { Switch } from '../../ui/switch';
import { SORTS, useQuestion, VERDICTS } from './question';

export function FilterBar({ isEmpty }: { isEmpty: boolean }): ReactElement {
  const { findings } = useLicet();
  const { counted, verdict, sort, isDismissed, ask } = useQuestion();
  return (
    <div className="flex flex-wrap items-center gap-3">
      <RadioGroup
        label="Verdict"
        hideLabel
        variant="segmented"
        options={VERDICTS}
        value={verdict.value}
        onChange={(chosen) => ask({ verdict: chosen === 'all' ? '' : chosen })}
      />
      <div className="flex min-w-0 flex-1 basis-80 gap-3">
        <SearchField
          label="Search findings"
          placeholder="Search"
          value={counted.search ?? ''}
          onSearch={(search) => ask({ search })}
          searchesOnPause
          className="flex-1"
        />
        <Select
          label="Sort by"
          hideLabel
          options={SORTS}
          value={sort}
          onChange={(chosen) => ask({ sort: chosen })}
          className="w-32 sm:w-44 [&>button]:rounded-full [&>button]:pl-4"
        />
      </div>
      <div className="flex items-center justify-between gap-4 max-sm:w-full">
        <Switch isSelected={isDismissed} onChange={(isOn) => ask({ status: isOn ? 'Dismissed' : '' })}>
          Dismissed
        </Switch>
        <ExportButton
          variant="ghost"
          unavailable={isEmpty && 'There are no findings to export.'}
          getLink={() => findings.getCsvLink({ ...counted, isAuthorized: verdict.isAuthorized })}
        />
      </div>
    </div>
  );
}
