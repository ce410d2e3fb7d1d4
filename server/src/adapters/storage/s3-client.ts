import { S3Client } from '@aws-sdk/client-s3';

/** How long the store may keep silent while we wait for it. */
export const SILENCE_MS = 5000;

export interface S3Access {
  /** Without one, Amazon's own for the region. */
  endpoint?: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  pathStyle: boolean;
}

export function s3Client({ endpoint, region, accessKeyId, secretAccessKey, pathStyle }: S3Access): S3Client {
  // The package is pinned to a release that supports our oldest Node, so its notice about later ones is noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  // Each download holds a connection for as long as its reader takes, so a cap would let slow ones block the rest.
  const agent = { maxSockets: Infinity };
  return new S3Client({
    endpoint,
    forcePathStyle: pathStyle,
    // With these four given, the SDK takes no address from elsewhere, and never asks the instance metadata service.
    region,
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    ignoreConfiguredEndpointUrls: true,
    // Many compatible stores refuse the newer checksums. The signature already covers each body's SHA-256.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    expectContinueHeader: false,
    maxAttempts: 2,
    requestHandler: { connectionTimeout: 3000, socketTimeout: SILENCE_MS, httpAgent: agent, httpsAgent: agent },
  });
}
