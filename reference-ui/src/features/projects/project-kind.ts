import { FolderOpen } from 'lucide-react';
import type { RecordKind } from '../../ui/record-page';

export const PROJECT: RecordKind = {
  name: 'Project',
  icon: FolderOpen,
  list: { label: 'My Projects', to: '/projects' },
  readers: 'Only its creator and its licensors can open a project.',
  errorTitle: 'Error loading the project',
};
