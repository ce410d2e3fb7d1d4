import type { ServerConfiguration, Licet } from '@licet/sdk';
import { fold } from '../../common/fold';
import { remark } from './output';

/** The listed spelling of a use case, whatever its case. */
export function useCaseNamed(name: string, listed: string[]): string | undefined {
  return listed.includes(name) ? name : listed.find((useCase) => fold(useCase) === fold(name.trim()));
}

export function notAUseCase(name: string, { useCases }: ServerConfiguration): string {
  return `"${name}" is not a use case. Choose from: ${useCases.join(', ')}.`;
}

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
