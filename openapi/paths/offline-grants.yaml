grants:
  get:
    operationId: listGrants
    tags: [trace]
    x-sdk-method: listGrants
    summary: Get signed grants that a shipped product checks offline
    description: >-
      Each call signs new ones. A grant lasts 7 days, and never past its license's `expiresAt`.
    security: [{ traceToken: [] }]
    parameters:
      - {
          name: assetId,
          in: query,
          required: true,
          schema: { type: array, minItems: 1, maxItems: 100, items: { $ref: '../schemas/common.yaml#/Id' } },
        }
    responses:
      '200':
        description: One verdict for each asset, with a grant if the project is entitled to it.
        content:
          application/json:
            schema: { $ref: '../schemas/offline-grants.yaml#/OfflineGrantList' }
            examples: { example: { $ref: '../examples/trace.yaml#/OfflineGrantList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

jwks:
  get:
    operationId: getGrantKeySet
    tags: [trace]
    x-sdk-method: getGrantKeySet
    summary: Get the public keys that check offline grants
    description: >-
      Also at `/.well-known/jwks.json`, outside the base path. Pages of any origin may read it.
    security: []
    responses:
      '200':
        description: The key that signs now, then the earlier ones whose grants may still be valid.
        content:
          application/json:
            schema: { $ref: '../schemas/offline-grants.yaml#/GrantKeySet' }
            examples: { example: { $ref: '../examples/trace.yaml#/GrantKeySet' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      default: { $ref: '../responses.yaml#/Failure' }

keys:
  get:
    operationId: listGrantKeys
    tags: [operator]
    x-sdk-method: listGrantKeys
    summary: List the keys that sign offline grants
    responses:
      '200':
        description: The keys, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/offline-grants.yaml#/GrantKeyList' }
            examples: { example: { $ref: '../examples/operator.yaml#/GrantKeyList' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: rotateGrantKey
    tags: [operator]
    x-sdk-method: rotateGrantKey
    summary: Start signing offline grants with a new key
    description: >-
      The old key stays published until its grants have lapsed.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '201':
        description: The new key.
        content:
          application/json:
            schema: { $ref: '../schemas/offline-grants.yaml#/GrantKey' }
            examples: { example: { $ref: '../examples/operator.yaml#/GrantKey' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

withdrawal:
  post:
    operationId: withdrawGrantKey
    tags: [operator]
    x-sdk-method: withdrawGrantKey
    summary: Stop publishing a compromised key
    description: >-
      Its grants fail wherever the keys are fetched again. If it is the one that signs, a new key takes over.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The withdrawn key.
        content:
          application/json:
            schema: { $ref: '../schemas/offline-grants.yaml#/GrantKey' }
            examples: { example: { $ref: '../examples/operator.yaml#/GrantKey' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
