import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { Link } from 'react-router';
import { eventsPath, type EventFilters } from '../../lib/events-path';
import { formatCount } from '../../lib/numbers';
import { Menu, MenuItem } from '../../ui/menu';
import type { View } from './view';

interface EventsLinkProps {
  view: View;
  row: { events: number; projectIds: string[] };
  /** What tells the row's events from the rest of the report's. */
  filters: EventFilters;
}

/** Events are listed by project, so a figure from several asks which. */
export function EventsLink({ view, row: { events, projectIds }, filters }: EventsLinkProps): ReactElement {
  const label = formatCount(events, 'event');
  const pathTo = (projectId: string): string => eventsPath(projectId, { ...view.events, ...filters });
  const [first, second] = projectIds;
  if (!first) return <span className="text-muted">{label}</span>;
  if (!second) {
    return (
      <Link to={pathTo(first)} className="link inline-block py-0.5 whitespace-nowrap">
        {label}
      </Link>
    );
  }
  const names = new Map(view.report.projects.rows.map(({ key, name }) => [key, name]));
  return (
    <Menu trigger={<Button className="link cursor-pointer py-0.5 whitespace-nowrap">{label}</Button>}>
      {projectIds.map((id) => (
        <MenuItem key={id} href={pathTo(id)}>
          {`In ${names.get(id) ?? id}`}
        </MenuItem>
      ))}
    </Menu>
  );
}
