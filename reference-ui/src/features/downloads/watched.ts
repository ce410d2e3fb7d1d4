// The downloads that this tab asked for. They outlast the page that started them, and a reload.
import { useSyncExternalStore } from 'react';

const KEY = 'licet.downloads';
const listeners = new Set<() => void>();
let ids = stored();

function stored(): string[] {
  try {
    return sessionStorage.getItem(KEY)?.split(' ').filter(Boolean) ?? [];
  } catch {
    return [];
  }
}

function keep(next: string[]): void {
  ids = next;
  listeners.forEach((notify) => notify());
  try {
    sessionStorage.setItem(KEY, next.join(' '));
  } catch {
    // Where the browser blocks storage, only a reload forgets them.
  }
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export function watchDownload(id: string): void {
  keep([...ids, id]);
}

export function forgetDownload(id: string): void {
  keep(ids.filter((other) => other !== id));
}

export function useWatchedDownloads(): string[] {
  return useSyncExternalStore(subscribe, () => ids);
}
