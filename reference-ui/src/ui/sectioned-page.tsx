import type { ReactElement, ReactNode } from 'react';
import { NavLink, useLocation, useNavigate } from 'react-router';
import { PageHeader } from './page-header';
import { Select } from './select';

interface SectionedPageProps {
  title: string;
  /** In groups, each under its heading. */
  sections: readonly { group: string; label: string; to: string }[];
  /** The open section's cards. */
  children: ReactNode;
}

/** A page of many sections, which are listed beside it when wide and chosen from a list when narrow. */
export function SectionedPage({ title, sections, children }: SectionedPageProps): ReactElement {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const current = sections.find(({ to }) => `${pathname}/`.startsWith(`${to}/`));

  return (
    <>
      <PageHeader title={title} tabTitle={current && `${current.label} · ${title}`} />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[10rem_minmax(0,56rem)] lg:gap-10">
        <nav aria-label={title} className="sticky top-24 flex flex-col gap-5 max-md:hidden">
          {[...new Set(sections.map(({ group }) => group))].map((group) => (
            <div key={group} role="group" aria-label={group} className="flex flex-col gap-px">
              <p className="eyebrow mb-1 px-3">{group}</p>
              {sections
                .filter((section) => section.group === group)
                .map(({ to, label }) => (
                  <NavLink
                    key={to}
                    to={to}
                    className="rounded-control px-3 py-1.5 font-medium text-muted hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent"
                  >
                    {label}
                  </NavLink>
                ))}
            </div>
          ))}
        </nav>
        <Select
          label="Section"
          hideLabel
          className="-mt-2 md:hidden"
          options={sections.map(({ to, label }) => ({ value: to, label }))}
          value={current?.to ?? null}
          onChange={(to) => void navigate(to)}
        />
        <div key={current?.to} className="flex min-w-0 flex-col gap-6">
          {children}
        </div>
      </div>
    </>
  );
}
