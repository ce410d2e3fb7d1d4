import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface DisclosureProps {
  summary: string;
  /** Shown beside the summary while the content is folded away. */
  gist?: string;
  startsOpen?: boolean;
  children: ReactNode;
}

export function Disclosure({ summary, gist, startsOpen, children }: DisclosureProps): ReactElement {
  return (
    <details open={startsOpen} className="min-w-0">
      <summary className="flex cursor-pointer list-none items-start gap-1.5 rounded-xs py-1.5 font-medium">
        <ChevronRight className="mt-0.75 text-muted transition-transform [[open]>summary>&]:rotate-90" />
        <span className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-4 wrap-anywhere">
          <span>{summary}</span>
          {gist && <span className="font-normal text-muted [[open]>summary_&]:hidden">{gist}</span>}
        </span>
      </summary>
      <div className="pt-2 pb-3">{children}</div>
    </details>
  );
}
