import type { Asset } from '@licet/sdk';
import { useGetAsset } from '@licet/sdk/react';
import { GitFork, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { useCurrentUser } from '../../lib/session';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Skeleton } from '../../ui/skeleton';
import { AssetSummary, ParentDialog } from './parent-dialog';

interface ParentPickerProps {
  /** The asset that is being edited, if it exists yet. */
  asset: Asset | undefined;
  value: string | null;
  onChange: (parentId: string | null) => void;
}

export function ParentPicker({ asset, value, onChange }: ParentPickerProps): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <Card
      title="Derived from"
      description="Optional. Name the work that this one builds on."
      actions={
        <Button size="sm" icon={GitFork} onPress={() => setChoosing(true)}>
          {value ? 'Change parent' : 'Choose a parent'}
        </Button>
      }
    >
      {value && <ChosenParent id={value} isPublic={asset?.visibility === 'Public'} onClear={() => onChange(null)} />}
      {isChoosing && <ParentDialog childId={asset?.id} onChoose={onChange} onClose={() => setChoosing(false)} />}
    </Card>
  );
}

interface ChosenParentProps {
  id: string;
  isPublic: boolean;
  onClear: () => void;
}

function ChosenParent({ id, isPublic, onClear }: ChosenParentProps): ReactElement {
  const { account } = useCurrentUser();
  const { data: parent, error } = useGetAsset(id);
  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-3 rounded-control border p-2">
        {parent && <AssetSummary asset={parent} />}
        {!parent && !error && <Skeleton className="h-12 flex-1" />}
        {!parent && error && (
          <p className="flex-1 pl-2 text-muted">
            {error.status === 404 ? 'An asset that you can no longer see' : errorMessage(error)}
          </p>
        )}
        <IconButton icon={X} label="Remove the parent" onPress={onClear} />
      </div>
      {parent && parent.owner.id !== account.id && (
        <Notice tone={isPublic ? 'warning' : 'info'} title="It needs the owner’s approval to be Public">
          {parent.title} belongs to {parent.owner.displayName}. With an Active license to it, you can ask for that on
          this asset’s page.
          {isPublic && ' Make this asset Private on its page before you name this parent.'}
        </Notice>
      )}
    </div>
  );
}
