import { UNSTABLE_ToastQueue as ToastQueue } from 'react-aria-components';

interface Toasts<Content> {
  onScreen: ToastQueue<Content>;
  add: (content: Content, timeout: number) => void;
}

/** First come, first shown. The library's own limit would push a message that is being read aside for a newer one. */
export function createToasts<Content>(room: () => number): Toasts<Content> {
  const onScreen = new ToastQueue<Content>();
  const waiting: { content: Content; timeout: number }[] = [];

  function showNext(): void {
    const next = onScreen.visibleToasts.length < room() ? waiting.shift() : undefined;
    if (next) onScreen.add(next.content, { timeout: next.timeout });
  }
  onScreen.subscribe(showNext);

  return {
    onScreen,
    add(content, timeout) {
      waiting.push({ content, timeout });
      showNext();
    },
  };
}
