set:
  post:
    operationId: setAsset
    tags: [assets]
    x-sdk-method: set
    summary: Create or update an asset
    description: >-
      Creates when `id` is absent or new. The asset is Pending while its files are checked, then Published or Rejected. Others see it once it is both Published and Public.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/assets.yaml#/AssetInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/AssetInput' } }
    responses:
      '200':
        description: The asset.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/Asset' }
            examples: { example: { $ref: '../examples/assets.yaml#/Asset' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

lookup:
  post:
    operationId: lookupAssets
    tags: [assets]
    x-sdk-method: lookup
    summary: Find your assets by id, external id or file hash
    description: >-
      Lets an uploader skip what is already here. It finds archived, Pending and Rejected assets too.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/assets.yaml#/AssetLookup' }
          examples: { example: { $ref: '../examples/assets.yaml#/AssetLookup' } }
    responses:
      '200':
        description: Each asset that was found, once, and the oldest first.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

asset:
  get:
    operationId: getAsset
    tags: [assets]
    x-sdk-method: get
    summary: Get an asset
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The asset.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/Asset' }
            examples: { example: { $ref: '../examples/assets.yaml#/Asset' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

visibility:
  post:
    operationId: setAssetVisibility
    tags: [assets]
    x-sdk-method: setVisibility
    summary: Make a Published asset Public or Private
    description: >-
      Making it Private stops new requests. Its licensees keep what they were granted.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/assets.yaml#/VisibilityInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/VisibilityInput' } }
    responses:
      '200':
        description: The asset.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/Asset' }
            examples: { example: { $ref: '../examples/assets.yaml#/Asset' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
