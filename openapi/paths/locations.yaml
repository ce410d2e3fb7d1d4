locations:
  post:
    operationId: declareLocation
    tags: [locations]
    x-sdk-method: declare
    summary: Declare where you publish under a license
    description: >-
      For the licensee. It counts once the licensor accepts it. A license can have 100 that are Proposed or Accepted.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/locations.yaml#/NewLocation' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewLocation' } }
    responses:
      '201':
        description: The location, Proposed.
        content:
          application/json:
            schema: { $ref: '../schemas/locations.yaml#/LicenseLocation' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseLocation' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  get:
    operationId: listLocations
    tags: [locations]
    x-sdk-method: list
    summary: List a license's locations
    description: >-
      Newest first.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - {
          name: status,
          in: query,
          description: Any of these.,
          schema: { type: array, maxItems: 100, items: { $ref: '../schemas/locations.yaml#/LocationStatus' } },
        }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
    responses:
      '200':
        description: A page of locations.
        content:
          application/json:
            schema: { $ref: '../schemas/locations.yaml#/LicenseLocationList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseLocationList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

acceptance:
  post:
    operationId: acceptLocation
    tags: [locations]
    x-sdk-method: accept
    summary: Accept a location
    description: >-
      For the licensor. Copies there are authorized while the license gives production entitlement.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: locationId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/locations.yaml#/LocationAnswer' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LocationAnswer' } }
    responses:
      '200':
        description: The location.
        content:
          application/json:
            schema: { $ref: '../schemas/locations.yaml#/LicenseLocation' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseLocation' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

refusal:
  post:
    operationId: declineLocation
    tags: [locations]
    x-sdk-method: decline
    summary: Decline a location
    description: >-
      For the licensor, while it is Proposed.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: locationId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/locations.yaml#/LocationAnswer' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LocationAnswer' } }
    responses:
      '200':
        description: The location.
        content:
          application/json:
            schema: { $ref: '../schemas/locations.yaml#/LicenseLocation' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseLocation' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

withdrawal:
  post:
    operationId: withdrawLocation
    tags: [locations]
    x-sdk-method: withdraw
    summary: Withdraw a location
    description: >-
      For either party once it is Accepted, and for the licensee before. The license itself is not changed.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: locationId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/locations.yaml#/LocationAnswer' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LocationAnswer' } }
    responses:
      '200':
        description: The location.
        content:
          application/json:
            schema: { $ref: '../schemas/locations.yaml#/LicenseLocation' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseLocation' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
