import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useAskedPage } from '../../lib/asked-page';
import { detour } from '../../lib/return-path';

export function BackToLogin({ onClick }: { onClick?: () => void }): ReactElement {
  return (
    <Link to={detour('/login', useAskedPage())} onClick={onClick} className="link flex w-fit items-center gap-1.5">
      <ArrowLeft />
      Back to login
    </Link>
  );
}
