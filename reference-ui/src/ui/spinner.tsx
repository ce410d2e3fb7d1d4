import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';

export function Spinner(): ReactElement {
  return <LoaderCircle className="animate-spin" />;
}
