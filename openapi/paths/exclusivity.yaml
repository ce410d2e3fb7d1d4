availability:
  get:
    operationId: listAssetAvailability
    tags: [assets]
    x-sdk-method: listAvailability
    summary: Ask where and when an asset can still be granted
    description: >-
      For each use case, the grants that meet the platforms, territories and dates that are asked about. It names no
      licensee, does not tell a license from a hold, and reserves nothing.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - name: useCase
        in: query
        description: By default, all that the asset allows.
        allowReserved: true
        schema: { type: array, maxItems: 100, items: { $ref: '../schemas/assets.yaml#/UseCase' } }
      - name: platform
        in: query
        description: Names of platform rows. By default, every platform.
        allowReserved: true
        schema: { type: array, maxItems: 100, items: { type: string, minLength: 1, maxLength: 60 } }
      - name: territory
        in: query
        description: ISO 3166 codes. By default, the whole world.
        schema: { type: array, maxItems: 100, items: { type: string, minLength: 1, maxLength: 60 } }
      - name: startsOn
        in: query
        description: The first day, in UTC. Today by default.
        schema: { $ref: '../schemas/common.yaml#/CalendarDate' }
      - name: endsOn
        in: query
        description: The last day, in UTC. By default there is none.
        schema: { $ref: '../schemas/common.yaml#/CalendarDate' }
    responses:
      '200':
        description: One answer for each use case.
        content:
          application/json:
            schema: { $ref: '../schemas/exclusivity.yaml#/UseCaseAvailabilityList' }
            examples: { example: { $ref: '../examples/assets.yaml#/UseCaseAvailabilityList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

holds:
  get:
    operationId: listHolds
    tags: [holds]
    x-sdk-method: list
    summary: List an asset's holds
    description: >-
      For its owner. Those that have ended stay listed until they are released.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of holds, the latest start first.
        content:
          application/json:
            schema: { $ref: '../schemas/exclusivity.yaml#/HoldList' }
            examples: { example: { $ref: '../examples/assets.yaml#/HoldList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createHold
    tags: [holds]
    x-sdk-method: create
    summary: Record a deal that was made elsewhere
    description: >-
      It counts as a grant, so it gets 409 where it would meet another and either is exclusive.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/exclusivity.yaml#/HoldInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/HoldInput' } }
    responses:
      '201':
        description: The hold.
        content:
          application/json:
            schema: { $ref: '../schemas/exclusivity.yaml#/Hold' }
            examples: { example: { $ref: '../examples/assets.yaml#/Hold' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

hold:
  put:
    operationId: updateHold
    tags: [holds]
    x-sdk-method: update
    summary: Replace a hold
    description: >-
      It is checked as a new one is.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: holdId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/exclusivity.yaml#/HoldInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/HoldInput' } }
    responses:
      '200':
        description: The hold.
        content:
          application/json:
            schema: { $ref: '../schemas/exclusivity.yaml#/Hold' }
            examples: { example: { $ref: '../examples/assets.yaml#/Hold' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: releaseHold
    tags: [holds]
    x-sdk-method: release
    summary: Release a hold
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: holdId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '204':
        description: It no longer counts.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
