import { useSearchParams } from 'react-router';
import { returnPath } from './return-path';

/** On a page of the way in: where the person was going. */
export function useAskedPage(): string {
  const [params] = useSearchParams();
  return returnPath(params.get('next'));
}
