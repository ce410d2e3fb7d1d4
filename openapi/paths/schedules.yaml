schedule:
  patch:
    operationId: changeLicenseSchedule
    tags: [licenses]
    x-sdk-method: changeSchedule
    summary: Change the schedule
    description: >-
      Either party may, until contract approval; after it, propose an amendment. The licensor's change waits for the
      licensee to accept it. A licensee's change that names the current `revision` also accepts what the licensor had
      changed in the schedule.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/schedules.yaml#/ScheduleChanges' }
          examples: { example: { $ref: '../examples/licenses.yaml#/ScheduleChanges' } }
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

acceptance:
  post:
    operationId: acceptLicenseSchedule
    tags: [licenses]
    x-sdk-method: acceptSchedule
    summary: Accept the licensor's schedule and contract
    description: >-
      The licensee agrees to what `awaitingLicensee` lists. Until then the contract cannot be approved.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/schedules.yaml#/ScheduleAcceptance' }
          examples: { example: { $ref: '../examples/licenses.yaml#/ScheduleAcceptance' } }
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

extension:
  post:
    operationId: extendLicense
    tags: [licenses]
    x-sdk-method: extend
    summary: Give more time before contract approval
    description: >-
      For the licensor. Once the term runs, a longer one is an amendment.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/schedules.yaml#/LicenseExtension' }
          examples: { example: { $ref: '../examples/licenses.yaml#/LicenseExtension' } }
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
