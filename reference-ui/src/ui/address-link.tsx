import type { ReactElement } from 'react';

interface AddressLinkProps {
  url: string;
  /** Shown in place of the address. */
  children?: string | undefined;
}

/** An address that someone entered, which can be 2,000 characters long. It shows three lines, and opens a new tab. */
export function AddressLink({ url, children }: AddressLinkProps): ReactElement {
  return (
    <a
      href={url}
      title={url}
      target="_blank"
      rel="noreferrer nofollow"
      className="link line-clamp-3 w-fit wrap-anywhere"
    >
      {children || url}
    </a>
  );
}
