scheduleA:
  get:
    operationId: getScheduleALink
    tags: [licenses]
    x-sdk-method: scheduleALink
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
    responses:
      '201':
        description: The contract.
        content:
          application/json:
            schema: { $ref: '../schemas/licenses.yaml#/Contract' }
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
    x-sdk-method: odrl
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
    x-sdk-method: odrlLink
    summary: Get a link to the ODRL agreement as a file
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: A signed link.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/SignedLink' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
