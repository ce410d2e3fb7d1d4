list:
  get:
    operationId: listAssets
    tags: [assets]
    x-sdk-method: list
    summary: List the marketplace, newest first
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of assets.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

all:
  get:
    operationId: listAssetsByIds
    tags: [assets]
    x-sdk-method: listByIds
    summary: Get several assets at once
    description: >-
      Answers in the order asked. An asset that does not exist, or that you may not see, is left out.
    parameters:
      - {
          name: ids,
          in: query,
          required: true,
          description: 'Separated by commas.',
          style: form,
          explode: false,
          allowReserved: true,
          schema: { type: array, minItems: 1, maxItems: 100, items: { $ref: '../schemas/common.yaml#/Id' } },
        }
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
      default: { $ref: '../responses.yaml#/Failure' }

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
      - $ref: '../parameters.yaml#/matchWords'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/useCases'
      - $ref: '../parameters.yaml#/type'
      - $ref: '../parameters.yaml#/types'
      - $ref: '../parameters.yaml#/owner'
      - $ref: '../parameters.yaml#/owners'
      - $ref: '../parameters.yaml#/property'
      - $ref: '../parameters.yaml#/propertyNames'
      - $ref: '../parameters.yaml#/createdFrom'
      - $ref: '../parameters.yaml#/createdTo'
      - $ref: '../parameters.yaml#/visibility'
      - $ref: '../parameters.yaml#/forProject'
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
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

project:
  get:
    operationId: searchProjectAssets
    tags: [assets]
    x-sdk-method: searchForProject
    summary: Search for assets to add to a project
    description: >-
      The marketplace without your own assets, 100 to a page by default.
    parameters:
      - $ref: '../parameters.yaml#/search'
      - $ref: '../parameters.yaml#/searchQuery'
      - $ref: '../parameters.yaml#/matchWords'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/useCases'
      - $ref: '../parameters.yaml#/type'
      - $ref: '../parameters.yaml#/types'
      - $ref: '../parameters.yaml#/owner'
      - $ref: '../parameters.yaml#/owners'
      - $ref: '../parameters.yaml#/property'
      - $ref: '../parameters.yaml#/propertyNames'
      - $ref: '../parameters.yaml#/createdFrom'
      - $ref: '../parameters.yaml#/createdTo'
      - $ref: '../parameters.yaml#/visibility'
      - $ref: '../parameters.yaml#/forProject'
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
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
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
      - $ref: '../parameters.yaml#/matchWords'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/useCases'
      - $ref: '../parameters.yaml#/type'
      - $ref: '../parameters.yaml#/types'
      - $ref: '../parameters.yaml#/owner'
      - $ref: '../parameters.yaml#/owners'
      - $ref: '../parameters.yaml#/property'
      - $ref: '../parameters.yaml#/propertyNames'
      - $ref: '../parameters.yaml#/createdFrom'
      - $ref: '../parameters.yaml#/createdTo'
      - $ref: '../parameters.yaml#/visibility'
      - { name: status, in: query, schema: { $ref: '../schemas/assets.yaml#/AssetStatus' } }
      - { name: externalId, in: query, allowReserved: true, schema: { $ref: '../schemas/assets.yaml#/ExternalId' } }
      - {
          name: archived,
          in: query,
          description: 'True finds the archived assets, which are otherwise left out.',
          schema: { type: boolean },
        }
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
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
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
      - $ref: '../parameters.yaml#/owner'
      - $ref: '../parameters.yaml#/optionSearch'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of owners, by name.
        content:
          application/json:
            schema: { $ref: '../schemas/marketplace.yaml#/OwnerOptionList' }
            examples: { example: { $ref: '../examples/assets.yaml#/OwnerOptionList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

properties:
  get:
    operationId: listAssetProperties
    tags: [assets]
    x-sdk-method: listProperties
    summary: List the properties to filter by
    description: >-
      Those that hold an asset of the marketplace, or one of yours.
    parameters:
      - $ref: '../parameters.yaml#/owner'
      - $ref: '../parameters.yaml#/optionSearch'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of properties, by name.
        content:
          application/json:
            schema: { $ref: '../schemas/marketplace.yaml#/PropertyOptionList' }
            examples: { example: { $ref: '../examples/assets.yaml#/PropertyOptionList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

licensedIds:
  get:
    operationId: listLicensedAssetIds
    tags: [assets]
    x-sdk-method: listLicensedIds
    summary: List the ids of the assets that you have licensed
    description: >-
      Every Approved asset of your Tentative and Active licenses, once, unless it is suspended.
    parameters:
      - $ref: '../parameters.yaml#/search'
      - $ref: '../parameters.yaml#/searchQuery'
      - $ref: '../parameters.yaml#/matchWords'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/useCases'
      - $ref: '../parameters.yaml#/type'
      - $ref: '../parameters.yaml#/types'
      - $ref: '../parameters.yaml#/owner'
      - $ref: '../parameters.yaml#/owners'
      - $ref: '../parameters.yaml#/property'
      - $ref: '../parameters.yaml#/propertyNames'
      - $ref: '../parameters.yaml#/createdFrom'
      - $ref: '../parameters.yaml#/createdTo'
      - $ref: '../parameters.yaml#/visibility'
      - $ref: '../parameters.yaml#/sortField'
      - $ref: '../parameters.yaml#/sortOrder'
    responses:
      '200':
        description: All of the ids, in order.
        content:
          application/json:
            schema: { $ref: '../schemas/marketplace.yaml#/AssetIdList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetIdList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
