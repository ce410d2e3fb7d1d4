requests:
  post:
    operationId: createLicenseRequest
    tags: [requests]
    x-sdk-method: create
    summary: Request a license for one asset
    description: >-
      Creates a project and its license, accepts the terms and adds the asset: all of it or nothing. While that
      license is live, the same request answers it again and creates nothing. An API key also needs `projects:write`.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/requests.yaml#/NewLicenseRequest' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewLicenseRequest' } }
    responses:
      '201':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/LicenseRequest' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseRequest' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  patch:
    operationId: updateLicenseRequest
    tags: [requests]
    x-sdk-method: update
    summary: Change a request's description or schedule
    description: >-
      The use case is fixed while the license is live, and accepted terms stay accepted.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/requests.yaml#/LicenseRequestChanges' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LicenseRequestChanges' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/LicenseRequest' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseRequest' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

request:
  get:
    operationId: getLicenseRequest
    tags: [requests]
    x-sdk-method: get
    summary: Get a license with its documents and events
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/LicenseRequest' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseRequest' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

requestDescription:
  patch:
    operationId: setLicenseRequestDescription
    tags: [requests]
    x-sdk-method: setDescription
    summary: Change a request's description
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/requests.yaml#/DescriptionChange' }
          examples: { example: { $ref: '../examples/licenses.yaml#/DescriptionChange' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/LicenseRequest' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseRequest' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

milestone:
  patch:
    operationId: saveMilestone
    tags: [requests]
    x-sdk-method: saveMilestone
    summary: Submit, approve or deny a milestone
    description: >-
      A submission replaces the project's newest link of that type, and answers a denial. It may be made ahead of its
      phase. Settling a milestone is the review of its phase.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: milestoneId, in: path, required: true, schema: { $ref: '../schemas/milestones.yaml#/MilestoneId' } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/requests.yaml#/MilestoneChanges' }
          examples: { example: { $ref: '../examples/licenses.yaml#/MilestoneChanges' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/LicenseRequest' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseRequest' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

upload:
  get:
    operationId: listLicenseUploads
    tags: [requests]
    x-sdk-method: listUploads
    summary: List a license's documents
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The documents, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/UploadedDocumentList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/UploadedDocumentList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  patch:
    operationId: addLicenseUpload
    tags: [requests]
    x-sdk-method: addUpload
    summary: File a contract, and get the license
    description: >-
      As `licenses.addContract`, with the same checks. The contract is named after its file.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/requests.yaml#/DocumentUpload' }
          examples: { example: { $ref: '../examples/licenses.yaml#/DocumentUpload' } }
    responses:
      '200':
        description: The license.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/LicenseRequest' }
            examples: { example: { $ref: '../examples/licenses.yaml#/LicenseRequest' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: registerLicenseDocument
    tags: [requests]
    x-sdk-method: registerDocument
    summary: File a contract, and get a link to it
    description: >-
      As `licenses.addContract`, with the same checks. The contract is named after its file.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/requests.yaml#/DocumentRegistration' }
          examples: { example: { $ref: '../examples/licenses.yaml#/DocumentRegistration' } }
    responses:
      '201':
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
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

preview:
  get:
    operationId: getLicensePreviewLink
    tags: [requests]
    x-sdk-method: getPreviewLink
    summary: Get a link to a license's newest contract
    parameters:
      - $ref: '../parameters.yaml#/id'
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

initPage:
  get:
    operationId: getRequestInitPage
    tags: [requests]
    x-sdk-method: getInitPage
    summary: Load what is needed to request an asset
    description: >-
      An API key also needs `assets:read`.
    parameters:
      - { name: assetId, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '200':
        description: The caller, the asset, and the caller's newest live license for it.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/RequestInitPage' }
            examples: { example: { $ref: '../examples/licenses.yaml#/RequestInitPage' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

editPage:
  get:
    operationId: getRequestEditPage
    tags: [requests]
    x-sdk-method: getEditPage
    summary: Load a request with its asset
    description: >-
      For either party. An API key also needs `assets:read`.
    parameters:
      - { name: assetId, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - { name: licenseId, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '200':
        description: The caller, the asset and the license.
        content:
          application/json:
            schema: { $ref: '../schemas/requests.yaml#/RequestEditPage' }
            examples: { example: { $ref: '../examples/licenses.yaml#/RequestEditPage' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
