prepare:
  post:
    operationId: prepareDownload
    tags: [downloads]
    x-sdk-method: prepare
    summary: Start packing licensed assets into a ZIP
    description: >-
      It holds the licensed version of each asset's files, the credits and the terms. Every asset needs `evaluation`
      or `production` entitlement. A download holds up to 10,000 files and 50 GB, and is kept for 24 hours.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/downloads.yaml#/DownloadRequest' }
          examples: { example: { $ref: '../examples/assets.yaml#/DownloadRequest' } }
    responses:
      '201':
        description: The download, which is Pending.
        content:
          application/json:
            schema: { $ref: '../schemas/downloads.yaml#/PreparedDownload' }
            examples: { example: { $ref: '../examples/assets.yaml#/PreparedDownload' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

download:
  get:
    operationId: getPreparedDownload
    tags: [downloads]
    x-sdk-method: get
    summary: Get the progress of a download
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The download.
        content:
          application/json:
            schema: { $ref: '../schemas/downloads.yaml#/PreparedDownload' }
            examples: { example: { $ref: '../examples/assets.yaml#/PreparedDownload' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

link:
  get:
    operationId: getPreparedDownloadLink
    tags: [downloads]
    x-sdk-method: getLink
    summary: Get a link to a download that is Ready
    description: >-
      Entitlement to every asset in it is checked now, and again when the link is used. One that is not Ready gets
      409.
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
