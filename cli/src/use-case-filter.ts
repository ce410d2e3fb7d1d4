import type { Licet } from '@licet/sdk';
import { remark } from './output';
import { notAUseCase, useCaseNamed } from './upload/check';

/** Spells the names as the server lists them. One that it does not list may have been retired, so it is only remarked on. */
export async function useCaseFilter(licet: Licet, names: string[] | undefined): Promise<string[] | undefined> {
  if (!names) return undefined;
  const configuration = await licet.system.getConfiguration();
  return names.map((name) => {
    const listed = useCaseNamed(name, configuration.useCases);
    if (!listed) remark(notAUseCase(name, configuration));
    return listed ?? name;
  });
}
