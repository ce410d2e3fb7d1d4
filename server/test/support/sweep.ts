import contract from '../../src/generated/openapi.json';
import type { Person } from './people';
import type { TestServer } from './server';

interface Parameter {
  $ref?: string;
  name: string;
  in: string;
  required?: boolean;
  schema?: { enum?: string[] };
}

/** These answer the same to everyone, never end, or count for the whole marketplace. */
const LEFT_OUT = /^\/(openapi|health|auth|events\/stream|discovery|operator)/;
const NAMES_A_RESOURCE = /^(id|project|licensor|licensee|owner|\w+Id)$/;

function resolve<T extends { $ref?: string }>(node: T): T {
  return (
    node.$ref
      ?.split('/')
      .slice(1)
      .reduce((parent, key) => parent[key], contract) ?? node
  );
}

/** The address of every GET operation in the contract, with each of the ids in each place that takes one. */
export function everyAddress(ids: string[]): string[] {
  return Object.entries(contract.paths).flatMap(([path, item]) => {
    if (!item.get || LEFT_OUT.test(path)) return [];
    const parameters: Parameter[] = [...(item.parameters ?? []), ...(item.get.parameters ?? [])].map(resolve);
    const valuesOf = ({ schema }: Parameter) => resolve(schema ?? {}).enum ?? ids;
    const put = (address: string, parameter: Parameter) =>
      valuesOf(parameter).map((value) =>
        parameter.in === 'path'
          ? address.replace(`{${parameter.name}}`, value)
          : `${address}${address.includes('?') ? '&' : '?'}${parameter.name}=${value}`,
      );

    const needed = parameters.filter(({ required }) => required);
    const filters = parameters.filter(
      ({ name, required }) => !required && NAMES_A_RESOURCE.test(name) && name !== 'lastId',
    );
    const plain = needed.reduce((all, parameter) => all.flatMap((address) => put(address, parameter)), [path]);
    return [...plain, ...plain.flatMap((address) => filters.flatMap((filter) => put(address, filter)))];
  });
}

/** What each address tells the person. A refusal is its status, and a link to a text file is that file. */
export async function sweep(server: TestServer, person: Person, addresses: string[]) {
  const answers: Record<string, string> = {};
  for (const address of addresses) {
    const headers = { authorization: `Bearer ${person.token()}` };
    const response = await fetch(`${server.origin}/api${address}`, { headers });
    let text = await response.text();
    const link = /^\{"url":"([^"]+)"/.exec(text)?.[1];
    if (link) {
      const file = await fetch(link);
      const content = await file.text();
      text = /text|json/.test(file.headers.get('content-type') ?? '') ? content : `A file, ${file.status}`;
    }
    answers[address] = response.ok ? text.replaceAll(/signature=[\w.%-]+/g, 'signature') : String(response.status);
  }
  return answers;
}
