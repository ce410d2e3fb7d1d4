amendments:
  post:
    operationId: proposeAmendment
    tags: [amendments]
    x-sdk-method: propose
    summary: Propose an amendment, a renewal or a successor
    description: >-
      Either party proposes and the other decides. A license has one open proposal at a time. Nothing changes until it
      is accepted.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/amendments.yaml#/NewAmendment' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewAmendment' } }
    responses:
      '201':
        description: The proposal, with the deal before and after it.
        content:
          application/json:
            schema: { $ref: '../schemas/amendments.yaml#/Amendment' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Amendment' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  get:
    operationId: listAmendments
    tags: [amendments]
    x-sdk-method: list
    summary: List a license's amendments
    description: >-
      Newest first.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
    responses:
      '200':
        description: A page of amendments.
        content:
          application/json:
            schema: { $ref: '../schemas/amendments.yaml#/AmendmentList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/AmendmentList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

preview:
  post:
    operationId: previewAmendment
    tags: [amendments]
    x-sdk-method: preview
    summary: See what an amendment would change
    description: >-
      Proposes nothing. It is refused where the proposal would be, except that the terms of service of added assets need
      not be accepted yet.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/amendments.yaml#/NewAmendment' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewAmendment' } }
    responses:
      '200':
        description: The deal before and after.
        content:
          application/json:
            schema: { $ref: '../schemas/amendments.yaml#/AmendmentPreview' }
            examples: { example: { $ref: '../examples/licenses.yaml#/AmendmentPreview' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

acceptance:
  post:
    operationId: acceptAmendment
    tags: [amendments]
    x-sdk-method: accept
    summary: Accept an amendment
    description: >-
      For the party that did not propose it. It takes effect at once, unless it conflicts with an exclusive grant.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: amendmentId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/amendments.yaml#/AmendmentAnswer' }
          examples: { example: { $ref: '../examples/licenses.yaml#/AmendmentAnswer' } }
    responses:
      '200':
        description: The amendment.
        content:
          application/json:
            schema: { $ref: '../schemas/amendments.yaml#/Amendment' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Amendment' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

refusal:
  post:
    operationId: declineAmendment
    tags: [amendments]
    x-sdk-method: decline
    summary: Decline an amendment
    description: >-
      For the party that did not propose it.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: amendmentId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/amendments.yaml#/AmendmentAnswer' }
          examples: { example: { $ref: '../examples/licenses.yaml#/AmendmentAnswer' } }
    responses:
      '200':
        description: The amendment.
        content:
          application/json:
            schema: { $ref: '../schemas/amendments.yaml#/Amendment' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Amendment' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

withdrawal:
  post:
    operationId: withdrawAmendment
    tags: [amendments]
    x-sdk-method: withdraw
    summary: Withdraw an amendment
    description: >-
      For the party that proposed it.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: amendmentId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/amendments.yaml#/AmendmentAnswer' }
          examples: { example: { $ref: '../examples/licenses.yaml#/AmendmentAnswer' } }
    responses:
      '200':
        description: The amendment.
        content:
          application/json:
            schema: { $ref: '../schemas/amendments.yaml#/Amendment' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Amendment' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
