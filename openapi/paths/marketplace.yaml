search:
  get:
    operationId: searchAssets
    tags: [assets]
    x-sdk-method: search
    summary: Search the marketplace
    description: >-
      Finds Published, Public assets, 12 to a page by default.
    parameters:
      - $ref: '../parameters.yaml#/search'
      - $ref: '../parameters.yaml#/searchQuery'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/useCases'
      - $ref: '../parameters.yaml#/type'
      - $ref: '../parameters.yaml#/types'
      - { name: owner, in: query, description: 'An account id.', schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/visibility'
      - $ref: '../parameters.yaml#/sortField'
      - $ref: '../parameters.yaml#/sortOrder'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
      - $ref: '../parameters.yaml#/source'
    responses:
      '200':
        description: A page of assets.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

owned:
  get:
    operationId: searchOwnedAssets
    tags: [assets]
    x-sdk-method: searchOwned
    summary: Search the assets that you own
    parameters:
      - $ref: '../parameters.yaml#/search'
      - $ref: '../parameters.yaml#/searchQuery'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/useCases'
      - $ref: '../parameters.yaml#/type'
      - $ref: '../parameters.yaml#/types'
      - { name: status, in: query, schema: { $ref: '../schemas/assets.yaml#/AssetStatus' } }
      - $ref: '../parameters.yaml#/visibility'
      - $ref: '../parameters.yaml#/sortField'
      - $ref: '../parameters.yaml#/sortOrder'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
      - $ref: '../parameters.yaml#/source'
    responses:
      '200':
        description: A page of assets.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

owners:
  get:
    operationId: listAssetOwners
    tags: [assets]
    x-sdk-method: listOwners
    summary: List the owners of Public assets
    parameters:
      - { name: type, in: query, schema: { $ref: '../schemas/accounts.yaml#/AccountType' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of owners, by name.
        content:
          application/json:
            schema: { $ref: '../schemas/marketplace.yaml#/OwnerOptionList' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
