import type { Environment } from '@licet/sdk';
import { connect } from '../connect';
import type { GlobalOptions } from '../options';
import { details, print, remark, table } from '../output';

interface KeyOptions extends GlobalOptions {
  project: string;
}

export async function create(options: KeyOptions & { environment: Environment; name?: string }): Promise<void> {
  const { project: projectId, environment, name } = options;
  const key = await (await connect(options)).traceKeys.create({ projectId, environment, name });
  print(options, key, () =>
    details({
      Environment: key.environment,
      'Client id': key.credentials.clientId,
      'Client secret': key.credentials.clientSecret,
    }),
  );
  if (!options.json) remark('Store the secret on your servers now. It is not shown again.');
}

export async function list(options: KeyOptions): Promise<void> {
  const { results } = await (await connect(options)).traceKeys.list({ projectId: options.project });
  print(options, { results }, () =>
    table(results, 'No trace keys.', {
      id: (key) => key.id,
      environment: (key) => key.environment,
      'client id': (key) => key.credentials.clientId,
      secret: (key) => key.credentials.clientSecretPreview,
      'last used': (key) => key.lastUsedAt ?? 'never',
      name: (key) => key.name,
    }),
  );
}
