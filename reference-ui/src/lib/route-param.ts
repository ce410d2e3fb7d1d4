import { useParams } from 'react-router';

export function useRouteParam(name: string): string {
  const value = useParams()[name];
  if (!value) throw new Error(`This route has no :${name} parameter.`);
  return value;
}
