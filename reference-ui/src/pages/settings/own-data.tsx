import type { ReactElement } from 'react';
import { CloseCard } from '../../features/own-data/close-card';
import { ExportCard } from '../../features/own-data/export-card';

export default function OwnDataSettings(): ReactElement {
  return (
    <>
      <ExportCard />
      <CloseCard />
    </>
  );
}
