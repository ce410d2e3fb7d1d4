imports:
  get:
    operationId: listRevenueImports
    tags: [revenueImports]
    x-sdk-method: list
    summary: List a project's imports, newest first
    description: >-
      Only its creator sees them.
    parameters:
      - { name: projectId, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - { name: environment, in: query, schema: { $ref: '../schemas/trace.yaml#/TraceEnvironment' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of imports.
        content:
          application/json:
            schema: { $ref: '../schemas/revenue-imports.yaml#/RevenueImportList' }
            examples: { example: { $ref: '../examples/trace.yaml#/RevenueImportList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createRevenueImport
    tags: [revenueImports]
    x-sdk-method: create
    summary: Import revenue from a spreadsheet
    description: >-
      Stores all of its new rows or none, as `Launch` events by default. A file with a bad row gets 400, unless
      `skipRejected` is set. Rows that are already counted are left alone, so a file is safe to send again.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/revenue-imports.yaml#/NewRevenueImport' }
          examples: { example: { $ref: '../examples/trace.yaml#/NewRevenueImport' } }
    responses:
      '201':
        description: The import.
        content:
          application/json:
            schema: { $ref: '../schemas/revenue-imports.yaml#/RevenueImport' }
            examples: { example: { $ref: '../examples/trace.yaml#/RevenueImport' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

preview:
  post:
    operationId: previewRevenueImport
    tags: [revenueImports]
    x-sdk-method: preview
    summary: See how a spreadsheet would be imported
    description: >-
      It changes nothing.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/revenue-imports.yaml#/NewRevenueImport' }
          examples: { example: { $ref: '../examples/trace.yaml#/NewRevenueImport' } }
    responses:
      '200':
        description: What was read.
        content:
          application/json:
            schema: { $ref: '../schemas/revenue-imports.yaml#/ImportPreview' }
            examples: { example: { $ref: '../examples/trace.yaml#/ImportPreview' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

template:
  get:
    operationId: getRevenueTemplateLink
    tags: [revenueImports]
    x-sdk-method: getTemplateLink
    summary: Get a link to a CSV file to fill in
    description: >-
      It has the headings that need no mapping.
    responses:
      '200':
        description: A signed link.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/SignedLink' }
            examples: { example: { $ref: '../examples/assets.yaml#/SignedLink' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
