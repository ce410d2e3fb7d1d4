import { clsx } from 'clsx';
import { Search, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, Input, SearchField as AriaSearchField } from 'react-aria-components';

interface SearchFieldProps {
  label: string;
  placeholder?: string;
  /** The search in force. */
  value: string;
  /** Called on Enter, and with "" on Escape or the clear button. */
  onSearch: (query: string) => void;
  /** Also searches on each keystroke, for lists that are filtered in the browser. */
  isInstant?: boolean;
  className?: string;
}

export function SearchField({
  label,
  placeholder,
  value,
  onSearch,
  isInstant,
  className,
}: SearchFieldProps): ReactElement {
  const [draft, setDraft] = useState(value);
  const [applied, setApplied] = useState(value);
  if (value !== applied) {
    setApplied(value);
    setDraft(value);
  }

  function change(text: string): void {
    setDraft(text);
    if (isInstant || text === '') onSearch(text);
  }

  return (
    <AriaSearchField
      aria-label={label}
      value={draft}
      maxLength={200}
      onChange={change}
      onSubmit={(text) => onSearch(text.trim())}
      className={clsx('group relative flex min-w-0 items-center', className)}
    >
      <Search className="pointer-events-none absolute left-3.5 text-muted" />
      <Input
        placeholder={placeholder ?? label}
        className="control rounded-full px-10 [&::-webkit-search-cancel-button]:hidden"
      />
      <Button className="absolute right-1.5 grid size-7 cursor-pointer place-items-center rounded-full text-muted group-data-empty:hidden hover:bg-sunken">
        <X />
      </Button>
    </AriaSearchField>
  );
}
