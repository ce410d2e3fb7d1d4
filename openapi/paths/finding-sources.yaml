scan:
  post:
    operationId: scanForFindings
    tags: [findings]
    x-sdk-method: scan
    x-long-running: true
    summary: Search an address or a file for the account's assets, and record the copies
    description: Each copy with the verdict `match` becomes a finding, or brings a known one up to date.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/finding-sources.yaml#/NewFindingScan' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewFindingScan' } }
    responses:
      '200':
        description: What was found.
        content:
          application/json:
            schema: { $ref: '../schemas/finding-sources.yaml#/FindingScan' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/FindingScan' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      '422':
        description: The address gave nothing to compare, or not all of it. `code` says why.
        content:
          application/problem+json:
            schema: { $ref: '../schemas/common.yaml#/Problem' }
            examples: { example: { $ref: '../examples/problems.yaml#/Problem' } }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

import:
  post:
    operationId: importFindings
    tags: [findings]
    x-sdk-method: import
    summary: Import findings from a spreadsheet
    description: A row for a known copy brings its finding up to date, so a second import changes nothing.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody: &importRequest
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/finding-sources.yaml#/NewFindingImport' }
          examples: { example: { $ref: '../examples/monitoring.yaml#/NewFindingImport' } }
    responses: &importResponses
      '200':
        description: What was read, and what it changes.
        content:
          application/json:
            schema: { $ref: '../schemas/finding-sources.yaml#/FindingImport' }
            examples: { example: { $ref: '../examples/monitoring.yaml#/FindingImport' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

preview:
  post:
    operationId: previewFindingImport
    tags: [findings]
    x-sdk-method: previewImport
    summary: See what importing a spreadsheet would change
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody: *importRequest
    responses: *importResponses
