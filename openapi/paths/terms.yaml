terms:
  get:
    operationId: getTermsOfService
    tags: [terms]
    x-sdk-method: get
    summary: Get terms of service
    description: >-
      The id `default` gives the evaluation terms that every license starts with.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The terms, at their current revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfService' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

assetTerms:
  get:
    operationId: getAssetTermsOfService
    tags: [terms]
    x-sdk-method: forAsset
    summary: Get the terms to accept before licensing an asset
    parameters:
      - $ref: '../parameters.yaml#/assetId'
    responses:
      '200':
        description: The terms, at their current revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfService' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

revision:
  get:
    operationId: getTermsRevision
    tags: [terms]
    x-sdk-method: revision
    summary: Get one revision of terms of service
    description: >-
      A revision never changes, so this is the text that was accepted.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: revision, in: path, required: true, schema: { type: integer, minimum: 1, maximum: 1000000 } }
    responses:
      '200':
        description: The revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsRevision' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
