import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { Button, Tooltip as AriaTooltip, TooltipTrigger } from 'react-aria-components';

interface TooltipProps {
  /** With no content, the trigger behaves as if it had no tooltip. */
  content: ReactNode;
  /** A React Aria button or link. */
  children: ReactNode;
  isOpen?: boolean;
  onOpenChange?: (isOpen: boolean) => void;
}

export function Tooltip({ content, children, ...state }: TooltipProps): ReactElement {
  return (
    <TooltipTrigger delay={350} closeDelay={100} isDisabled={!content} {...state}>
      {children}
      <AriaTooltip
        offset={6}
        className="max-w-64 rounded-control bg-ink px-2.5 py-1.5 text-xs text-canvas shadow-floating"
      >
        {content}
      </AriaTooltip>
    </TooltipTrigger>
  );
}

interface HintProps {
  label: string;
  content: ReactNode;
  children: ReactNode;
}

/** An icon that explains itself on hover, focus or tap. */
export function Hint({ label, content, children }: HintProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Tooltip content={content} isOpen={isOpen} onOpenChange={setOpen}>
      <Button
        aria-label={label}
        onPress={() => setOpen(true)}
        className="relative inline-grid size-6 shrink-0 cursor-help place-items-center rounded-full text-muted hover:text-ink"
      >
        {children}
      </Button>
    </Tooltip>
  );
}
