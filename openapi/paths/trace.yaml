create:
  post:
    operationId: createTraceKey
    tags: [traceKeys]
    x-sdk-method: create
    summary: Generate a trace key
    description: >-
      One for each project and environment. The secret is in this answer only.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/trace.yaml#/NewTraceKey' }
          examples: { example: { $ref: '../examples/trace.yaml#/NewTraceKey' } }
    responses:
      '201':
        description: The key, with its secret.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKey' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceKey' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

list:
  get:
    operationId: listTraceKeys
    tags: [traceKeys]
    x-sdk-method: list
    summary: List a project's trace keys
    parameters:
      - { name: projectId, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '200':
        description: The keys, Launch first.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKeyList' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceKeyList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

key:
  put:
    operationId: updateTraceKey
    tags: [traceKeys]
    x-sdk-method: update
    summary: Rename a trace key, or regenerate a Build secret
    parameters:
      - { name: applicationId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/trace.yaml#/TraceKeyChanges' }
          examples: { example: { $ref: '../examples/trace.yaml#/TraceKeyChanges' } }
    responses:
      '200':
        description: The key.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKey' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceKey' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

replace:
  post:
    operationId: replaceTraceKey
    tags: [traceKeys]
    x-sdk-method: replace
    summary: Replace a leaked or lost secret
    description: >-
      The old secret and its tokens stop at once, and the client id stays. For a Launch key, the licensor of each live
      license is told, with the reason.
    parameters:
      - { name: applicationId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/trace.yaml#/TraceKeyReplacement' }
          examples: { example: { $ref: '../examples/trace.yaml#/TraceKeyReplacement' } }
    responses:
      '200':
        description: The key, with its new secret.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKey' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceKey' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

disable:
  post:
    operationId: disableTraceKey
    tags: [traceKeys]
    x-sdk-method: disable
    summary: Disable a trace key
    description: >-
      Its secret and its tokens stop at once.
    parameters:
      - { name: applicationId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The key.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKey' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceKey' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

enable:
  post:
    operationId: enableTraceKey
    tags: [traceKeys]
    x-sdk-method: enable
    summary: Enable a trace key again
    description: >-
      Its secret works again. Tokens from before it was disabled do not.
    parameters:
      - { name: applicationId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The key.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKey' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceKey' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

metadata:
  get:
    operationId: getOAuthMetadata
    tags: [trace]
    x-sdk-method: getMetadata
    summary: Describe the token endpoint to OAuth libraries
    description: >-
      They find it at `/.well-known/oauth-authorization-server`, outside the base path.
    security: []
    responses:
      '200':
        description: RFC 8414 metadata.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/OAuthMetadata' }
            examples: { example: { $ref: '../examples/trace.yaml#/OAuthMetadata' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      default: { $ref: '../responses.yaml#/Failure' }

token:
  post:
    operationId: createTraceToken
    tags: [trace]
    x-sdk-method: createToken
    summary: Trade a trace key for a token
    description: >-
      The OAuth 2.0 client-credentials grant.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/x-www-form-urlencoded:
          schema: { $ref: '../schemas/trace.yaml#/TokenRequest' }
          examples: { example: { $ref: '../examples/trace.yaml#/TokenRequest' } }
    responses:
      '200':
        description: A token that reaches the trace operations and nothing else.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceToken' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceToken' } }
      '400':
        description: '`invalid_request` or `unsupported_grant_type`.'
        content: &oauthError
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/OAuthError' }
            examples: { example: { $ref: '../examples/problems.yaml#/OAuthError' } }
      '401':
        description: '`invalid_client`: the credentials are wrong, or the key is disabled.'
        content: *oauthError
      '429':
        description: Too many attempts. Wait for the seconds in `Retry-After`.
        content: *oauthError
      default:
        description: Any other failure.
        content: *oauthError

entitlements:
  get:
    operationId: listEntitlements
    tags: [trace]
    x-sdk-method: listEntitlements
    summary: Check what the project may use now
    description: >-
      Never cached.
    security: [{ traceToken: [] }]
    parameters:
      - {
          name: assetId,
          in: query,
          description: 'Only these assets. All that were licensed to the project by default.',
          schema: { type: array, maxItems: 100, items: { $ref: '../schemas/common.yaml#/Id' } },
        }
    responses:
      '200':
        description: One verdict for each asset.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/EntitlementList' }
            examples: { example: { $ref: '../examples/trace.yaml#/EntitlementList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

events:
  post:
    operationId: reportTraceEvents
    tags: [trace]
    x-sdk-method: report
    summary: Report usage and revenue
    description: >-
      Answers once the events are committed. Each id counts once, so a batch is safe to send again.
    security: [{ traceToken: [] }]
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/trace.yaml#/TraceEventBatch' }
          examples: { example: { $ref: '../examples/trace.yaml#/TraceEventBatch' } }
    responses:
      '200':
        description: What became of the events.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceReceipt' }
            examples: { example: { $ref: '../examples/trace.yaml#/TraceReceipt' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }
