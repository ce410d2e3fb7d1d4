Filename:
  type: string
  minLength: 1
  maxLength: 255
  example: harbour-at-dusk.png

UploadPath:
  type: string
  description: The opaque reference that `POST /files/upload` issued to this account.
  minLength: 1
  maxLength: 128

FileUpload:
  type: object
  required: [file]
  properties:
    file: { type: string, format: binary }
    filename:
      type: string
      minLength: 1
      maxLength: 255
      description: Overrides the part's own name, in which browsers escape quotes ambiguously.

UploadedFile:
  type: object
  required: [path, filename, byteSize, sha256]
  properties:
    path: { $ref: '#/UploadPath' }
    filename: { $ref: '#/Filename' }
    byteSize: { type: integer, format: int64 }
    sha256: { $ref: 'common.yaml#/Sha256' }

PreviewSize:
  type: string
  description: Fits inside 200, 400 or 650 pixels.
  enum: [sm, md, lg]
