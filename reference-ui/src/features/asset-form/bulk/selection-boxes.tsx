import type { Asset } from '@licet/sdk';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Checkbox } from '../../../ui/checkbox';
import type { Selection } from './use-selection';

interface SelectableProps {
  asset: Asset;
  selection: Selection;
  children: ReactNode;
}

/** Lays a checkbox on the artwork of a card. */
export function Selectable({ asset, selection, children }: SelectableProps): ReactElement {
  const isSelected = selection.has(asset);
  return (
    <div
      className={clsx('relative', isSelected && '[&_article>:first-child]:ring-3 [&_article>:first-child]:ring-accent')}
    >
      {children}
      <div className="absolute top-2 right-2 rounded-control bg-surface shadow-raised [&_label]:gap-0 [&_label]:px-2 [&_label]:pt-[0.4375rem] [&_label]:pb-2">
        <Checkbox isSelected={isSelected} onChange={(next) => selection.set([asset], next)}>
          <span className="sr-only">Select {asset.title}</span>
        </Checkbox>
      </div>
    </div>
  );
}

export function SelectPage({ assets, selection }: { assets: Asset[]; selection: Selection }): ReactElement {
  return (
    <Checkbox isSelected={assets.every(selection.has)} onChange={(next) => selection.set(assets, next)}>
      Select this page
    </Checkbox>
  );
}
