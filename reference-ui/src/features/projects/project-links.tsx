import type { LinkType, Project, ProjectLink } from '@licet/sdk';
import { useRemoveProjectLink } from '@licet/sdk/react';
import { Link2, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AddressLink } from '../../ui/address-link';
import { IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { FileRows } from '../../ui/file-row';
import { phaseLabels } from '../../ui/license-status';
import { RelativeTime } from '../../ui/time';

export function ProjectLinks({ project, type }: { project: Project; type: LinkType }): ReactElement {
  const [removing, setRemoving] = useState<ProjectLink>();
  const remove = useRemoveProjectLink();
  const links = project.links
    .filter((link) => link.type === type)
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));

  return (
    <>
      <FileRows label={`${phaseLabels[type]} links`}>
        {links.map((link) => (
          <li key={link.id} className="flex items-center gap-3 px-4 py-3">
            <Link2 strokeWidth={1.5} className="size-5 text-muted" />
            <div className="min-w-0 flex-1">
              <AddressLink url={link.url}>{link.name}</AddressLink>
              {link.description && <p>{link.description}</p>}
              {link.name && <p className="truncate text-xs text-muted">{link.url}</p>}
              <p className="text-xs text-muted">
                <RelativeTime value={link.createdAt} />
              </p>
            </div>
            {project.allowedActions.includes(`remove${type}Link`) && (
              <IconButton
                icon={Trash2}
                size="sm"
                label={`Remove ${link.name || link.url}`}
                onPress={() => setRemoving(link)}
              />
            )}
          </li>
        ))}
      </FileRows>
      {removing && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setRemoving(undefined)}
          title="Remove this link?"
          description={`${removing.name || removing.url} is withdrawn from every licensor. A review that judged it keeps its copy.`}
          confirmLabel="Remove"
          isDestructive
          onConfirm={() => remove.mutateAsync({ id: project.id, linkId: removing.id })}
        />
      )}
    </>
  );
}
