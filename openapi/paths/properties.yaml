properties:
  get:
    operationId: listProperties
    tags: [properties]
    x-sdk-method: list
    summary: List your properties
    description: >-
      All of them, by name. An account has up to 500.
    responses:
      '200':
        description: The properties.
        content:
          application/json:
            schema: { $ref: '../schemas/properties.yaml#/PropertyList' }
            examples: { example: { $ref: '../examples/assets.yaml#/PropertyList' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createProperty
    tags: [properties]
    x-sdk-method: create
    summary: Create a property
    description: >-
      An asset joins it through `propertyId`.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/properties.yaml#/PropertyInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/PropertyInput' } }
    responses:
      '201':
        description: The new property.
        content:
          application/json:
            schema: { $ref: '../schemas/properties.yaml#/Property' }
            examples: { example: { $ref: '../examples/assets.yaml#/Property' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

property:
  put:
    operationId: updateProperty
    tags: [properties]
    x-sdk-method: update
    summary: Change a property
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/properties.yaml#/PropertyInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/PropertyInput' } }
    responses:
      '200':
        description: The property.
        content:
          application/json:
            schema: { $ref: '../schemas/properties.yaml#/Property' }
            examples: { example: { $ref: '../examples/assets.yaml#/Property' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: deleteProperty
    tags: [properties]
    x-sdk-method: delete
    summary: Delete an empty property
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: It is gone.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

details:
  get:
    operationId: getProperty
    tags: [properties]
    x-sdk-method: get
    summary: Get a property
    description: >-
      Others than its owner see it only while it holds an asset that they may see.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The property.
        content:
          application/json:
            schema: { $ref: '../schemas/properties.yaml#/Property' }
            examples: { example: { $ref: '../examples/assets.yaml#/Property' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
