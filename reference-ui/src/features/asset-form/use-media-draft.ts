import type { AssetInput, Media, MediaType } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useEffect, useRef, useState } from 'react';
import { errorMessage } from '../../lib/error-message';
import { createTurns } from '../../lib/turns';

/** Browsers hold six connections to a server. More uploads would time out in line, and hold up every other call. */
const UPLOADS_AT_ONCE = 3;
const MAX_FILES = 100;

export interface Upload {
  id: string;
  file: File;
  type: MediaType;
  /** From 0 to 1, once it has its turn. */
  progress?: number;
  /** Set once the server has the file. */
  path?: string;
  failure?: string;
}

/** The files of an asset while its form is open. Nothing is lost by a removal until the form is saved. */
export interface MediaDraft {
  saved: readonly Media[];
  uploads: readonly Upload[];
  isKept: (file: { id: string }) => boolean;
  setKept: (file: Media | Upload, isKept: boolean) => void;
  add: (file: File, type: MediaType) => void;
  retry: (upload: Upload) => void;
}

export function useMediaDraft(saved: readonly Media[]): MediaDraft {
  const licet = useLicet();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [removedIds, setRemovedIds] = useState<string[]>([]);
  const [takeTurn] = useState(() => createTurns(UPLOADS_AT_ONCE));
  const transfers = useRef(new Map<string, AbortController>());
  /** The server's id for each large upload that has not finished. */
  const resumable = useRef(new Map<string, string>());

  useEffect(() => {
    const [started, unfinished] = [transfers.current, resumable.current];
    return () => {
      started.forEach((transfer) => transfer.abort());
      // This frees the account's room now. If it fails, the server does so after a day.
      unfinished.forEach((uploadId) => void licet.files.cancelUpload(uploadId).catch(() => undefined));
    };
  }, [licet]);

  async function send({ id, file }: Upload): Promise<void> {
    const update = (changes: Partial<Upload>): void =>
      setUploads((all) => all.map((upload) => (upload.id === id ? { ...upload, ...changes } : upload)));
    const transfer = new AbortController();
    transfers.current.set(id, transfer);
    update({ failure: undefined });
    try {
      const { path } = await takeTurn(() =>
        licet.files.upload(file, {
          signal: transfer.signal,
          resume: resumable.current.get(id),
          onResumable: (uploadId) => resumable.current.set(id, uploadId),
          onProgress: ({ sentBytes, totalBytes }) => update({ progress: sentBytes / (totalBytes || 1) }),
        }),
      );
      resumable.current.delete(id);
      update({ path });
    } catch (error) {
      if (!transfer.signal.aborted) update({ failure: errorMessage(error) });
    }
  }

  function remove(id: string): void {
    transfers.current.get(id)?.abort();
    setRemovedIds((ids) => [...ids, id]);
  }

  /** An asset has one preview image. */
  function removePreviews(): void {
    [...saved, ...uploads].filter(({ type }) => type === 'Preview').forEach(({ id }) => remove(id));
  }

  function add(file: File, type: MediaType): void {
    if (type === 'Preview') removePreviews();
    const upload = { id: `upload-${transfers.current.size}`, file, type };
    setUploads((all) => [...all, upload]);
    void send(upload);
  }

  function restore(file: Media | Upload): void {
    if (file.type === 'Preview') removePreviews();
    setRemovedIds((ids) => ids.filter((id) => id !== file.id));
    const unfinished = uploads.find(({ id, path }) => id === file.id && !path);
    if (unfinished) void send(unfinished);
  }

  return {
    saved,
    uploads,
    isKept: ({ id }) => !removedIds.includes(id),
    setKept: (file, isKept) => (isKept ? restore(file) : remove(file.id)),
    add,
    retry: (upload) => void send(upload),
  };
}

export function sourceNames({ saved, uploads, isKept }: MediaDraft): string[] {
  const isSource = (file: Media | Upload): boolean => file.type === 'Source' && isKept(file);
  return [
    ...saved.filter(isSource).map((media) => media.filename),
    ...uploads.filter(isSource).map(({ file }) => file.name),
  ];
}

export function transferProblem({ saved, uploads, isKept }: MediaDraft): string | undefined {
  const kept = uploads.filter(isKept);
  if (saved.filter(isKept).length + kept.length > MAX_FILES) return `An asset holds up to ${MAX_FILES} files`;
  if (kept.some((upload) => upload.failure)) return 'Retry or remove the files that failed to upload';
  return kept.some((upload) => !upload.path) ? 'Wait for the uploads to finish' : undefined;
}

export function mediaChanges({ saved, uploads, isKept }: MediaDraft): Pick<AssetInput, 'newMedia' | 'deleteMedia'> {
  return {
    newMedia: uploads.filter(isKept).flatMap(({ type, path }) => (path ? [{ type, path }] : [])),
    deleteMedia: saved.filter((media) => !isKept(media)).map((media) => media.id),
  };
}
