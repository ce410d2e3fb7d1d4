AssetType:
  type: string
  enum: [Image, Audio, Video, Model, Character, Item, Dataset]

AssetStatus:
  type: string
  enum: [Pending, Published, Rejected]

Visibility:
  type: string
  enum: [Private, Public]

UseCase:
  type: string
  description: A name from `useCases` in `GET /configuration`.
  minLength: 1
  maxLength: 60
  example: Games

Exclusivity:
  type: string
  enum: [Non-exclusive, Exclusive]

CoverageCriteria:
  type: string
  enum: [None, All, Includes, Excludes]

Coverage:
  type: object
  description: A row of platforms or territories. `values` lists what is included or excluded; for territories, ISO 3166 codes.
  additionalProperties: false
  required: [name, criteria]
  properties:
    name: { type: string, minLength: 1, maxLength: 60, example: Gaming }
    criteria: { $ref: '#/CoverageCriteria' }
    values:
      type: array
      maxItems: 250
      items: { type: string, minLength: 1, maxLength: 60 }

RevenueShare:
  type: number
  description: The licensor's share of revenue, in percent, with up to two decimals.
  minimum: 0
  maximum: 100
  example: 15

AssetTerms:
  type: object
  required: [useCases, platforms, territories, revenue, exclusivity, credit, evaluationNeedsApproval]
  properties:
    useCases: { type: array, items: { $ref: '#/UseCase' } }
    platforms: { type: array, items: { $ref: '#/Coverage' } }
    territories: { type: array, items: { $ref: '#/Coverage' } }
    revenue: { $ref: '#/RevenueShare' }
    exclusivity: { $ref: '#/Exclusivity' }
    credit: { type: string, description: The credit that a licensee must give. Empty when none is required. }
    evaluationNeedsApproval:
      { type: boolean, description: The owner approves each request before the files can be downloaded. }
    tosId: { type: string, description: The owner's terms of service. Absent when the asset has none. }

AssetTermsInput:
  type: object
  description: A field that is left out keeps its value, or takes its default on a new asset.
  additionalProperties: false
  properties:
    useCases: { type: array, minItems: 1, maxItems: 50, items: { $ref: '#/UseCase' } }
    platforms: { type: array, maxItems: 20, items: { $ref: '#/Coverage' } }
    territories: { type: array, maxItems: 20, items: { $ref: '#/Coverage' } }
    revenue: { $ref: '#/RevenueShare' }
    exclusivity: { $ref: '#/Exclusivity' }
    credit: { type: string, maxLength: 300 }
    evaluationNeedsApproval: { type: boolean }
    tosId: { type: string, minLength: 1, maxLength: 64, description: 'Your terms of service, or `default` for none.' }

ExternalId:
  type: string
  description: The owner's own id for an asset, unique in its account. Case counts. Only the owner's side sees it.
  minLength: 1
  maxLength: 200
  example: ART-0042

PreviewAlignment:
  type: object
  description: Which part of the preview stays in view when it is cropped.
  additionalProperties: false
  required: [horizontal, vertical]
  properties:
    horizontal: { $ref: '#/HorizontalAlignment' }
    vertical: { $ref: '#/VerticalAlignment' }

HorizontalAlignment:
  type: string
  enum: [left, center, right]

VerticalAlignment:
  type: string
  enum: [top, center, bottom]

Previews:
  type: object
  description: >-
    Links to WebP derivatives that fit inside 200 (`sm`), 400 (`md`) and 650 (`lg`) pixels; `xxl` is the largest there is.
    They load without an Authorization header, and are absent until they are made.
  required: [alignment]
  properties:
    sm: { type: string }
    md: { type: string }
    lg: { type: string }
    xxl: { type: string }
    isBeingMarked: { type: boolean, description: The links are absent because the watermark is still being drawn. }
    alignment: { $ref: '#/PreviewAlignment' }

MediaType:
  type: string
  enum: [Source, Preview]

RejectionReason:
  type: string
  enum: [malware-scanning, file-type, unreadable]

Rejection:
  type: object
  required: [reason, message]
  properties:
    reason: { $ref: '#/RejectionReason' }
    message: { type: string }
    malware:
      type: string
      description: The name of what the scanner found. A file that it could not fully scan has none.

MediaStatus:
  type: string
  enum: [Pending, Saved, Rejected]

ScanResult:
  description: A file is served only once it is found clean, unless the server has no malware scanner.
  type: string
  enum: [clean, not-scanned]

Media:
  type: object
  required: [id, type, filename, status, byteSize, sha256, scan]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    type: { $ref: '#/MediaType' }
    filename: { $ref: 'files.yaml#/Filename' }
    status: { $ref: '#/MediaStatus' }
    waitingFor: { type: string, description: 'What holds up a Pending file, in words.' }
    failedStep: { $ref: '#/RejectionReason' }
    failure: { type: string, description: 'Why the file was rejected, in words.' }
    byteSize: { type: integer, format: int64 }
    sha256: { $ref: 'common.yaml#/Sha256' }
    contentType: { type: string, description: 'Found from the bytes, not from the name.' }
    width: { type: integer, description: 'Upright, in pixels.' }
    height: { type: integer }
    durationSeconds: { type: number, description: Of audio or video. }
    clipUrl:
      type: string
      description: The first 30 seconds of audio or 10 of video, as MP4. It loads as a preview does, and takes a Range header.
    previewNote: { type: string, description: Why audio or video has no preview. }
    entryCount: { type: integer, description: The number of files in an archive. }
    scan: { $ref: '#/ScanResult' }

AssetAction:
  type: string
  description: '`license` adds it to a project; `download` is for its owner and for licensees in production.'
  enum:
    [
      edit,
      setVisibility,
      archive,
      restore,
      suspend,
      listVersions,
      listRecords,
      download,
      license,
      like,
      listLicenses,
      hold,
      offer,
    ]

Asset:
  type: object
  required:
    [
      id,
      type,
      title,
      description,
      status,
      visibility,
      labels,
      owner,
      likes,
      liked,
      version,
      revision,
      previews,
      watermark,
      media,
      terms,
      createdAt,
      updatedAt,
      allowedActions,
    ]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    externalId: { $ref: '#/ExternalId' }
    type: { $ref: '#/AssetType' }
    title: { type: string, example: Harbour at Dusk }
    description: { type: string }
    status: { $ref: '#/AssetStatus' }
    waitingFor: { type: string, description: 'What a Pending asset waits for, in words.' }
    rejection: { $ref: '#/Rejection' }
    visibility: { $ref: '#/Visibility' }
    labels: { type: array, items: { type: string } }
    owner: { $ref: 'accounts.yaml#/Account' }
    property: { $ref: 'properties.yaml#/AssetProperty' }
    likes: { type: integer, description: How many people like it. }
    liked: { type: boolean, description: Whether you like it. Always false for an API key. }
    version: { type: integer, description: Rises when the media of a Published asset change. }
    revision: { type: integer, description: Rises with every edit. }
    previewImageUrl: { type: string }
    previewImage:
      type: object
      required: [url]
      properties:
        url: { type: string }
    previews: { $ref: '#/Previews' }
    watermark: { type: boolean, description: Whether its previews carry a watermark. }
    media: { type: array, items: { $ref: '#/Media' } }
    terms: { $ref: '#/AssetTerms' }
    blockchain: { $ref: 'ledger.yaml#/Blockchain' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    publishedAt: { $ref: 'common.yaml#/Timestamp' }
    archivedAt: { $ref: 'common.yaml#/Timestamp' }
    suspension:
      type: object
      description: Set while the operator has suspended it. Only its owner is told the reason.
      required: [suspendedAt]
      properties:
        suspendedAt: { $ref: 'common.yaml#/Timestamp' }
        reason: { type: string }
    parentAssetId: { type: string, description: 'What it derives from, if the caller owns it or may see that.' }
    allowedActions: { type: array, items: { $ref: '#/AssetAction' } }

AssetList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Asset' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

NewMedia:
  type: object
  additionalProperties: false
  required: [path]
  properties:
    type: { $ref: '#/MediaType' }
    path: { $ref: 'files.yaml#/UploadPath' }
    filename: { $ref: 'files.yaml#/Filename' }

PropertyChoice:
  type: string
  nullable: true
  maxLength: 64
  description: A property of the same owner, or null for none.

AssetInput:
  type: object
  description: >-
    A new asset needs `type`, `title`, `newMedia` and `terms.useCases`. On an existing one, a field that is left out
    keeps its value.
  additionalProperties: false
  properties:
    id: { type: string, pattern: '^[A-Za-z0-9_-]{8,64}$', maxLength: 64 }
    revision: { type: integer, minimum: 1, description: The revision that was edited. A stale one gets 409. }
    externalId:
      type: string
      nullable: true
      maxLength: 200
      description: Your own id for it. One that another of your assets has gets 409. Null or blank clears it.
    refuseDuplicate:
      type: boolean
      description: >-
        Answers 409 instead of creating the asset, if one of yours of this type and without an external id has exactly
        these source files. Two uploaders can then never both create it.
    type: { $ref: '#/AssetType' }
    title: { type: string, minLength: 3, maxLength: 200 }
    description: { type: string, maxLength: 300 }
    labels:
      {
        type: array,
        maxItems: 50,
        items: { type: string, maxLength: 100, description: At most 20 characters once trimmed. },
      }
    visibility: { $ref: '#/Visibility' }
    newMedia: { type: array, maxItems: 100, items: { $ref: '#/NewMedia' } }
    deleteMedia: { type: array, maxItems: 100, items: { $ref: 'common.yaml#/Id' } }
    previews:
      type: object
      description: The server makes the previews, so of these only `alignment` is read, and `previewAlignment` wins over it.
      properties:
        alignment: { $ref: '#/PreviewAlignment' }
    previewAlignment: { $ref: '#/PreviewAlignment' }
    watermark: { type: boolean, description: Draws a watermark on its previews. The files themselves are not changed. }
    propertyId: { $ref: '#/PropertyChoice' }
    parentAssetId:
      type: string
      nullable: true
      maxLength: 64
      description: The asset that it derives from, or null. A child of another owner's needs approval to be Public.
    terms: { $ref: '#/AssetTermsInput' }
  example:
    type: Image
    title: Harbour at Dusk
    newMedia: [{ path: uploads/k3Zp8QwN1xRb7TfA }]
    terms: { useCases: [Games], revenue: 20 }

VisibilityInput:
  type: object
  additionalProperties: false
  required: [visibility]
  properties:
    visibility: { $ref: '#/Visibility' }

AssetLookup:
  type: object
  additionalProperties: false
  minProperties: 1
  properties:
    ids: { type: array, maxItems: 1000, items: { $ref: 'common.yaml#/Id' } }
    externalIds: { type: array, maxItems: 1000, items: { $ref: '#/ExternalId' } }
    sha256:
      type: array
      description: Of source files. Each finds up to five assets, first those without an external id, then the oldest.
      maxItems: 1000
      items: { $ref: 'common.yaml#/Sha256' }
