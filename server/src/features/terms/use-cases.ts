import type { Queryable } from '../../platform/database/connection';
import { invalidField } from '../../platform/problems';
import { fold } from '../../platform/text';

export function listUseCases(db: Queryable): Promise<string[]> {
  return db('use_cases').orderBy('position').pluck('name');
}

/** The listed spelling of a use case, whatever case it was typed in. */
export function matchUseCase(known: readonly string[], typed: string, pointer: string): string {
  const name = known.find((useCase) => fold(useCase) === fold(typed.trim()));
  if (name) return name;
  throw invalidField(pointer, `"${typed}" is not a use case. Choose from: ${known.join(', ')}.`);
}
