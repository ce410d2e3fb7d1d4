import { useEffect, useEffectEvent } from 'react';

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Takes a file that is pasted or dropped anywhere on the page, and text that is pasted outside a field. */
export function usePasted(onFile: (file: File) => void, onText: (text: string) => void): void {
  const receive = useEffectEvent((event: Event, data: DataTransfer | null, text = ''): void => {
    if (event.defaultPrevented || isWithin(event, '[role=dialog]')) return;
    const file = data?.files[0];
    if (!file && (!text.trim() || isWithin(event, 'input, textarea'))) return;
    event.preventDefault();
    if (file) onFile(file);
    else onText(text.trim());
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const paste = (event: ClipboardEvent): void =>
      receive(event, event.clipboardData, event.clipboardData?.getData('text/plain'));
    // Otherwise the browser would leave the page to show the file.
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    document.addEventListener('paste', paste, options);
    document.addEventListener('dragover', allowDrop, options);
    document.addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    return () => listening.abort();
  }, []);
}
