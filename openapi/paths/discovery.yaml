like:
  put:
    operationId: likeAsset
    tags: [assets]
    x-sdk-method: like
    summary: Like an asset
    description: >-
      Liking it again changes nothing. Only an asset in the marketplace can be liked.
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
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: unlikeAsset
    tags: [assets]
    x-sdk-method: unlike
    summary: Take back your like
    description: >-
      Works even if the asset has since left the marketplace.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: You do not like it now.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

liked:
  get:
    operationId: listLikedAssets
    tags: [discovery]
    x-sdk-method: listLiked
    summary: List the assets that you like
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of assets, the latest like first.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

popular:
  get:
    operationId: listPopularAssets
    tags: [discovery]
    x-sdk-method: listPopular
    summary: List the most liked and licensed assets
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of assets, the highest score first.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

trending:
  get:
    operationId: listTrendingAssets
    tags: [discovery]
    x-sdk-method: listTrending
    summary: List the assets most liked and licensed of late
    description: >-
      A like or a license loses half its weight every seven days.
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of assets, the highest score first.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

followed:
  get:
    operationId: listFollowedAssets
    tags: [discovery]
    x-sdk-method: listFollowed
    summary: List the assets of the owners and properties that you follow
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of assets, the last published first.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

communities:
  get:
    operationId: listCommunities
    tags: [communities]
    x-sdk-method: list
    summary: List owners or properties with assets in the marketplace
    description: >-
      There are no properties while the `view_properties` flag is off.
    parameters:
      - {
          name: kind,
          in: query,
          description: '`owner` by default.',
          schema: { $ref: '../schemas/discovery.yaml#/CommunityKind' },
        }
      - {
          name: search,
          in: query,
          description: 'A part of the name.',
          allowReserved: true,
          allowEmptyValue: true,
          schema: { type: string, maxLength: 200 },
        }
      - { name: following, in: query, description: 'If true, only those that you follow.', schema: { type: boolean } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of communities, by name.
        content:
          application/json:
            schema: { $ref: '../schemas/discovery.yaml#/CommunityList' }
            examples: { example: { $ref: '../examples/assets.yaml#/CommunityList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

community:
  get:
    operationId: getCommunity
    tags: [communities]
    x-sdk-method: get
    summary: Get an owner or a property as a community
    parameters:
      - { name: kind, in: path, required: true, schema: { $ref: '../schemas/discovery.yaml#/CommunityKind' } }
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The community.
        content:
          application/json:
            schema: { $ref: '../schemas/discovery.yaml#/Community' }
            examples: { example: { $ref: '../examples/assets.yaml#/Community' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

follow:
  put:
    operationId: followCommunity
    tags: [communities]
    x-sdk-method: follow
    summary: Follow an owner or a property
    description: >-
      Following it again changes nothing. A person follows up to 1,000 of each kind, and not their own.
    parameters:
      - { name: kind, in: path, required: true, schema: { $ref: '../schemas/discovery.yaml#/CommunityKind' } }
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The community.
        content:
          application/json:
            schema: { $ref: '../schemas/discovery.yaml#/Community' }
            examples: { example: { $ref: '../examples/assets.yaml#/Community' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: unfollowCommunity
    tags: [communities]
    x-sdk-method: unfollow
    summary: Stop following an owner or a property
    parameters:
      - { name: kind, in: path, required: true, schema: { $ref: '../schemas/discovery.yaml#/CommunityKind' } }
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: You do not follow it now.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
