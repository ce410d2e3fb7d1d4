import { z } from 'zod';
import contract from '../generated/openapi.json';

const METHODS = ['get', 'head', 'options', 'post', 'put', 'patch', 'delete'] as const;

export interface Operation {
  id: string;
  method: (typeof METHODS)[number];
  /** As the contract spells it, under the base path. */
  path: string;
  successStatus: number;
  takesBody: boolean;
  takesFile: boolean;
  bodyTypes: string[];
  /** Whether the `url` of its answer also goes in a Location header. */
  locates: boolean;
  /** It may work for minutes before it answers. */
  isLongRunning: boolean;
}

export const BASE_PATH = '/api';

/** A path of the contract as Express spells it. */
export function routeOf(path: string): string {
  return BASE_PATH + path.replace(/\{(\w+)\}/g, ':$1');
}

const operationSchema = z.object({
  operationId: z.string(),
  'x-long-running': z.boolean().default(false),
  requestBody: z.object({ content: z.record(z.string(), z.unknown()) }).optional(),
  responses: z.record(z.string(), z.object({ headers: z.record(z.string(), z.unknown()).optional() })),
});

/** Every operation of the contract. A fixed segment comes before a parameter, so `/assets/set` wins over `/assets/{id}`. */
export function listOperations(): Operation[] {
  const paths: Record<string, Record<string, unknown>> = contract.paths;
  return Object.keys(paths)
    .sort()
    .flatMap((path) =>
      METHODS.flatMap((method) => {
        const operation = operationSchema.optional().parse(paths[path]?.[method]);
        if (!operation) return [];
        const successStatus = Math.min(...Object.keys(operation.responses).map(Number).filter(Boolean));
        const takesBody = operation.requestBody !== undefined;
        const bodyTypes = Object.keys(operation.requestBody?.content ?? {});
        const takesFile = bodyTypes.includes('multipart/form-data');
        const locates = 'Location' in (operation.responses['201']?.headers ?? {});
        const { operationId: id, 'x-long-running': isLongRunning } = operation;
        return [{ id, method, path, successStatus, takesBody, takesFile, bodyTypes, locates, isLongRunning }];
      }),
    );
}
