import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';

/** Two lines of a text, and a button for the rest if there is more. */
export function ClampedText({ children }: { children: string }): ReactElement {
  const text = useRef<HTMLParagraphElement>(null);
  const [isCut, setCut] = useState(false);
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    const paragraph = text.current;
    if (!paragraph || isOpen) return;
    const observer = new ResizeObserver(() => setCut(paragraph.scrollHeight > paragraph.clientHeight));
    observer.observe(paragraph);
    return () => observer.disconnect();
  }, [children, isOpen]);

  return (
    <div className="max-w-prose">
      <p ref={text} className={clsx('wrap-anywhere whitespace-pre-line', !isOpen && 'line-clamp-2')}>
        {children}
      </p>
      {isCut && (
        <Button aria-expanded={isOpen} onPress={() => setOpen(!isOpen)} className="link min-h-6 cursor-pointer">
          {isOpen ? 'Show less' : 'Show more'}
        </Button>
      )}
    </div>
  );
}
