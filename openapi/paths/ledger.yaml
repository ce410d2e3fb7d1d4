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
            examples: { example: { $ref: '../examples/ledger.yaml#/Ledger' } }
      default: { $ref: '../responses.yaml#/Failure' }

record:
  get:
    operationId: getLedgerRecord
    tags: [ledger]
    x-sdk-method: getRecord
    summary: Look up a Trace ID
    security: []
    parameters:
      - { name: hash, in: path, required: true, schema: { $ref: '../schemas/ledger.yaml#/ChainHash' } }
    responses:
      '200':
        description: The public view of the record.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/LedgerRecord' }
            examples: { example: { $ref: '../examples/ledger.yaml#/LedgerRecord' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

certificate:
  get:
    operationId: getLicenseCertificate
    tags: [licenses]
    x-sdk-method: getCertificate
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
            examples: { example: { $ref: '../examples/ledger.yaml#/Certificate' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

licenseRecords:
  get:
    operationId: listLicenseRecords
    tags: [licenses]
    x-sdk-method: listRecords
    summary: List a license's ledger records
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of records, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/OwnRecordList' }
            examples: { example: { $ref: '../examples/ledger.yaml#/OwnRecordList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

assetRecords:
  get:
    operationId: listAssetRecords
    tags: [assets]
    x-sdk-method: listRecords
    summary: List an asset's ledger records
    description: >-
      For its owner. Each published version has one.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of records, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/OwnRecordList' }
            examples: { example: { $ref: '../examples/ledger.yaml#/OwnRecordList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

recordCertificate:
  get:
    operationId: getRecordCertificate
    tags: [ledger]
    x-sdk-method: getCertificate
    summary: Get the certificate of any one record
    description: >-
      For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
    parameters:
      - { name: hash, in: path, required: true, schema: { $ref: '../schemas/ledger.yaml#/ChainHash' } }
    responses:
      '200':
        description: The certificate.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/Certificate' }
            examples: { example: { $ref: '../examples/ledger.yaml#/Certificate' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

certificateLink:
  get:
    operationId: getCertificateLink
    tags: [ledger]
    x-sdk-method: getCertificateLink
    summary: Get a link to a record's certificate, as a file
    description: >-
      For the license's parties, or the asset's owner. Answers 409 until the record is confirmed on the chain.
    parameters:
      - { name: hash, in: path, required: true, schema: { $ref: '../schemas/ledger.yaml#/ChainHash' } }
      - { name: format, in: query, description: '`pdf` by default.', schema: { type: string, enum: [pdf, json] } }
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
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

verify:
  post:
    operationId: verifyCertificate
    tags: [ledger]
    x-sdk-method: verifyCertificate
    summary: Check a certificate
    description: >-
      A certificate that does not hold is answered with 200 too. The file is not kept.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/ledger.yaml#/CertificateFile' }
          examples: { example: { $ref: '../examples/ledger.yaml#/CertificateFile' } }
    responses:
      '200':
        description: The verdict.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/CertificateCheck' }
            examples: { example: { $ref: '../examples/ledger.yaml#/CertificateCheck' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      default: { $ref: '../responses.yaml#/Failure' }

chainStatus:
  get:
    operationId: getChainStatus
    tags: [operator]
    x-sdk-method: getChainStatus
    summary: See how records are reaching the chain
    responses:
      '200':
        description: The present state.
        content:
          application/json:
            schema: { $ref: '../schemas/ledger.yaml#/ChainStatus' }
            examples: { example: { $ref: '../examples/ledger.yaml#/ChainStatus' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
