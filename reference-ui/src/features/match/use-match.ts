import type { AssetMatch, MatchQuery } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';

/** The last results wait in the query cache, for someone who opens an asset and comes back. */
const LAST_RESULTS = ['content-match'];

/** A web address, or a file. */
export type MatchInput = string | File;

export type Search = { input: MatchInput } & (
  | { step: 'uploading'; share: number }
  | { step: 'searching' }
  | { step: 'found'; matches: AssetMatch[] }
  | { step: 'failed'; error: unknown }
);

interface Matching {
  search: Search | undefined;
  /** Ends the search that is under way, if one is. */
  start: (input: MatchInput) => void;
  cancel: () => void;
}

export function useMatch(): Matching {
  const licet = useLicet();
  const cache = useQueryClient();
  const isReturning = useNavigationType() === NavigationType.Pop;
  const [search, setSearch] = useState(isReturning ? cache.getQueryData<Search>(LAST_RESULTS) : undefined);
  const running = useRef<AbortController>(undefined);

  useEffect(() => () => running.current?.abort(), []);

  useEffect(() => {
    if (search?.step === 'found') cache.setQueryData(LAST_RESULTS, search);
    else cache.removeQueries({ queryKey: LAST_RESULTS });
  }, [cache, search]);

  async function run(input: MatchInput, signal: AbortSignal): Promise<void> {
    const show = (next: Search): void => {
      if (!signal.aborted) setSearch(next);
    };
    let unfinished: string | undefined;

    async function upload(file: File): Promise<MatchQuery> {
      show({ input, step: 'uploading', share: 0 });
      const { path } = await licet.files.upload(file, {
        signal,
        onResumable: (uploadId) => (unfinished = uploadId),
        onProgress: ({ sentBytes, totalBytes }) =>
          show({ input, step: 'uploading', share: sentBytes / (totalBytes || 1) }),
      });
      unfinished = undefined;
      return { path, discardUpload: true };
    }

    try {
      const query = typeof input === 'string' ? { url: input } : await upload(input);
      show({ input, step: 'searching' });
      show({ input, step: 'found', matches: await licet.assets.match(query, { signal }) });
    } catch (error) {
      show({ input, step: 'failed', error });
      // This frees the account's room now. If it fails, the server does so after a day.
      if (unfinished) await licet.files.cancelUpload(unfinished).catch(() => undefined);
    }
  }

  function start(input: MatchInput): void {
    running.current?.abort();
    running.current = new AbortController();
    void run(input, running.current.signal);
  }

  function cancel(): void {
    running.current?.abort();
    setSearch(undefined);
  }

  return { search, start, cancel };
}
