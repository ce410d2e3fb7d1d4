bulk:
  post:
    operationId: editAssets
    tags: [assets]
    x-sdk-method: editMany
    summary: Change many assets at once
    description: >-
      All or nothing: if one cannot take the change, the error names it and none is changed.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/asset-lifecycle.yaml#/BulkEdit' }
          examples: { example: { $ref: '../examples/assets.yaml#/BulkEdit' } }
    responses:
      '200':
        description: The assets.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

versions:
  get:
    operationId: listAssetVersions
    tags: [assets]
    x-sdk-method: listVersions
    summary: List an asset's versions
    description: >-
      For its owner, who can download any of them with `GET /files/media/{mediaId}`.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of versions, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/asset-lifecycle.yaml#/AssetVersionList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetVersionList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

lineage:
  get:
    operationId: getAssetLineage
    tags: [assets]
    x-sdk-method: getLineage
    summary: Get what an asset derives from, and what derives from it
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: Its ancestors and children.
        content:
          application/json:
            schema: { $ref: '../schemas/asset-lifecycle.yaml#/Lineage' }
            examples: { example: { $ref: '../examples/assets.yaml#/Lineage' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

archive:
  post:
    operationId: archiveAsset
    tags: [assets]
    x-sdk-method: archive
    summary: Archive an asset
    description: >-
      It leaves the marketplace and takes no new requests. Nothing is deleted, and its licensees keep what they were granted.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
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

restore:
  post:
    operationId: restoreAsset
    tags: [assets]
    x-sdk-method: restore
    summary: Restore an archived asset
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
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

suspensions:
  get:
    operationId: listSuspendedAssets
    tags: [operator]
    x-sdk-method: listSuspendedAssets
    summary: List the suspended assets
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of assets, the latest suspension first.
        content:
          application/json:
            schema: { $ref: '../schemas/asset-lifecycle.yaml#/SuspendedAssetList' }
            examples: { example: { $ref: '../examples/operator.yaml#/SuspendedAssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

suspension:
  put:
    operationId: suspendAsset
    tags: [operator]
    x-sdk-method: suspendAsset
    summary: Suspend an asset
    description: >-
      It leaves the marketplace, and all entitlement to it stops at once.
    parameters:
      - $ref: '../parameters.yaml#/assetId'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/asset-lifecycle.yaml#/SuspensionInput' }
          examples: { example: { $ref: '../examples/operator.yaml#/SuspensionInput' } }
    responses:
      '200':
        description: The suspension.
        content:
          application/json:
            schema: { $ref: '../schemas/asset-lifecycle.yaml#/SuspendedAsset' }
            examples: { example: { $ref: '../examples/operator.yaml#/SuspendedAsset' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: reinstateAsset
    tags: [operator]
    x-sdk-method: reinstateAsset
    summary: Lift a suspension
    parameters:
      - $ref: '../parameters.yaml#/assetId'
    responses:
      '204':
        description: The asset is back as it was.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
