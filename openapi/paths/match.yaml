match:
  post:
    operationId: matchAssets
    tags: [assets]
    x-sdk-method: match
    x-long-running: true
    summary: Find the assets that a picture, sound or video was copied from
    description: >-
      Searches the listed Public assets and your own. An empty list means that all that could be seen there was
      compared, and nothing matched. A long recording can take minutes.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/match.yaml#/MatchQuery' }
          examples: { example: { $ref: '../examples/assets.yaml#/MatchQuery' } }
    responses:
      '200':
        description: Each asset once, the highest score first.
        content:
          application/json:
            schema: { type: array, maxItems: 50, items: { $ref: '../schemas/match.yaml#/AssetMatch' } }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetMatches' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      '422':
        description: The address gave nothing to compare, or not all of it. `code` says why.
        content:
          application/problem+json:
            schema: { $ref: '../schemas/common.yaml#/Problem' }
            examples: { example: { $ref: '../examples/problems.yaml#/Problem' } }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

flagged:
  get:
    operationId: listFlaggedUploads
    tags: [operator]
    x-sdk-method: listFlaggedUploads
    summary: List the uploads that match another owner's asset
    parameters:
      - name: status
        in: query
        description: '`Open` by default.'
        schema: { $ref: '../schemas/match.yaml#/FlaggedUploadStatus' }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of flags, the latest first.
        content:
          application/json:
            schema: { $ref: '../schemas/match.yaml#/FlaggedUploadList' }
            examples: { example: { $ref: '../examples/operator.yaml#/FlaggedUploadList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

dismiss:
  post:
    operationId: dismissFlaggedUpload
    tags: [operator]
    x-sdk-method: dismissFlaggedUpload
    summary: Dismiss a flagged upload
    description: Neither owner is told.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '204':
        description: The flag is dismissed.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

reopen:
  post:
    operationId: reopenFlaggedUpload
    tags: [operator]
    x-sdk-method: reopenFlaggedUpload
    summary: Reopen a dismissed flagged upload
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '204':
        description: The flag is no longer dismissed.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
