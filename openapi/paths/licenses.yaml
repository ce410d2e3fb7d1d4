licenses:
  post:
    operationId: createLicense
    tags: [licenses]
    x-sdk-method: create
    summary: Start a license between a project and an owner
    description: >-
      It starts empty, Tentative and in Prototype. Accept the terms, then add assets. A project has one live license at most with each licensor.
    parameters:
      - {
          name: project,
          in: query,
          required: true,
          description: 'A project of yours.',
          schema: { $ref: '../schemas/common.yaml#/Id' },
        }
      - {
          name: licensor,
          in: query,
          required: true,
          description: 'The account that owns the assets.',
          schema: { $ref: '../schemas/common.yaml#/Id' },
        }
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '201':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

search:
  post:
    operationId: searchLicenses
    tags: [licenses]
    x-sdk-method: search
    summary: Find licenses by project, licensor and status
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/licenses.yaml#/LicenseSearch' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LicenseSearch' } }
    responses:
      '200':
        description: A page of licenses, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/LicenseList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

party:
  get:
    operationId: listLicenses
    tags: [licenses]
    x-sdk-method: list
    summary: List your licenses as licensor or licensee
    parameters:
      - { name: party, in: path, required: true, schema: { $ref: '../schemas/licenses.yaml#/Party' } }
      - $ref: '../parameters.yaml#/licenseSearch'
      - $ref: '../parameters.yaml#/licenseStatus'
      - $ref: '../parameters.yaml#/displayStatus'
      - $ref: '../parameters.yaml#/phase'
      - $ref: '../parameters.yaml#/reviewState'
      - $ref: '../parameters.yaml#/heldAsset'
      - $ref: '../parameters.yaml#/licenseSortField'
      - $ref: '../parameters.yaml#/licenseSortOrder'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of licenses.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/LicenseList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

license:
  get:
    operationId: getLicense
    tags: [licenses]
    x-sdk-method: get
    summary: Get a license
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

termsOfUse:
  put:
    operationId: acceptLicenseTerms
    tags: [licenses]
    x-sdk-method: acceptTerms
    summary: Accept terms of use
    description: >-
      Records the revision, the person and the time. The id `default` accepts the default terms. Any other
      terms must be the licensor's own.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: termsId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - name: revision
        in: query
        description: The revision that the person read. If the terms have been revised since, the answer is 409.
        schema: { type: integer, minimum: 1 }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

asset:
  put:
    operationId: addLicenseAsset
    tags: [licenses]
    x-sdk-method: addAsset
    summary: Add an asset to a license
    description: >-
      Freezes the asset's terms, version and file hashes. In Prototype it is Approved at once, unless its terms ask for
      approval or this licensor has revoked a license or an asset of yours. In later phases it is Pending. After contract
      approval, approving it amends the license.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/assetId'
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: removeLicenseAsset
    tags: [licenses]
    x-sdk-method: removeAsset
    summary: Take an asset off a license
    description: >-
      After contract approval, taking an Approved asset off is an amendment.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/assetId'
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

assetReview:
  post:
    operationId: reviewLicenseAsset
    tags: [licenses]
    x-sdk-method: reviewAsset
    summary: Approve or deny a Pending asset
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/assetId'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/licenses.yaml#/AssetReviewInput' }
          examples: { example: { $ref: '../examples/licenses.yaml#/AssetReviewInput' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

assetRevocation:
  post:
    operationId: revokeLicenseAsset
    tags: [licenses]
    x-sdk-method: revokeAsset
    summary: Revoke one asset
    description: >-
      For the licensor, in any phase, and final. Revoking the last Approved or Pending asset revokes the license.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/assetId'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/licenses.yaml#/AssetRevocation' }
          examples: { example: { $ref: '../examples/licenses.yaml#/AssetRevocation' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

comments:
  post:
    operationId: commentOnLicense
    tags: [licenses]
    x-sdk-method: comment
    summary: Write to the other party
    description: >-
      The comment joins the license's events. It changes nothing, so the revision stays.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/licenses.yaml#/NewComment' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewComment' } }
    responses:
      '201':
        description: The comment, as an event.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/LicenseEvent' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseEvent' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

review:
  post:
    operationId: reviewLicense
    tags: [licenses]
    x-sdk-method: review
    summary: Approve or deny the current phase
    description: >-
      Approving Contract starts the term. Approving Development makes the license Active.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/licenses.yaml#/LicenseReviewInput' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LicenseReviewInput' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

contractUpload:
  post:
    operationId: addContract
    tags: [licenses]
    x-sdk-method: addContract
    summary: File a contract
    description: >-
      Either party files a PDF of up to 50 MB, until contract approval. The newest one is reviewed. It is scanned for
      malware first: while the scanner is away the answer is 503, and the same `path` can be sent again.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/licenses.yaml#/NewContract' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewContract' } }
    responses:
      '201':
        description: The contract.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/Contract' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Contract' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

contract:
  delete:
    operationId: removeContract
    tags: [licenses]
    x-sdk-method: removeContract
    summary: Withdraw a contract that you filed
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/contractId'
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

contractUrl:
  get:
    operationId: getContractLink
    tags: [licenses]
    x-sdk-method: getContractLink
    summary: Get a link to a contract
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/contractId'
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

status:
  patch:
    operationId: setLicenseStatus
    tags: [licenses]
    x-sdk-method: setStatus
    summary: Revoke or cancel a license
    description: >-
      Final. Downloads and entitlements stop at once.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/licenses.yaml#/LicenseStatusInput' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LicenseStatusInput' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/License' }
            examples: { example: { $ref: '../examples/licenses.yaml#/License' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

events:
  get:
    operationId: listLicenseEvents
    tags: [licenses]
    x-sdk-method: listEvents
    summary: List a license's history
    parameters:
      - $ref: '../parameters.yaml#/id'
      - name: sortOrder
        in: query
        description: '`asc`, which is oldest first, by default.'
        schema: { $ref: '../schemas/marketplace.yaml#/SortOrder' }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of events.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/LicenseEventList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseEventList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
