keys:
  get:
    operationId: listApiKeys
    tags: [apiKeys]
    x-sdk-method: list
    summary: List the account's API keys
    description: >-
      Revoked keys are left out.
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: The keys, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/api-keys.yaml#/ApiKeyList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/ApiKeyList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createApiKey
    tags: [apiKeys]
    x-sdk-method: create
    summary: Make an API key
    description: >-
      It belongs to the account that you act as. Without `expiresAt` it lasts until it is revoked.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/api-keys.yaml#/NewApiKey' }
          examples: { example: { $ref: '../examples/accounts.yaml#/NewApiKey' } }
    responses:
      '201':
        description: The key and its secret.
        content:
          application/json:
            schema: { $ref: '../schemas/api-keys.yaml#/ApiKeyWithSecret' }
            examples: { example: { $ref: '../examples/accounts.yaml#/ApiKeyWithSecret' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

current:
  get:
    operationId: getCurrentApiKey
    tags: [apiKeys]
    x-sdk-method: getCurrent
    summary: Describe the API key that makes this call
    responses:
      '200':
        description: The key.
        content:
          application/json:
            schema: { $ref: '../schemas/api-keys.yaml#/ApiKey' }
            examples: { example: { $ref: '../examples/accounts.yaml#/ApiKey' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

key:
  delete:
    operationId: revokeApiKey
    tags: [apiKeys]
    x-sdk-method: revoke
    summary: Revoke an API key
    description: >-
      It stops at once, and so do the links that were made with it.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: The key is revoked.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
