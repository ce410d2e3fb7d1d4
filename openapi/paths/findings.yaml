findings:
  get:
    operationId: listFindings
    tags: [findings]
    x-sdk-method: list
    summary: List the account's findings
    parameters:
      - $ref: '../parameters.yaml#/findingSearch'
      - $ref: '../parameters.yaml#/findingStatus'
      - $ref: '../parameters.yaml#/findingIsAuthorized'
      - {
          name: sortField,
          in: query,
          description: The latest or largest first. `firstSeenAt` by default.,
          schema: { type: string, enum: [firstSeenAt, lastSeenAt, impressions] },
        }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of findings.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/FindingList' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/FindingList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createFinding
    tags: [findings]
    x-sdk-method: create
    summary: Record a finding
    description: >-
      If a finding already names one of these assets at this address, that one is brought up to date instead.
      An account holds up to 50,000.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/findings.yaml#/NewFinding' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewFinding' } }
    responses:
      '200':
        description: The finding, new or known.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/Finding' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Finding' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

summary:
  get:
    operationId: getFindingSummary
    tags: [findings]
    x-sdk-method: getSummary
    summary: Count the findings
    parameters:
      - $ref: '../parameters.yaml#/findingSearch'
      - $ref: '../parameters.yaml#/findingStatus'
    responses:
      '200':
        description: The totals.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/FindingSummary' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/FindingSummary' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

csv:
  get:
    operationId: getFindingsCsvLink
    tags: [findings]
    x-sdk-method: getCsvLink
    summary: Get a link to the findings as CSV
    description: >-
      The file can be imported again.
    parameters:
      - $ref: '../parameters.yaml#/findingSearch'
      - $ref: '../parameters.yaml#/findingStatus'
      - $ref: '../parameters.yaml#/findingIsAuthorized'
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
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

finding:
  get:
    operationId: getFinding
    tags: [findings]
    x-sdk-method: get
    summary: Get a finding
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/Finding' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Finding' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  patch:
    operationId: updateFinding
    tags: [findings]
    x-sdk-method: update
    summary: Change a finding
    description: >-
      It gets 409 if another finding names one of its assets at its address.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/findings.yaml#/FindingChanges' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/FindingChanges' } }
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/Finding' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Finding' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: deleteFinding
    tags: [findings]
    x-sdk-method: delete
    summary: Delete a finding and its evidence
    description: >-
      A later scan or watch can find the copy again. Dismiss a finding to keep it away. One that has a takedown
      notice cannot be deleted.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: The finding is deleted.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

dismiss:
  post:
    operationId: dismissFinding
    tags: [findings]
    x-sdk-method: dismiss
    summary: Dismiss a finding
    description: >-
      It stays dismissed when it is seen again.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/Finding' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Finding' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

reopen:
  post:
    operationId: reopenFinding
    tags: [findings]
    x-sdk-method: reopen
    summary: Reopen a dismissed finding
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/Finding' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Finding' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

override:
  put:
    operationId: overrideFinding
    tags: [findings]
    x-sdk-method: override
    summary: Override a finding's verdict
    description: >-
      It holds whatever becomes of the licenses, until it is cleared or the address changes.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/findings.yaml#/FindingOverrideInput' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/FindingOverrideInput' } }
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/Finding' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Finding' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: clearFindingOverride
    tags: [findings]
    x-sdk-method: clearOverride
    summary: Let the licenses decide again
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema: { $ref: '../schemas/findings.yaml#/Finding' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/Finding' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

evidence:
  get:
    operationId: getFindingEvidenceLink
    tags: [findings]
    x-sdk-method: getEvidenceLink
    summary: Get a link to a finding's evidence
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

preview:
  get:
    operationId: getFindingPreview
    tags: [findings]
    summary: Follow a `contentPreview` link
    security: []
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: signature, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/LinkSignature' } }
    responses:
      '200':
        description: The preview.
        content:
          image/webp:
            schema: { type: string, format: binary }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
