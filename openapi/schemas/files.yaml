Filename:
  type: string
  minLength: 1
  maxLength: 255
  example: harbour-at-dusk.png

UploadPath:
  type: string
  description: The opaque reference that an upload issued to this account.
  minLength: 1
  maxLength: 128
  example: uploads/OmZPzdN5HSF6Zr8f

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

ResumableUpload:
  type: object
  required: [id, url, status, filename, byteSize, receivedBytes, expiresAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    url: { type: string, description: Where a tus client sends the bytes. }
    status:
      type: string
      description: '`Receiving` until it is asked to finish, then `Joining` while the server puts the file together.'
      enum: [Receiving, Joining, Finished]
    filename: { $ref: '#/Filename' }
    byteSize: { type: integer, format: int64 }
    receivedBytes: { type: integer, format: int64, description: The offset to go on from. }
    expiresAt: { type: string, format: date-time, description: A day after its last bytes arrived. }
    file: { $ref: '#/UploadedFile' }

StorageUsage:
  type: object
  required: [storedBytes, uploadingBytes, limitBytes]
  properties:
    storedBytes:
      type: integer
      format: int64
      description: The account's original files, of every version, with its contracts and unused uploads.
    uploadingBytes: { type: integer, format: int64, description: The full size of its unfinished uploads. }
    limitBytes: { type: integer, format: int64, description: The most that the two may add up to. }

PreviewSize:
  type: string
  description: Fits inside 200, 400 or 650 pixels.
  enum: [sm, md, lg]
