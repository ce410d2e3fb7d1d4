import type { Asset } from '@licet/sdk';
import { Archive, ArchiveRestore, Eye, Library, ScrollText, Tags, X, type LucideIcon } from 'lucide-react';
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useFlags, usesProperties } from '../../../lib/flags';
import { formatCount } from '../../../lib/numbers';
import { Button, IconButton } from '../../../ui/button';
import type { BulkProps } from './bulk-dialog';
import { ArchiveDialog, RestoreDialog, TagsDialog, VisibilityDialog } from './dialogs';
import { PropertyDialog } from './property-dialog';
import { TermsDialog } from './terms-dialog';
import type { Selection } from './use-selection';

interface Action {
  label: string;
  icon: LucideIcon;
  dialog: ComponentType<BulkProps>;
  /** It is offered if this holds for any of the selected. */
  suits?: (asset: Asset) => boolean;
  /** The assets leave the list on screen, and so the selection too. */
  moves?: true;
}

const actions: Action[] = [
  { label: 'Visibility', icon: Eye, dialog: VisibilityDialog },
  { label: 'Tags', icon: Tags, dialog: TagsDialog },
  { label: 'Property', icon: Library, dialog: PropertyDialog },
  { label: 'Terms', icon: ScrollText, dialog: TermsDialog },
  { label: 'Archive', icon: Archive, dialog: ArchiveDialog, suits: (asset) => !asset.archivedAt, moves: true },
  { label: 'Restore', icon: ArchiveRestore, dialog: RestoreDialog, suits: (asset) => !!asset.archivedAt, moves: true },
];

interface SelectionBarProps {
  selection: Selection;
  /** Further buttons. */
  children?: ReactNode;
}

export function SelectionBar({ selection: { assets, replace }, children }: SelectionBarProps): ReactElement | null {
  const [chosen, choose] = useState<Action>();
  const hasProperties = usesProperties(useFlags());
  if (assets.length === 0) return null;

  return (
    <section
      aria-label="Selection"
      className="floating sticky bottom-3 z-10 mx-auto mt-6 flex w-fit flex-wrap items-center gap-x-3 gap-y-1 p-2"
    >
      <p role="status" className="mr-auto pl-3 font-semibold">
        {formatCount(assets.length, 'asset')} selected
      </p>
      <div className="flex flex-wrap gap-1.5 max-xl:order-last max-xl:basis-full max-sm:[&_svg]:hidden">
        {actions
          .filter(({ dialog }) => dialog !== PropertyDialog || hasProperties)
          .filter(({ suits }) => !suits || assets.some(suits))
          .map((action) => (
            <Button key={action.label} size="sm" icon={action.icon} onPress={() => choose(action)}>
              {action.label}
            </Button>
          ))}
        {children}
      </div>
      <IconButton size="sm" icon={X} label="Clear the selection" onPress={() => replace([])} />
      {chosen && (
        <chosen.dialog
          assets={assets}
          onChanged={(changed) => replace(chosen.moves ? [] : changed)}
          onClose={() => choose(undefined)}
        />
      )}
    </section>
  );
}
