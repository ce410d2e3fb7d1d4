import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import type { RequestHandler, Response } from 'express';
import contract from '../../src/generated/openapi.json';
import { answerError } from '../../src/http/errors';
import type { Operation } from '../../src/http/operations';

// One instance, so that a shape is compiled once however many operations answer it.
const options = { strict: false, strictNumbers: true, inlineRefs: false, code: { optimize: false } };
export const ajv = addFormats(new Ajv(options)).addSchema(
  { paths: contract.paths, components: contract.components },
  'contract',
);

const escaped = (name: string) => encodeURIComponent(name.replaceAll('/', '~1'));

/** Any operation can be refused in these ways, which its `default` answer covers. */
function isCommonRefusal({ req }: Response, { code }: { code?: string }) {
  if (code === 'already-exists') return req.get('Idempotency-Key') !== undefined;
  return ['too-large', 'unsupported-media-type', 'idempotency-key-reused', 'request-in-progress'].includes(code ?? '');
}

function faultOf({ path, method }: Operation, res: Response, body: unknown): string | undefined {
  const { responses } = contract.paths[path][method];
  const status = [String(res.statusCode), `${String(res.statusCode)[0]}XX`, 'default'].find((key) => key in responses);
  if (!status || (status === 'default' && !isCommonRefusal(res, Object(body))))
    return `The contract has no status ${res.statusCode}.`;

  const shared = responses[status].$ref;
  const pointer = shared ?? `#/paths/${escaped(path)}/${method}/responses/${status}`;
  const { content = {} } = shared ? contract.components.responses[shared.split('/').at(-1)] : responses[status];
  const types = Object.keys(content).filter((type) => type.endsWith('json'));
  const type = types.find((known) => res.get('Content-Type')?.startsWith(known)) ?? types[0];
  if (!type) return `The contract has no JSON body for status ${res.statusCode}.`;

  const fits = ajv.getSchema(`contract${pointer}/content/${escaped(type)}/schema`)!;
  if (fits(body)) return undefined;
  return `${ajv.errorsText(fits.errors, { dataVar: '/response' })} ${JSON.stringify(fits.errors![0].params)}`;
}

/** Turns an answer that breaks the contract into a logged error and a 500. */
export function checkAnswers(operation: Operation): RequestHandler {
  return (req, res, next) => {
    const send = res.json;
    res.json = (body) => {
      res.json = send;
      const fault = res.statusCode < 500 && faultOf(operation, res, body);
      if (!fault) return res.json(body);
      answerError(new Error(`${operation.id} broke the contract. ${fault}`), req, res, next);
      return res;
    };
    next();
  };
}
