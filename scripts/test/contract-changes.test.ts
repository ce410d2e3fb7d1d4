import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryTree } from '../lib/temporary-tree';
import { breakingChanges } from './contract-changes.mjs';

const json = (name: string) => ({
  content: { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } },
});
const answering = (operationId: string, name: string) => ({
  operationId,
  responses: { 200: { description: 'It.', ...json(name) } },
});
const event = (type: string) => ({ type: 'object', properties: { type: { type: 'string', enum: [type] } } });

const released = () => ({
  openapi: '3.0.3',
  info: { title: 'Small', version: '1' },
  paths: {
    '/things': { post: { ...answering('createThing', 'Thing'), requestBody: json('NewThing') } },
    '/events': { get: answering('listEvents', 'AccountEvent') },
    '/health': { get: answering('getHealth', 'Thing') },
  },
  components: {
    schemas: {
      NewThing: { type: 'object', properties: { name: { type: 'string', maxLength: 50 }, tag: { type: 'string' } } },
      Thing: { type: 'object', properties: { id: { type: 'string' }, status: { type: 'string', enum: ['Open'] } } },
      AccountEvent: { oneOf: [event('first'), event('second')] },
    },
  },
});

function breaksOf(edit: (contract: ReturnType<typeof released>) => void) {
  const current = released();
  edit(current);
  const folder = temporaryTree({ 'old.json': JSON.stringify(released()), 'new.json': JSON.stringify(current) });
  return breakingChanges(path.join(folder, 'old.json'), path.join(folder, 'new.json'));
}

test('new operations, fields, enum values and event types break nothing', async () => {
  const breaks = await breaksOf(({ paths, components: { schemas } }) => {
    paths['/more'] = { get: answering('getMore', 'Thing') };
    schemas.NewThing.properties.note = { type: 'string' };
    schemas.NewThing.properties.name.maxLength = 60;
    schemas.Thing.properties.status.enum.push('Closed');
    schemas.AccountEvent.oneOf.push(event('third'));
  });
  expect(breaks).toEqual([]);
});

test('each removal, rename and narrowing is named', async () => {
  const breaks = await breaksOf(({ paths, components: { schemas } }) => {
    delete paths['/health'];
    paths['/things'].post.operationId = 'makeThing';
    delete schemas.Thing.properties.id;
    schemas.NewThing.required = ['name'];
    schemas.NewThing.properties.name.maxLength = 10;
    delete schemas.NewThing.properties.tag;
    schemas.Thing.properties.status.enum = ['Opened'];
    schemas.AccountEvent.oneOf.pop();
  });
  for (const named of ['/health', 'makeThing', '`id`', 'became required', 'maxLength', 'tag', 'Open', 'AccountEvent']) {
    expect(breaks).toContainEqual(expect.stringContaining(named));
  }
});
