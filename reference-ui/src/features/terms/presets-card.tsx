import type { TermsPreset } from '@licet/sdk';
import { useDeleteTermsPreset, useListTermsPresets } from '@licet/sdk/react';
import { Bookmark } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState, QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';

export function PresetsCard({ canEdit }: { canEdit: boolean }): ReactElement {
  const presets = useListTermsPresets();
  const remove = useDeleteTermsPreset({ mutation: { onSuccess: () => toast.success('Preset deleted') } });
  const [deleting, setDeleting] = useState<TermsPreset>();

  return (
    <Card title="Presets" description="Saved terms that fill in an asset’s form at once.">
      <QueryState query={presets} errorTitle="Error loading presets" compact>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState icon={Bookmark} title="No presets yet" compact>
              Choose “Save as preset” in the Terms of any asset’s form.
            </EmptyState>
          ) : (
            <ul className="divide-y border-t">
              {results.map((preset) => (
                <li key={preset.id} className="flex items-center gap-3 py-4 last:pb-0">
                  <div className="min-w-0 flex-1">
                    <p className="font-medium wrap-anywhere">{preset.name}</p>
                    <p className="text-muted">
                      {preset.terms.revenue}% · {preset.terms.exclusivity} · {preset.terms.useCases.join(', ')}
                    </p>
                  </div>
                  {canEdit && (
                    <Button size="sm" aria-label={`Delete ${preset.name}`} onPress={() => setDeleting(preset)}>
                      Delete
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
      {deleting && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setDeleting(undefined)}
          title={`Delete ${deleting.name}?`}
          description="Assets that were made with it keep their terms."
          confirmLabel="Delete"
          isDestructive
          onConfirm={() => remove.mutateAsync({ id: deleting.id })}
        />
      )}
    </Card>
  );
}
