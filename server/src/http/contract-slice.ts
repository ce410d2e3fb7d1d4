import type { Spec } from 'express-openapi-validator/dist/framework/openapi.spec.loader';
import type { OpenAPIV3 } from 'express-openapi-validator/dist/framework/types';
import contract from '../generated/openapi.json';
import { fromJson } from '../platform/database/json';
import { BASE_PATH, type Operation, routeOf } from './operations';

type Sections = Record<string, Record<string, unknown> | undefined>;

const REFERENCE = /"#\/components\/(\w+)\/(\w+)"/g;

/** What the validator needs to know of one operation. */
export function specFor(operation: Operation): Spec {
  const route = {
    basePath: BASE_PATH,
    expressRoute: routeOf(operation.path),
    openApiRoute: BASE_PATH + operation.path,
    method: operation.method.toUpperCase(),
    // These would only be registered with the application, whose routers do not use them.
    pathParams: [],
  };
  return { apiDoc: contractFor(operation), basePaths: [BASE_PATH], routes: [route], serial: 0 };
}

/** A copy of the contract with one operation's request, and only the components that it refers to. */
function contractFor({ path, method }: Operation): OpenAPIV3.DocumentV3 {
  const allPaths: Sections = contract.paths;
  const allComponents: Sections = contract.components;
  const operation = Object.assign({}, allPaths[path]?.[method], { responses: {} });
  const components: Sections = { securitySchemes: allComponents.securitySchemes };

  const unread: unknown[] = [operation];
  for (const part of unread) {
    for (const [, section = '', name = ''] of JSON.stringify(part, forValidator).matchAll(REFERENCE)) {
      const known = (components[section] ??= {});
      if (!(name in known)) unread.push((known[name] = allComponents[section]?.[name]));
    }
  }
  const slice = { ...contract, paths: { [path]: { [method]: operation } }, components };
  return fromJson<OpenAPIV3.DocumentV3>(JSON.stringify(slice, forValidator));
}

function forValidator(key: string, value: unknown): unknown {
  return key === 'examples' ? undefined : checkOnlyNamedFields(value);
}

/**
 * One invalid item would fail a whole body. So in an array marked `x-checked-per-item`, the validator checks only the
 * fields that the mark names, and the handler reports on each item.
 */
function checkOnlyNamedFields(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('x-checked-per-item' in value)) return value;
  const { 'x-checked-per-item': properties, ...array } = value;
  return { ...array, items: { type: 'object', required: Object.keys(properties ?? {}), properties } };
}
