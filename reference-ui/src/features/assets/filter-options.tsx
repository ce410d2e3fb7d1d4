import { useListAssetOwners, useListAssetProperties } from '@licet/sdk/react';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Autocomplete, Input, ListBox, ListBoxItem, SearchField, Text } from 'react-aria-components';
import type { Option } from '../../ui/option';
import { QueryState } from '../../ui/states';

const keepWhileTyping = { query: { placeholderData: keepPreviousData } };

interface Choice {
  value: string[];
  onChange: (value: string[]) => void;
}

export function OwnerOptions(choice: Choice): ReactElement {
  const [search, setSearch] = useState('');
  const query = useListAssetOwners({ search }, keepWhileTyping);
  const options = (query.data?.results ?? []).map(({ key, displayName, username }) => ({
    value: key,
    label: displayName,
    description: username && `@${username}`,
  }));
  return <OptionList {...choice} {...{ query, options, search, setSearch }} noun="owners" selectionMode="single" />;
}

export function PropertyOptions({ owner, ...choice }: Choice & { owner: string | undefined }): ReactElement {
  const [search, setSearch] = useState('');
  const query = useListAssetProperties({ search, owner }, keepWhileTyping);
  // The filter goes by name, and two owners may use the same one.
  const names = [...(query.data?.results ?? []).map(({ name }) => name), ...(search ? [] : choice.value)];
  const options = [...new Set(names)].map((name) => ({ value: name, label: name }));
  return (
    <OptionList {...choice} {...{ query, options, search, setSearch }} noun="properties" selectionMode="multiple" />
  );
}

interface OptionListProps extends Choice {
  noun: string;
  query: UseQueryResult<{ next: string | null }, unknown>;
  options: Option[];
  search: string;
  setSearch: (search: string) => void;
  selectionMode: 'single' | 'multiple';
}

function OptionList({ noun, query, options, search, setSearch, ...choice }: OptionListProps): ReactElement {
  return (
    <Autocomplete inputValue={search} onInputChange={setSearch}>
      <SearchField aria-label={`Search ${noun}`} maxLength={200} autoFocus className="border-b p-2">
        <Input placeholder={`Search ${noun}`} className="control [&::-webkit-search-cancel-button]:hidden" />
      </SearchField>
      <QueryState query={query} errorTitle={`Error loading ${noun}`} compact>
        {({ next }) => (
          <>
            <ListBox
              aria-label={`Matching ${noun}`}
              selectionMode={choice.selectionMode}
              escapeKeyBehavior="none"
              selectedKeys={choice.value}
              onSelectionChange={(keys) => keys !== 'all' && choice.onChange([...keys].map(String))}
              renderEmptyState={() => <p className="px-3 py-2 text-muted">No {noun} found</p>}
              className="max-h-72 overflow-auto p-1.5 outline-none"
            >
              {options.map(({ value, label, description }) => (
                <ListBoxItem key={value} id={value} textValue={label} className="option group">
                  <span className="flex min-w-0 flex-1 flex-col *:truncate">
                    <Text slot="label">{label}</Text>
                    {description && (
                      <Text slot="description" className="text-xs text-muted">
                        {description}
                      </Text>
                    )}
                  </span>
                  <Check className="invisible text-accent group-data-selected:visible" />
                </ListBoxItem>
              ))}
            </ListBox>
            {next && <p className="border-t px-4 py-2 text-xs text-muted">There are more. Type a name to find one.</p>}
          </>
        )}
      </QueryState>
    </Autocomplete>
  );
}
