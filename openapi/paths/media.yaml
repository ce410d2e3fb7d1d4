clip:
  get:
    operationId: getClip
    tags: [files]
    summary: Follow a clip link
    description: >-
      The link carries a signature unless the asset is Public. Takes a Range header.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/mediaId'
      - { name: signature, in: query, schema: { $ref: '../schemas/common.yaml#/LinkSignature' } }
      - {
          name: marked,
          in: query,
          description: Only tells browsers' caches apart. The asset decides what is served.,
          schema: { type: boolean },
        }
    responses:
      '200':
        description: The clip.
        content:
          video/mp4:
            schema: { type: string, format: binary }
          audio/mp4:
            schema: { type: string, format: binary }
      '206':
        description: The requested range.
        content:
          video/mp4:
            schema: { type: string, format: binary }
          audio/mp4:
            schema: { type: string, format: binary }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '416': { $ref: '../responses.yaml#/RangeNotSatisfiable' }
      default: { $ref: '../responses.yaml#/Failure' }

metadata:
  get:
    operationId: getEmbeddedMetadata
    tags: [files]
    x-sdk-method: getEmbeddedMetadata
    summary: Read the captions in an uploaded picture
    description: >-
      Its title, description, keywords and credit, from XMP or IPTC. The file is scanned first, so this answers 503 while the scanner is away.
    parameters:
      - {
          name: path,
          in: query,
          allowReserved: true,
          required: true,
          schema: { $ref: '../schemas/files.yaml#/UploadPath' },
        }
    responses:
      '200':
        description: What was found.
        content:
          application/json:
            schema: { $ref: '../schemas/media.yaml#/EmbeddedMetadata' }
            examples: { example: { $ref: '../examples/assets.yaml#/EmbeddedMetadata' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

entries:
  get:
    operationId: listArchiveEntries
    tags: [files]
    x-sdk-method: listArchiveEntries
    summary: List the files in a ZIP
    description: >-
      For whoever may see the asset.
    parameters:
      - $ref: '../parameters.yaml#/assetId'
      - $ref: '../parameters.yaml#/mediaId'
    responses:
      '200':
        description: Their names and sizes.
        content:
          application/json:
            schema: { $ref: '../schemas/media.yaml#/ArchiveEntryList' }
            examples: { example: { $ref: '../examples/assets.yaml#/ArchiveEntryList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
