upload:
  post:
    operationId: uploadFile
    tags: [files]
    x-sdk-method: upload
    summary: Upload a file
    description: >-
      Put the `path` that it answers into an asset or a contract. An upload that is not used within 24 hours is deleted.
      A file over a limit gets 413, with the code `too-large` or `storage-limit`. Send large files to `/files/uploads`.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        multipart/form-data:
          schema: { $ref: '../schemas/files.yaml#/FileUpload' }
          examples: { example: { $ref: '../examples/assets.yaml#/FileUpload' } }
    responses:
      '201':
        description: The stored file.
        content:
          application/json:
            schema: { $ref: '../schemas/files.yaml#/UploadedFile' }
            examples: { example: { $ref: '../examples/assets.yaml#/UploadedFile' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

ownedMedia:
  get:
    operationId: getOwnedMediaLink
    tags: [files]
    x-sdk-method: getOwnedMediaLink
    summary: Get a link to a file of an asset that you own
    parameters:
      - $ref: '../parameters.yaml#/mediaId'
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

assetMedia:
  get:
    operationId: getAssetMediaLink
    tags: [files]
    x-sdk-method: getAssetMediaLink
    summary: Get a link to an asset's file
    description: >-
      For its owner, and for a licensee with `production` entitlement.
    parameters:
      - $ref: '../parameters.yaml#/assetId'
      - $ref: '../parameters.yaml#/mediaId'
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

licensedMedia:
  get:
    operationId: getLicensedMediaLink
    tags: [files]
    x-sdk-method: getLicensedMediaLink
    summary: Get a link to a licensed file
    description: >-
      Needs `evaluation` or `production` entitlement. An evaluation copy is the original file.
    parameters:
      - $ref: '../parameters.yaml#/licenseId'
      - $ref: '../parameters.yaml#/mediaId'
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

content:
  get:
    operationId: downloadFile
    tags: [files]
    summary: Follow a signed link
    description: >-
      Takes a Range header. The access behind the link is checked again, so a revocation stops it at once.
    security: []
    parameters:
      - { name: token, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/LinkSignature' } }
    responses:
      '200':
        description: The file, as an attachment.
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      '206':
        description: The requested range.
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '416': { $ref: '../responses.yaml#/RangeNotSatisfiable' }
      default: { $ref: '../responses.yaml#/Failure' }

preview:
  get:
    operationId: getPreview
    tags: [files]
    summary: Follow a preview link
    description: >-
      The link carries a signature unless the asset is Public.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/mediaId'
      - { name: size, in: path, required: true, schema: { $ref: '../schemas/files.yaml#/PreviewSize' } }
      - { name: signature, in: query, schema: { $ref: '../schemas/common.yaml#/LinkSignature' } }
      - {
          name: marked,
          in: query,
          description: Only tells browsers' caches apart. The asset decides what is served.,
          schema: { type: boolean },
        }
    responses:
      '200':
        description: The preview.
        content:
          image/webp:
            schema: { type: string, format: binary }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
