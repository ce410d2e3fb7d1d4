import type { components, operations } from '../generated/api';

export type OperationId = keyof operations;

export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];

type Given<T> = [NonNullable<T>] extends [never] ? Record<string, never> : NonNullable<T>;

export type PathOf<K extends OperationId> = Given<operations[K]['parameters']['path']>;

export type QueryOf<K extends OperationId> = Given<operations[K]['parameters']['query']>;

export type BodyOf<K extends OperationId> = operations[K] extends { requestBody: { content: infer Content } }
  ? Content[keyof Content]
  : undefined;

type Responses<K extends OperationId> = operations[K]['responses'];

export type SuccessOf<K extends OperationId> = Responses<K>[Extract<keyof Responses<K>, 200 | 201 | 202 | 204 | 302>];
