revocationPreview:
  get:
    operationId: previewFindingRevocation
    tags: [findings]
    x-sdk-method: previewRevocation
    summary: See what revoking a finding would end
    parameters:
      - $ref: '../parameters.yaml#/id'
      - name: assetId
        in: query
        description: Only this one of the finding's assets.
        schema: { $ref: '../schemas/common.yaml#/Id' }
      - name: scope
        in: query
        schema: { $ref: '../schemas/enforcement.yaml#/RevocationScope' }
    responses:
      '200':
        description: What it would end. Nothing has changed.
        content:
          application/json:
            schema: { $ref: '../schemas/enforcement.yaml#/FindingRevocation' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/FindingRevocation' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

revocation:
  post:
    operationId: revokeFinding
    tags: [findings]
    x-sdk-method: revoke
    summary: Revoke what authorizes a finding
    description: >-
      It revokes on every license that authorizes the assets at this place, or on none, and cannot be undone. With
      `assetId` it is for that asset alone.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/enforcement.yaml#/NewFindingRevocation' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewFindingRevocation' } }
    responses:
      '200':
        description: What it ended.
        content:
          application/json:
            schema: { $ref: '../schemas/enforcement.yaml#/FindingRevocation' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/FindingRevocation' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

offers:
  post:
    operationId: offerFindingLicense
    tags: [findings]
    x-sdk-method: offerLicense
    summary: Offer a license to whoever published a copy
    description: >-
      The answer holds a single-use link, which Licet does not send. A license that takes the offer up gets the finding's
      address as a Proposed location.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/enforcement.yaml#/NewFindingOffer' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewFindingOffer' } }
    responses:
      '201':
        description: The offer.
        content:
          application/json:
            schema: { $ref: '../schemas/offers.yaml#/Offer' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Offer' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

draft:
  get:
    operationId: getTakedownDraft
    tags: [takedowns]
    x-sdk-method: getDraft
    summary: See what a takedown notice for a finding would start from
    description: >-
      The sender is that of your last notice, and the recipient that of the last notice for the same site.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - name: assetId
        in: query
        description: Only this one of the finding's assets.
        schema: { $ref: '../schemas/common.yaml#/Id' }
    responses:
      '200':
        description: The draft. Nothing is stored.
        content:
          application/json:
            schema: { $ref: '../schemas/enforcement.yaml#/TakedownDraft' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/TakedownDraft' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

ofFinding:
  post:
    operationId: prepareTakedown
    tags: [takedowns]
    x-sdk-method: prepare
    summary: Prepare a takedown notice for a finding
    description: >-
      Licet neither signs nor sends it. Answers 409 for a finding that is authorized or has no address.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/enforcement.yaml#/NewTakedown' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewTakedown' } }
    responses:
      '201':
        description: The notice.
        content:
          application/json:
            schema: { $ref: '../schemas/enforcement.yaml#/Takedown' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Takedown' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

takedowns:
  get:
    operationId: listTakedowns
    tags: [takedowns]
    x-sdk-method: list
    summary: List the account's takedown notices
    parameters:
      - name: findingId
        in: query
        schema: { $ref: '../schemas/common.yaml#/Id' }
      - name: status
        in: query
        description: Any of these.
        schema: { type: array, maxItems: 100, items: { $ref: '../schemas/enforcement.yaml#/TakedownStatus' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of notices, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/enforcement.yaml#/TakedownList' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/TakedownList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

takedown:
  get:
    operationId: getTakedown
    tags: [takedowns]
    x-sdk-method: get
    summary: Get a takedown notice
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The notice.
        content:
          application/json:
            schema: { $ref: '../schemas/enforcement.yaml#/Takedown' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Takedown' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: deleteTakedown
    tags: [takedowns]
    x-sdk-method: delete
    summary: Delete a notice that was never sent
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: The notice is deleted.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

steps:
  post:
    operationId: addTakedownStep
    tags: [takedowns]
    x-sdk-method: addStep
    summary: Record what became of a notice
    description: >-
      `date` is the day on which it happened, by default today in UTC. A step cannot be changed or removed.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/enforcement.yaml#/NewTakedownStep' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewTakedownStep' } }
    responses:
      '200':
        description: The notice.
        content:
          application/json:
            schema: { $ref: '../schemas/enforcement.yaml#/Takedown' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Takedown' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

link:
  get:
    operationId: getTakedownNoticeLink
    tags: [takedowns]
    x-sdk-method: getNoticeLink
    summary: Get a link to a notice as a file
    parameters:
      - $ref: '../parameters.yaml#/id'
      - name: format
        in: query
        description: '`pdf` by default.'
        schema: { type: string, enum: [pdf, txt] }
    responses:
      '200':
        description: A signed link.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/SignedLink' }
            examples: { example: { $ref: '../examples/assets.yaml#/SignedLink' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
