import { clsx } from 'clsx';
import { Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Button, Input, SearchField as AriaSearchField } from 'react-aria-components';

const PAUSE_MS = 300;

interface SearchFieldProps {
  label: string;
  placeholder?: string;
  /** The search in force. */
  value: string;
  /** Called on Enter, and with "" on Escape or the clear button. */
  onSearch: (query: string) => void;
  /** Also searches on each keystroke, for lists that are filtered in the browser. */
  isInstant?: boolean;
  /** Also searches when the typing pauses. */
  searchesOnPause?: boolean;
  className?: string;
}

export function SearchField({
  label,
  placeholder,
  value,
  onSearch,
  isInstant,
  searchesOnPause,
  className,
}: SearchFieldProps): ReactElement {
  const [draft, setDraft] = useState(value);
  const [applied, setApplied] = useState(value);
  const [sentOnPause, setSentOnPause] = useState<string>();
  if (value !== applied) {
    setApplied(value);
    setSentOnPause(undefined);
    // The person may have typed on while their own search was taking effect.
    if (value !== sentOnPause) setDraft(value);
  }

  const searchDraft = useEffectEvent(() => {
    if (draft.trim() === value) return;
    setSentOnPause(draft.trim());
    onSearch(draft.trim());
  });
  useEffect(() => {
    if (!searchesOnPause) return;
    const timer = setTimeout(() => searchDraft(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, searchesOnPause]);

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
