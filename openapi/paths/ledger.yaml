ledger:
  get:
    operationId: getLedger
    tags: [ledger]
    x-sdk-method: get
    summary: Get the chain, registry and signer
    security: []
    responses:
      '200':
        description: Where records are anchored.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/Ledger' }
      default: { $ref: '../responses.yaml#/Failure' }

record:
  get:
    operationId: getLedgerRecord
    tags: [ledger]
    x-sdk-method: getRecord
    summary: Look up a Trace ID
    security: []
    parameters:
      - { name: hash, in: path, required: true, schema: { $ref: '../schemas/ledger.yaml#/Hash' } }
    responses:
      '200':
        description: The public view of the record.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/LedgerRecord' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

certificate:
  get:
    operationId: getLicenseCertificate
    tags: [licenses]
    x-sdk-method: certificate
    summary: Get a license's signed, anchored record
    description: >-
      Answers 409 until a record of the license is confirmed on the chain.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The certificate.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/Certificate' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
