import { useGetConfiguration } from '@licet/sdk/react';
import { Building2, LogIn } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAskedPage } from '../../lib/asked-page';
import { LinkButton } from '../../ui/button';

/** One for each provider that is configured, to go below a form. */
export function ProviderButtons({ target }: { target?: '_blank' }): ReactElement | null {
  const providers = useGetConfiguration().data?.signInProviders ?? [];
  const next = encodeURIComponent(useAskedPage());
  if (providers.length === 0) return null;

  return (
    <div className="flex flex-col gap-2">
      <p className="-mt-2 mb-2 flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or
      </p>
      {providers.map(({ id, label }) => (
        <LinkButton
          key={id}
          reloadDocument
          target={target}
          to={`/api/auth/providers/${id}?next=${next}`}
          icon={id === 'oidc' ? Building2 : LogIn}
        >
          <span className="truncate">Continue with {label}</span>
        </LinkButton>
      ))}
    </div>
  );
}
