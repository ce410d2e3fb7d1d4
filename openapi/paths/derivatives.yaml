derivation:
  get:
    operationId: getDerivation
    tags: [derivatives]
    x-sdk-method: getDerivation
    summary: Get what an asset needs from its parent's owner
    description: >-
      For the asset's owner.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: What it needs, and what it has.
        content:
          application/json:
            schema: { $ref: '../schemas/derivatives.yaml#/Derivation' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Derivation' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

approvals:
  get:
    operationId: listDerivativeApprovals
    tags: [derivatives]
    x-sdk-method: list
    summary: List requests to approve a derivative
    parameters:
      - name: role
        in: query
        description: Give `Licensor` for those that you decide, `Licensee` for those that you made. Both by default.
        schema: { $ref: '../schemas/licenses.yaml#/Party' }
      - name: status
        in: query
        description: Any of these.
        schema: { type: array, maxItems: 100, items: { $ref: '../schemas/derivatives.yaml#/DerivativeStatus' } }
      - name: assetId
        in: query
        description: Only those whose derivative or parent is this asset.
        schema: { $ref: '../schemas/common.yaml#/Id' }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of requests, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/derivatives.yaml#/DerivativeApprovalList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/DerivativeApprovalList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: requestDerivativeApproval
    tags: [derivatives]
    x-sdk-method: request
    summary: Ask the parent's owner to approve a derivative
    description: >-
      It needs a live license to the parent. That owner can open the derivative while the request waits or is
      Approved.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/derivatives.yaml#/NewDerivativeApproval' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewDerivativeApproval' } }
    responses:
      '201':
        description: The request.
        content:
          application/json:
            schema: { $ref: '../schemas/derivatives.yaml#/DerivativeApproval' }
            examples: { example: { $ref: '../examples/licenses.yaml#/DerivativeApproval' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

review:
  post:
    operationId: reviewDerivative
    tags: [derivatives]
    x-sdk-method: review
    summary: Approve or deny a derivative
    description: >-
      For the parent's owner. Approval does not make it Public: its owner does that.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/derivatives.yaml#/DerivativeReviewInput' }
          examples: { example: { $ref: '../examples/licenses.yaml#/DerivativeReviewInput' } }
    responses:
      '200':
        description: The request.
        content:
          application/json:
            schema: { $ref: '../schemas/derivatives.yaml#/DerivativeApproval' }
            examples: { example: { $ref: '../examples/licenses.yaml#/DerivativeApproval' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

withdrawal:
  post:
    operationId: withdrawDerivativeApproval
    tags: [derivatives]
    x-sdk-method: withdraw
    summary: Withdraw a request or an approval
    description: >-
      The derivative's owner withdraws a request that waits. The parent's owner withdraws an approval, which turns the
      derivative Private.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/derivatives.yaml#/DerivativeWithdrawal' }
          examples: { example: { $ref: '../examples/licenses.yaml#/DerivativeWithdrawal' } }
    responses:
      '200':
        description: The request.
        content:
          application/json:
            schema: { $ref: '../schemas/derivatives.yaml#/DerivativeApproval' }
            examples: { example: { $ref: '../examples/licenses.yaml#/DerivativeApproval' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
