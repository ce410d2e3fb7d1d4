import { useSearchParams } from 'react-router';

type Changes = Record<string, string | undefined>;

/** A list's filters in the address. An empty value is left out, and any change but the page returns to page 1. */
export function useUrlState(): [URLSearchParams, (changes: Changes) => void] {
  const [params, setParams] = useSearchParams();

  function change(changes: Changes): void {
    // The address is read afresh, because a second click can come before the first has rendered.
    const next = new URLSearchParams(location.search);
    next.delete('page');
    next.delete('after');
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { preventScrollReset: !changes.page });
  }

  return [params, change];
}
