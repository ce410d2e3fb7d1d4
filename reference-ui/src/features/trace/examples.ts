import type { TraceKey } from '@licet/sdk';

const REPORTING = {
  Build: `for (const { assetId, level } of entitlements) {
  if (level !== 'none') trace.track({ type: 'usage', assetId });
}`,
  // Trying the example must not leave a report that licensors would see, or be paid for.
  Launch: `// Launch reports bill, so track only what really happens:
// trace.track({ type: 'usage', assetId });`,
};

export function nodeExample({ credentials, environment }: TraceKey): string {
  return `// Install @licet/sdk as docs/sdk.md says, then run:
// LICET_CLIENT_SECRET=… node example.mjs
import { createTraceClient } from '@licet/sdk/trace';

const trace = createTraceClient({
  baseUrl: '${location.origin}',
  clientId: '${credentials.clientId}',
  clientSecret: process.env.LICET_CLIENT_SECRET,
});

const entitlements = await trace.listEntitlements();
console.log(entitlements);

${REPORTING[environment]}
await trace.close();`;
}

export function curlExample({ credentials }: TraceKey): string {
  return `curl ${location.origin}/api/oauth/token \\
  -u "${credentials.clientId}:$LICET_CLIENT_SECRET" \\
  -d grant_type=client_credentials`;
}
