import type { ReactElement } from 'react';
import { NavLink } from 'react-router';

interface SectionNavProps {
  label: string;
  sections: readonly { label: string; to: string }[];
}

/** The sections of one page: a column beside it when wide, and pills above it when narrow. */
export function SectionNav({ label, sections }: SectionNavProps): ReactElement {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1.5 lg:sticky lg:top-24 lg:flex-col lg:gap-0.5">
      {sections.map((section) => (
        <NavLink
          key={section.to}
          to={section.to}
          className="rounded-full px-3.5 py-1.5 font-medium text-muted hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent max-lg:border max-lg:aria-[current=page]:border-transparent lg:rounded-control lg:py-2"
        >
          {section.label}
        </NavLink>
      ))}
    </nav>
  );
}
