watches:
  get:
    operationId: listWatches
    tags: [watches]
    x-sdk-method: list
    summary: List the account's watches
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: The watches, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/watches.yaml#/WatchList' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/WatchList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createWatch
    tags: [watches]
    x-sdk-method: create
    summary: Watch a page, a feed or a sitemap
    description: >-
      It is checked at once, and then daily unless you say otherwise. Copies of your assets become findings. An account
      holds up to 100.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/watches.yaml#/NewWatch' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewWatch' } }
    responses:
      '201':
        description: The watch.
        content:
          application/json:
            schema: { $ref: '../schemas/watches.yaml#/Watch' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Watch' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

watch:
  get:
    operationId: getWatch
    tags: [watches]
    x-sdk-method: get
    summary: Get a watch
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The watch.
        content:
          application/json:
            schema: { $ref: '../schemas/watches.yaml#/Watch' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Watch' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  patch:
    operationId: updateWatch
    tags: [watches]
    x-sdk-method: update
    summary: Change, pause or resume a watch
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/watches.yaml#/WatchChanges' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/WatchChanges' } }
    responses:
      '200':
        description: The watch.
        content:
          application/json:
            schema: { $ref: '../schemas/watches.yaml#/Watch' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Watch' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: deleteWatch
    tags: [watches]
    x-sdk-method: delete
    summary: Delete a watch
    description: >-
      Its findings stay.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: The watch is deleted.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

check:
  post:
    operationId: checkWatch
    tags: [watches]
    x-sdk-method: check
    summary: Check a watch now
    description: >-
      All of its pages are looked at again, in the background. A paused watch gets 409.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The watch, which is now `Checking`.
        content:
          application/json:
            schema: { $ref: '../schemas/watches.yaml#/Watch' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Watch' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
