import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createLicet } from '@licet/sdk';
import { expect, test } from 'vitest';
import contract from '../server/src/generated/openapi.json';
import { fromRoot } from './lib/paths.mjs';

const pages = readdirSync(fromRoot('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const read = (page: string) => readFileSync(fromRoot(page), 'utf8');
const proseOf = (page: string) => read(page).replace(/^ *```[^]*?^ *```/gm, '');

/** Each match of the pattern, on any page, that does not hold. */
function wrong(pattern: RegExp, holds: (match: string[], page: string) => boolean, textOf = read) {
  return ['README.md', 'CONTRIBUTING.md', ...pages].flatMap((page) =>
    [...textOf(page).matchAll(pattern)].filter((match) => !holds(match, page)).map(([text]) => `${page}: ${text}`),
  );
}

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('the README leads to every page', () => {
  expect(pages.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('each link within the repository leads to a file, and to a heading in it', () => {
  const leads = ([, file, anchor]: string[], page: string) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    return existsSync(fromRoot(target)) && (!anchor || anchorsOf(target).includes(anchor));
  };
  expect(wrong(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g, leads, proseOf)).toEqual([]);
});

test('each route that is named is in the contract', () => {
  const routes = Object.entries(contract.paths).flatMap(([route, item]) =>
    Object.keys(item).map((method) => new RegExp(`^${method} ${route.replace(/\{\w+\}/g, '[^/]+')}$`, 'i')),
  );
  const isServed = ([, method, route]: string[]) => routes.some((known) => known.test(`${method} ${route}`));
  expect(wrong(/`(GET|POST|PUT|PATCH|DELETE) (?:\/api)?(\/[\w{}./-]+)[`?]/g, isServed)).toEqual([]);
});

test('each method that is named is in the SDK', () => {
  const licet = createLicet({ baseUrl: 'http://licet.test' });
  const pattern = new RegExp(`(?:\\blicet\\.|\`)(${Object.keys(licet).join('|')})\\.([a-z]\\w+)(?=[(\`])`, 'g');
  // Fields, jobs and events are written with a dot too, but start with no verb.
  const verbOf = (name: string) => /^[a-z]+/.exec(name)?.[0];
  const verbs = new Set(Object.values(licet).flatMap(Object.keys).map(verbOf));
  const exists = ([, resource, method]: string[]) => method in licet[resource] || !verbs.has(verbOf(method));
  expect(wrong(pattern, exists)).toEqual([]);
});

test('each error code is explained', () => {
  const codes = contract.components.schemas.ErrorCode.enum;
  expect(codes.filter((code) => !read('docs/api.md').includes(`\`${code}\``))).toEqual([]);
});
