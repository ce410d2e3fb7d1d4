import type { ReactElement } from 'react';
import { StorageCard } from '../../features/storage/storage-card';

export default function StorageSettings(): ReactElement {
  return <StorageCard />;
}
