import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';

export function AddAssetTile(): ReactElement {
  return (
    <Link
      to="/assets/add"
      className="crop-marks flex flex-col items-center justify-center gap-3 self-start rounded-card bg-sunken py-6 font-display text-base font-semibold transition-colors hover:bg-accent-soft @lg:aspect-4/3"
    >
      <span className="grid size-11 place-items-center rounded-full bg-accent text-on-accent">
        <Plus className="size-5" />
      </span>
      Add New Asset
    </Link>
  );
}
