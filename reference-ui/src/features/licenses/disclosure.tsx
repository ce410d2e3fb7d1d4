import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface DisclosureProps {
  summary: string;
  startsOpen?: boolean;
  children: ReactNode;
}

export function Disclosure({ summary, startsOpen, children }: DisclosureProps): ReactElement {
  return (
    <details open={startsOpen} className="min-w-0">
      <summary className="flex cursor-pointer list-none items-center gap-1.5 rounded-xs py-1.5 font-medium">
        <ChevronRight className="text-muted transition-transform [[open]>summary>&]:rotate-90" />
        {summary}
      </summary>
      <div className="pt-2 pb-3">{children}</div>
    </details>
  );
}
