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
    responses:
      '201':
        description: The key, with its secret.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKey' }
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
    responses:
      '200':
        description: The key.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceKey' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

token:
  post:
    operationId: createTraceToken
    tags: [trace]
    x-sdk-method: token
    summary: Trade a trace key for a token
    description: >-
      The OAuth 2.0 client-credentials grant. Failures also carry the `error` field of RFC 6749.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/x-www-form-urlencoded:
          schema: { $ref: '../schemas/trace.yaml#/TokenRequest' }
    responses:
      '200':
        description: A token that reaches the trace operations and nothing else.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceToken' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

entitlements:
  get:
    operationId: listEntitlements
    tags: [trace]
    x-sdk-method: entitlements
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
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

events:
  post:
    operationId: reportEvents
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
    responses:
      '200':
        description: What became of the events.
        content:
          application/json:
            schema: { $ref: '../schemas/trace.yaml#/TraceReceipt' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }
