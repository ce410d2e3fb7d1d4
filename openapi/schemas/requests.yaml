RequestDescription:
  type: string
  description: What the asset is wanted for. It is the project's description.
  minLength: 3
  maxLength: 300
  example: The guide in a puzzle game.

AgreedAt:
  type: string
  format: date-time
  maxLength: 40
  description: Ignored. The server's time is the time of acceptance.

NewLicenseRequest:
  type: object
  additionalProperties: false
  required: [assets, useCase, description, licenseeAgreedToTac]
  properties:
    assets:
      type: array
      description: One asset. Add more with `licenses.addAsset`.
      minItems: 1
      maxItems: 1
      items:
        type: object
        additionalProperties: false
        required: [id]
        properties:
          id: { $ref: 'common.yaml#/Id' }
          version: { type: integer, minimum: 1, description: 'The version that the person saw. An older one gets 409.' }
    useCase: { $ref: 'assets.yaml#/UseCase' }
    description: { $ref: '#/RequestDescription' }
    name:
      type: string
      description: The new project's name. By default, the asset's title and the use case.
      minLength: 3
      maxLength: 50
    licenseeAgreedToTac:
      type: boolean
      description: Accepts the asset's own terms of service, or else the default terms. It must be true.
    licenseeAgreedToTacAt: { $ref: '#/AgreedAt' }
    termsOfService:
      type: object
      description: The terms that the person read. If the asset has others by now, the answer is 409.
      additionalProperties: false
      required: [id, revision]
      properties:
        id: { $ref: 'common.yaml#/Id' }
        revision: { type: integer, minimum: 1 }

LicenseRequestChanges:
  type: object
  description: A field that is left out stays as it is.
  additionalProperties: false
  required: [id]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    description: { $ref: '#/RequestDescription' }
    useCase: { $ref: 'assets.yaml#/UseCase' }
    terms: { $ref: 'schedules.yaml#/LicenseTermsInput' }
    licenseeAgreedToTac:
      { type: boolean, description: True accepts the default terms on a license that has accepted none. }
    licenseeAgreedToTacAt: { $ref: '#/AgreedAt' }
    revision: { $ref: 'licenses.yaml#/SeenRevision' }

DescriptionChange:
  type: object
  additionalProperties: false
  required: [description]
  properties:
    description: { $ref: '#/RequestDescription' }

MilestoneChanges:
  type: object
  additionalProperties: false
  required: [milestone]
  properties:
    milestone:
      type: object
      description: >-
        The licensee sends a `submission`. The licensor sends the status `Settled` and a `settledStatus`. The other
        fields of a `Milestone` are the server's, and are ignored.
      properties:
        status: { $ref: 'milestones.yaml#/MilestoneState' }
        submission:
          type: object
          additionalProperties: false
          required: [link]
          properties:
            link:
              type: string
              description: An http or https address. One without a scheme gets `http://`.
              minLength: 1
              maxLength: 2000
              example: https://example.com/prototype
            details: { type: string, maxLength: 300 }
        settledStatus: { $ref: 'licenses.yaml#/ReviewOutcome' }
        comment: { $ref: 'licenses.yaml#/CommentText' }
    revision: { $ref: 'licenses.yaml#/SeenRevision' }

DocumentType:
  type: string
  enum: [ScheduleA]

SuppliedDocumentId:
  type: string
  description: The contract's number in your own records.
  maxLength: 100

DocumentMove:
  type: object
  additionalProperties: false
  required: [sourcePath]
  properties:
    sourcePath: { $ref: 'files.yaml#/UploadPath' }
    destinationPath: { $ref: '#/DestinationPath' }

DestinationPath:
  type: string
  description: Ignored. The server decides where a file is kept.
  maxLength: 1024

DocumentRegistration:
  type: object
  additionalProperties: false
  required: [sourcePath]
  properties:
    sourcePath: { $ref: 'files.yaml#/UploadPath' }
    destinationPath: { $ref: '#/DestinationPath' }
    licenseeSuppliedDocumentId: { $ref: '#/SuppliedDocumentId' }

DocumentUpload:
  type: object
  description: Name the uploaded file in `moveFileOpts.sourcePath`, or in `upload.storageSpecs.originalStorageFullPath`.
  additionalProperties: false
  properties:
    upload:
      type: object
      description: The other fields of an `UploadedDocument` are the server's, and are ignored.
      properties:
        documentType: { $ref: '#/DocumentType' }
        licenseeSuppliedDocumentId: { $ref: '#/SuppliedDocumentId' }
        storageSpecs:
          type: object
          properties:
            originalStorageFullPath: { $ref: 'files.yaml#/UploadPath' }
    moveFileOpts: { $ref: '#/DocumentMove' }

UploadedDocument:
  type: object
  description: One of the license's `contracts`.
  required: [documentType, storageSpecs, uploadedAt, uploadedBy]
  properties:
    documentType: { $ref: '#/DocumentType' }
    storageSpecs:
      type: object
      description: A file is never moved, so both paths are the reference of its upload.
      required:
        - extension
        - generatedDocumentId
        - generatedFileName
        - originalFileName
        - originalStorageFullPath
        - generatedStorageFullPath
      properties:
        extension: { type: string }
        generatedDocumentId: { type: string, description: The contract's id. }
        generatedFileName: { type: string }
        originalFileName: { $ref: 'files.yaml#/Filename' }
        originalStorageFullPath: { $ref: 'files.yaml#/UploadPath' }
        generatedStorageFullPath: { $ref: 'files.yaml#/UploadPath' }
    uploadedAt: { $ref: 'common.yaml#/Timestamp' }
    uploadedBy: { $ref: 'accounts.yaml#/Account' }
    licenseeSuppliedDocumentId: { $ref: '#/SuppliedDocumentId' }

UploadedDocumentList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/UploadedDocument' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

LicenseRequest:
  description: A license, with its documents and its latest events.
  allOf:
    - $ref: 'licenses.yaml#/License'
    - type: object
      required: [uploads, events]
      properties:
        uploads:
          type: object
          description: By contract id.
          additionalProperties: { $ref: '#/UploadedDocument' }
        events:
          type: array
          description: The newest 100, oldest first.
          items: { $ref: 'licenses.yaml#/LicenseEvent' }

RequestInitPage:
  type: object
  description: '`organization` is there when the caller acts as one, and `license` when a live one holds the asset.'
  required: [user, asset]
  properties:
    user: { $ref: 'accounts.yaml#/Account' }
    organization: { $ref: 'accounts.yaml#/Account' }
    asset: { $ref: 'assets.yaml#/Asset' }
    license: { $ref: '#/LicenseRequest' }

RequestEditPage:
  type: object
  description: '`asset` is absent once the caller may no longer see it. The license keeps it as it was accepted.'
  required: [user, license]
  properties:
    user: { $ref: 'accounts.yaml#/Account' }
    organization: { $ref: 'accounts.yaml#/Account' }
    asset: { $ref: 'assets.yaml#/Asset' }
    license: { $ref: '#/LicenseRequest' }
