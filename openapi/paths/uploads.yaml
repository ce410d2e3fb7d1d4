uploads:
  options:
    operationId: describeUploads
    tags: [files]
    summary: Ask what the tus server can do
    security: []
    responses:
      '204':
        description: The version, the extensions and the largest file.
        headers:
          Tus-Version: { schema: { type: string } }
          Tus-Extension: { schema: { type: string } }
          Tus-Max-Size: { schema: { type: string } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createUpload
    tags: [files]
    summary: Start a resumable upload
    description: >-
      The endpoint for any tus 1.0.0 client. The whole size counts against the account's limit at once, so a file that
      does not fit is refused before it is sent. When all bytes have arrived, call `finish`.
    parameters:
      - { name: Tus-Resumable, in: header, schema: { type: string, maxLength: 16, example: 1.0.0 } }
      - name: Upload-Length
        in: header
        required: true
        description: The size of the file in bytes.
        schema: { type: string, pattern: '^\d{1,15}$', example: '210055' }
      - name: Upload-Metadata
        in: header
        required: true
        description: The word `filename`, a space, and the name in Base64.
        schema: { type: string, maxLength: 4096, example: filename aGFyYm91ci5wbmc= }
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '201':
        description: The upload, with no bytes yet.
        headers:
          Location: { schema: { type: string } }
          Upload-Expires: { schema: { type: string } }
        content:
          application/json:
            schema: { $ref: '../schemas/files.yaml#/ResumableUpload' }
            examples: { example: { $ref: '../examples/assets.yaml#/ResumableUpload' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '412': { $ref: '../responses.yaml#/UnsupportedVersion' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

upload:
  head:
    operationId: getUploadOffset
    tags: [files]
    summary: Ask where to resume an upload
    description: >-
      There is no GET, because these bytes have not been checked.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: Tus-Resumable, in: header, schema: { type: string, maxLength: 16, example: 1.0.0 } }
    responses:
      '200':
        description: How many bytes the server has.
        headers:
          Upload-Offset: { schema: { type: string } }
          Upload-Length: { schema: { type: string } }
          Upload-Metadata: { schema: { type: string } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '412': { $ref: '../responses.yaml#/UnsupportedVersion' }
      default: { $ref: '../responses.yaml#/Failure' }
  patch:
    operationId: appendToUpload
    tags: [files]
    summary: Send bytes of an upload
    description: >-
      If the connection is cut, the bytes that arrived are kept. An offset other than the server's gets 409.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: Tus-Resumable, in: header, schema: { type: string, maxLength: 16, example: 1.0.0 } }
      - name: Upload-Offset
        in: header
        required: true
        description: Where in the file these bytes start.
        schema: { type: string, pattern: '^\d{1,15}$', example: '0' }
    requestBody:
      required: true
      content:
        application/offset+octet-stream:
          schema: { type: string, format: binary }
    responses:
      '204':
        description: The bytes are stored.
        headers:
          Upload-Offset: { schema: { type: string } }
          Upload-Expires: { schema: { type: string } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '412': { $ref: '../responses.yaml#/UnsupportedVersion' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: cancelUpload
    tags: [files]
    x-sdk-method: cancelUpload
    summary: Cancel an unfinished upload
    description: >-
      Deletes its bytes and frees its room in the account.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: Tus-Resumable, in: header, schema: { type: string, maxLength: 16, example: 1.0.0 } }
    responses:
      '204':
        description: The upload is gone.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '412': { $ref: '../responses.yaml#/UnsupportedVersion' }
      default: { $ref: '../responses.yaml#/Failure' }

status:
  get:
    operationId: getUploadStatus
    tags: [files]
    x-sdk-method: getUploadStatus
    summary: Get the state of a resumable upload
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The upload.
        content:
          application/json:
            schema: { $ref: '../schemas/files.yaml#/ResumableUpload' }
            examples: { example: { $ref: '../examples/assets.yaml#/ResumableUpload' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

finish:
  post:
    operationId: finishUpload
    tags: [files]
    x-sdk-method: finishUpload
    summary: Finish a resumable upload
    description: >-
      Answers at once. Repeat it until `status` is `Finished`; `file` is then what `POST /files/upload` would have
      answered. After a 5xx the bytes are still there, and the next call tries again.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The upload, `Joining` or `Finished`.
        content:
          application/json:
            schema: { $ref: '../schemas/files.yaml#/ResumableUpload' }
            examples: { example: { $ref: '../examples/assets.yaml#/ResumableUpload' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

usage:
  get:
    operationId: getStorageUsage
    tags: [files]
    x-sdk-method: getUsage
    summary: Get the account's use of storage
    responses:
      '200':
        description: What counts against the account's limit.
        content:
          application/json:
            schema: { $ref: '../schemas/files.yaml#/StorageUsage' }
            examples: { example: { $ref: '../examples/assets.yaml#/StorageUsage' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
