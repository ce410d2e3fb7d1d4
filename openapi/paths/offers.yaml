offers:
  get:
    operationId: listOffers
    tags: [offers]
    x-sdk-method: list
    summary: List the offers that you have sent or received
    parameters:
      - name: role
        in: query
        description: Give `Licensor` for those that you sent, `Licensee` for those that you received. Both by default.
        schema: { $ref: '../schemas/licenses.yaml#/Party' }
      - name: status
        in: query
        description: Any of these.
        schema: { type: array, maxItems: 100, items: { $ref: '../schemas/offers.yaml#/OfferStatus' } }
      - name: assetId
        in: query
        description: Only those that hold this asset.
        schema: { $ref: '../schemas/common.yaml#/Id' }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of offers, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/offers.yaml#/OfferList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/OfferList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createOffer
    tags: [offers]
    x-sdk-method: create
    summary: Offer assets to one account
    description: >-
      The recipient can open the assets, Private ones too, and add them to a license, which accepts the offer. Without
      `recipient` the answer holds a single-use link.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/offers.yaml#/NewOffer' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewOffer' } }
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

lookup:
  post:
    operationId: lookupOffer
    tags: [offers]
    x-sdk-method: lookup
    summary: See who sent an offer's link
    description: >-
      This does not use the link up, and shows no asset.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/offers.yaml#/OfferToken' }
          examples: { example: { $ref: '../examples/licenses.yaml#/OfferToken' } }
    responses:
      '200':
        description: What the link leads to.
        content:
          application/json:
            schema: { $ref: '../schemas/offers.yaml#/OfferLink' }
            examples: { example: { $ref: '../examples/licenses.yaml#/OfferLink' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

claim:
  post:
    operationId: claimOffer
    tags: [offers]
    x-sdk-method: claim
    summary: Claim an offer's link
    description: >-
      The account that you act as becomes the recipient, and the link stops working for all others.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/offers.yaml#/OfferToken' }
          examples: { example: { $ref: '../examples/licenses.yaml#/OfferToken' } }
    responses:
      '200':
        description: The offer.
        content:
          application/json:
            schema: { $ref: '../schemas/offers.yaml#/Offer' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Offer' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

offer:
  get:
    operationId: getOffer
    tags: [offers]
    x-sdk-method: get
    summary: Get an offer
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The offer.
        content:
          application/json:
            schema: { $ref: '../schemas/offers.yaml#/Offer' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Offer' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

refusal:
  post:
    operationId: declineOffer
    tags: [offers]
    x-sdk-method: decline
    summary: Decline an offer
    description: >-
      For its recipient, who loses the access that it gave.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/offers.yaml#/OfferEnding' }
          examples: { example: { $ref: '../examples/licenses.yaml#/OfferEnding' } }
    responses:
      '200':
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

withdrawal:
  post:
    operationId: withdrawOffer
    tags: [offers]
    x-sdk-method: withdraw
    summary: Withdraw an offer
    description: >-
      For its owner. The access that it gave ends at once. Assets that are already on a license stay there.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/offers.yaml#/OfferEnding' }
          examples: { example: { $ref: '../examples/licenses.yaml#/OfferEnding' } }
    responses:
      '200':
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
