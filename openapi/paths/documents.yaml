scheduleA:
  get:
    operationId: getScheduleALink
    tags: [licenses]
    x-sdk-method: getScheduleALink
    summary: Get a link to the Schedule A, as a PDF
    description: >-
      It states the parties, the project, the schedule and the assets as they stand now.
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
  post:
    operationId: fileScheduleA
    tags: [licenses]
    x-sdk-method: fileScheduleA
    summary: File the Schedule A as the contract
    description: >-
      If the schedule or the assets change afterwards, the contract is marked `Outdated` and cannot be approved.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/documents.yaml#/ScheduleAFiling' }
          examples: { example: { $ref: '../examples/licenses.yaml#/ScheduleAFiling' } }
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
      default: { $ref: '../responses.yaml#/Failure' }

odrl:
  get:
    operationId: getLicenseOdrl
    tags: [licenses]
    x-sdk-method: getOdrl
    summary: Get a license as an ODRL 2.2 agreement
    description: >-
      A policy needs a rule, so a license with no Approved asset gets 409.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The agreement, in JSON-LD.
        content:
          application/json:
            schema: { $ref: '../schemas/documents.yaml#/OdrlAgreement' }
            examples: { example: { $ref: '../examples/licenses.yaml#/OdrlAgreement' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

odrlUrl:
  get:
    operationId: getLicenseOdrlLink
    tags: [licenses]
    x-sdk-method: getOdrlLink
    summary: Get a link to the ODRL agreement as a file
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
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

licensesCsv:
  get:
    operationId: getLicensesCsvLink
    tags: [licenses]
    x-sdk-method: getCsvLink
    summary: Get a link to your licenses as CSV
    description: >-
      It has what the list has with the same filters and sort, up to 10,000 rows.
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
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

projectsCsv:
  get:
    operationId: getProjectsCsvLink
    tags: [projects]
    x-sdk-method: getCsvLink
    summary: Get a link to your projects as CSV
    description: >-
      It has what the list has with the same filters, up to 10,000 rows.
    parameters:
      - {
          name: role,
          in: query,
          description: 'Which of the two lists. `Licensee` by default.',
          schema: { $ref: '../schemas/licenses.yaml#/Party' },
        }
      - $ref: '../parameters.yaml#/keywords'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/projectStatus'
      - $ref: '../parameters.yaml#/phase'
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
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }
