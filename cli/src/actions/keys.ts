import { type TraceEnvironment, LicetError, type TraceKey } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { details, print, remark, table } from '../output';
import { confirm } from '../prompts';

interface KeyOptions extends GlobalOptions {
  project: string;
}

export async function create(options: KeyOptions & { environment: TraceEnvironment; name?: string }): Promise<void> {
  const { project: projectId, environment, name } = options;
  printSecret(options, await (await connect(options)).traceKeys.create({ projectId, environment, name }));
}

export async function rotate(id: string, options: GlobalOptions & { reason?: string; yes?: boolean }): Promise<void> {
  const { traceKeys } = await connect(options);
  const { reason } = options;
  await confirm(options, `Give the key ${id} a new secret? Whatever uses the old one stops at once.`);
  if (reason !== undefined) {
    printSecret(options, await traceKeys.replace(id, { reason }));
    return;
  }
  try {
    printSecret(options, await traceKeys.update(id, { regenerateSecret: true }));
  } catch (error) {
    if (!(error instanceof LicetError && error.code === 'wrong-state')) throw error;
    throw new CliError('This is a Launch key. Add --reason, which its licensors will be told.', 'usage');
  }
}

export async function disable(id: string, options: GlobalOptions): Promise<void> {
  const key = await (await connect(options)).traceKeys.disable(id);
  print(options, key, () => `The ${key.environment} key is disabled. To undo that: licet keys enable ${key.id}`);
}

export async function enable(id: string, options: GlobalOptions): Promise<void> {
  const key = await (await connect(options)).traceKeys.enable(id);
  print(options, key, () => `The ${key.environment} key is enabled.`);
}

export async function list(options: KeyOptions): Promise<void> {
  const results = await (await connect(options)).traceKeys.list({ projectId: options.project });
  print(options, { results }, () =>
    table(results, 'No trace keys.', {
      id: (key) => key.id,
      environment: (key) => key.environment,
      status: (key) => (key.disabledAt ? 'disabled' : 'enabled'),
      'client id': (key) => key.credentials.clientId,
      secret: (key) => key.credentials.clientSecretPreview,
      'last used': (key) => key.lastUsedAt ?? 'never',
      name: (key) => key.name,
    }),
  );
}

function printSecret(options: GlobalOptions, key: TraceKey): void {
  const { clientId, clientSecret } = key.credentials;
  print(options, key, () =>
    details({ Id: key.id, Environment: key.environment, 'Client id': clientId, 'Client secret': clientSecret }),
  );
  if (!options.json) remark('Store the secret on your servers now. It is not shown again.');
  if (key.disabledAt) remark(`The key is still disabled. To use it: licet keys enable ${key.id}`);
}
