import { createLicet } from '@licet/sdk';
import * as hooks from '@licet/sdk/react';
import { expect, it } from 'vitest';
import { isQuery, sdkOperations, withoutLinkOperations } from '../../scripts/generate/sdk-operations.mjs';
import contract from '../../server/src/generated/openapi.json';

interface Operation {
  operationId: string;
  responses: Record<string, { content?: Record<string, { schema?: { $ref?: string } }> }>;
}

const WITHOUT_METHOD = {
  startProviderSignIn: 'a page that the browser is sent to',
  finishProviderSignIn: 'a page that the provider sends the browser to',
  getPreview: 'an image, whose address is in the asset',
  getClip: 'a clip, whose address is in the asset',
  getLogo: 'an image, whose address is in the organization',
  getFindingPreview: 'an image, whose address is in the finding',
  downloadFile: 'reached by files.download',
  streamEvents: 'reached by events.stream',
  createUpload: 'a step of files.upload',
  appendToUpload: 'a step of files.upload',
  getUploadOffset: 'for tus clients; files.getUploadStatus gives the same',
  describeUploads: 'for tus clients; system.getConfiguration gives the same limit',
};

const everyOperation = Object.values(contract.paths)
  .flatMap((item) => Object.values(item))
  .filter((entry): entry is Operation => 'operationId' in entry);
const operations = sdkOperations(withoutLinkOperations(contract));
const nameOf = ({ resource, method }: (typeof operations)[number]) => `${resource}.${method}`;

function methodOf({ resource, method }: (typeof operations)[number], fetch?: typeof globalThis.fetch) {
  return Reflect.get(createLicet({ baseUrl: 'http://licet.test', fetch }), resource)?.[method];
}

it('has a method for every operation but those that it gives a reason for', () => {
  const reached = operations.filter((operation) => typeof methodOf(operation) === 'function').map(({ id }) => id);
  const left = everyOperation.map(({ operationId }) => operationId).filter((id) => !reached.includes(id));
  expect(left.sort()).toEqual(Object.keys(WITHOUT_METHOD).sort());
});

it('has a hook and a summary for every method', () => {
  const lacksHook = ({ id }: { id: string }) => !(`use${id.charAt(0).toUpperCase()}${id.slice(1)}` in hooks);
  expect(operations.filter((operation) => lacksHook(operation) || !operation.doc[0]).map(nameOf)).toEqual([]);
});

it('names each read by what it gives', () => {
  function patternFor({ id, isList }: (typeof operations)[number]) {
    const answer = everyOperation.find(({ operationId }) => operationId === id)?.responses['200'];
    if (answer?.content?.['application/json']?.schema?.$ref?.endsWith('/SignedLink'))
      return /^get\w*Link(For[A-Z]\w+)?$/;
    return isList ? /^(list|search|lookup)([A-Z]|$)/ : /^(get|lookup|preview|verify)([A-Z]|$)/;
  }
  const irregular = operations.filter(
    (operation) => isQuery(operation) && !patternFor(operation).test(operation.method),
  );
  expect(irregular.map(nameOf)).toEqual([]);
});

it('starts each method with the verb of its operation, which names its hook', () => {
  const verbOf = (name: string) => /^[a-z]+/.exec(name)?.[0];
  expect(operations.filter(({ id, method }) => verbOf(id) !== verbOf(method)).map(nameOf)).toEqual([]);
});

it('loops over every list, to its last page', async () => {
  const lists = operations.filter(({ isList, method }) => isList || /^(list|search)/.test(method));
  expect(lists.length).toBeGreaterThan(50);
  for (const list of lists) {
    const method = methodOf(list, async (url, init) => {
      const isLast = !list.cursorIn || `${url} ${init?.body}`.includes('second-page');
      if (list.id === 'listTraceKeys') return Response.json([3]);
      return Response.json(isLast ? { results: [3], next: null } : { results: [1, 2], next: 'second-page' });
    });
    // Ids come first, and then any body or parameters.
    const ids = list.path.split('{').length - 1;
    const args = Array.from({ length: method.length - 1 }, (_, at) => (at < ids ? 'id' : {}));
    const seen = [];
    for await (const item of method(...args)) seen.push(item);
    expect(seen, nameOf(list)).toEqual(list.cursorIn ? [1, 2, 3] : [3]);
  }
});
