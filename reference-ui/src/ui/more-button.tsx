import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button, type ButtonProps } from './button';

interface MoreButtonProps extends Pick<ButtonProps, 'variant' | 'size' | 'className' | 'children'> {
  list: UseInfiniteQueryResult<unknown, unknown>;
}

/** Adds a list's next page to it, for as long as there is one. */
export function MoreButton({ list, ...button }: MoreButtonProps): ReactElement | null {
  if (!list.hasNextPage) return null;
  return <Button {...button} isPending={list.isFetchingNextPage} onPress={() => void list.fetchNextPage()} />;
}
