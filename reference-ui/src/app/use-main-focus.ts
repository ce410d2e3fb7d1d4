import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router';

/** React Aria takes a frame to return the focus from a dialog, and goes first. */
const SETTLE_MS = 100;

/** For the `main` element. It keeps the keyboard and the screen reader from falling back to the document's start. */
export function useMainFocus(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  useEffect(() => (main.current ? catchLostFocus(main.current) : undefined), []);
  return main;
}

/** When the focused control goes, as an approval's button or a removed row does, what was around it takes over. */
function catchLostFocus(main: HTMLElement): () => void {
  let lineage: HTMLElement[] = [];
  let timer: number | undefined;

  function remember(event: FocusEvent): void {
    lineage = event.composedPath().filter((target) => target instanceof HTMLElement);
  }

  function refocus(): void {
    timer = undefined;
    const heir = lineage.find((element) => element.isConnected);
    if (document.activeElement !== document.body || !heir || heir === lineage[0]) return;
    if (!heir.hasAttribute('tabindex')) {
      heir.tabIndex = -1;
      heir.style.outline = 'none';
    }
    heir.focus({ preventScroll: true });
  }

  const observer = new MutationObserver(() => (timer ??= window.setTimeout(refocus, SETTLE_MS)));
  observer.observe(document.body, { childList: true, subtree: true });
  main.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    clearTimeout(timer);
    main.removeEventListener('focusin', remember);
  };
}
