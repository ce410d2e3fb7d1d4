import type { LinkType, Project, ProjectLink } from '@licet/sdk';
import { useRemoveProjectLink } from '@licet/sdk/react';
import { Link2, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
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
              <a href={link.url} target="_blank" rel="noreferrer" className="link wrap-anywhere">
                {link.name || link.url}
              </a>
              {link.description && <p>{link.description}</p>}
              <p className="text-xs wrap-anywhere text-muted">
                {link.name && `${link.url} · `}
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
