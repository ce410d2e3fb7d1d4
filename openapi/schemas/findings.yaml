FindingPlatform:
  type: string
  enum: [YOUTUBE, FACEBOOK, INSTAGRAM, TIKTOK, LINKEDIN, TWITTER, OTHER]

FindingSource:
  type: string
  description: How it was first recorded. `Manual` is by a person, and `Api` by an API key.
  enum: [Scan, Watch, Import, Manual, Api]

FindingStatus:
  type: string
  enum: [Open, Dismissed]

FindingRemedy:
  type: string
  description: '`Revoke` when the use is authorized, and `DMCA` when it is not.'
  enum: [Revoke, DMCA]

FindingAction:
  type: string
  enum: [edit, delete, dismiss, reopen, override, downloadEvidence, revoke, prepareTakedown, offerLicense]

FindingVerdictReason:
  type: string
  description: Later releases may add reasons.
  enum:
    - authorized
    - overridden
    - not-licensed
    - location-not-declared
    - location-not-accepted
    - location-withdrawn
    - license-tentative
    - license-revoked
    - license-cancelled
    - license-expired
    - asset-not-approved
    - asset-revoked
    - asset-suspended
    - asset-moved

FindingVerdict:
  type: object
  description: Worked out from the licenses as they stand at this moment.
  required: [reason, message]
  properties:
    reason: { $ref: '#/FindingVerdictReason' }
    message: { type: string, description: 'The reason, in a sentence.' }
    license:
      type: object
      description: The license whose licensee declared this place, if there is one.
      required: [id, status, projectId, projectName, licensee, location, authorizedUseCases]
      properties:
        id: { $ref: 'common.yaml#/Id' }
        status: { $ref: 'licenses.yaml#/LicenseStatus' }
        projectId: { $ref: 'common.yaml#/Id' }
        projectName: { type: string }
        licensee: { $ref: 'accounts.yaml#/Account' }
        location: { type: string, description: The declared address that covers the finding. }
        authorizedUseCases:
          type: array
          description: What it authorizes at this place now. Empty if it authorizes nothing.
          items: { type: string }

FindingOutline:
  type: array
  description: The corners of a polygon, in shares of the picture's width and height.
  items:
    type: object
    required: [x, y]
    properties:
      x: { type: number }
      y: { type: number }

FindingLikeness:
  type: object
  description: What content match found alike in the evidence and the asset.
  required: [mediaId, basis]
  properties:
    mediaId: { $ref: 'common.yaml#/Id' }
    basis: { $ref: 'match.yaml#/MatchBasis' }
    regions:
      type: object
      required: [inOriginal, inCopy]
      properties:
        inOriginal: { $ref: '#/FindingOutline' }
        inCopy: { $ref: '#/FindingOutline' }
    isMirrored: { type: boolean }
    originalStartSeconds: { type: number, format: double }
    copyStartSeconds: { type: number, format: double }
    durationSeconds: { type: number, format: double }

ConfidenceScore: { type: number, minimum: 0, maximum: 1, example: 0.97 }

FindingAsset:
  type: object
  required: [id, title, useCases, isAuthorized, action, verdict]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    title: { type: string }
    previewImageUrl: { type: string, description: Of the file that `likeness` names. Else of the asset. }
    useCases: { type: array, description: Those that the asset is offered for., items: { type: string } }
    confidenceScore: { $ref: '#/ConfidenceScore' }
    likeness: { $ref: '#/FindingLikeness' }
    isAuthorized: { type: boolean }
    action: { $ref: '#/FindingRemedy' }
    verdict: { $ref: '#/FindingVerdict' }

FindingEvidence:
  type: object
  description: The copy as it was first captured. It never changes.
  required: [filename, byteSize, sha256, capturedAt, isStored]
  properties:
    filename: { type: string }
    byteSize: { type: integer, format: int64 }
    sha256: { $ref: 'common.yaml#/Sha256' }
    mediaUrl: { type: string, description: Where the server fetched it. Absent for an upload. }
    capturedAt: { $ref: 'common.yaml#/Timestamp' }
    isStored: { type: boolean, description: 'False if the account had no room, so that only the hash was kept.' }

Finding:
  type: object
  description: A copy of the account's assets at one place. It is authorized when every one of its assets is.
  required:
    - id
    - title
    - platforms
    - status
    - source
    - impressions
    - firstSeenAt
    - lastSeenAt
    - isAuthorized
    - action
    - verdict
    - assets
    - takedowns
    - offers
    - createdAt
    - updatedAt
    - allowedActions
  properties:
    id: { $ref: 'common.yaml#/Id' }
    url: { type: string, description: Absent for a file that was scanned without one. }
    title: { type: string }
    platforms: { type: array, items: { $ref: '#/FindingPlatform' } }
    status: { $ref: '#/FindingStatus' }
    source: { $ref: '#/FindingSource' }
    impressions: { type: integer, format: int64, description: As entered or imported. 0 when unknown. }
    firstSeenAt: { $ref: 'common.yaml#/Timestamp' }
    lastSeenAt: { $ref: 'common.yaml#/Timestamp' }
    contentPreview: { type: string, description: A signed link to a WebP of the evidence. }
    evidence: { $ref: '#/FindingEvidence' }
    isAuthorized: { type: boolean }
    action: { $ref: '#/FindingRemedy' }
    verdict: { $ref: '#/FindingVerdict' }
    override:
      type: object
      required: [isAuthorized, note, createdBy, createdAt]
      properties:
        isAuthorized: { type: boolean }
        note: { type: string }
        createdBy: { $ref: 'accounts.yaml#/Account' }
        createdAt: { $ref: 'common.yaml#/Timestamp' }
    assets: { type: array, description: The best match first., items: { $ref: '#/FindingAsset' } }
    takedowns: { type: array, description: Newest first., items: { $ref: 'enforcement.yaml#/FindingTakedown' } }
    offers: { type: array, description: Newest first., items: { $ref: 'enforcement.yaml#/FindingOffer' } }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/FindingAction' } }

FindingList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Finding' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

FindingSummary:
  type: object
  required: [matches, assets, impressions, authorized, notAuthorized]
  properties:
    matches: { type: integer, description: How many findings. }
    assets: { type: integer, description: How many different assets they name. }
    impressions: { type: integer, format: int64 }
    authorized: { type: integer }
    notAuthorized: { type: integer }

FindingChanges:
  type: object
  additionalProperties: false
  properties: &fields
    url: { type: string, description: The page where the copy is. It is not fetched., minLength: 1, maxLength: 2100 }
    title: { type: string, description: By default the address., maxLength: 200 }
    platforms:
      type: array
      description: Taken from `url` if empty, or if left out with a new `url`.
      maxItems: 7
      items: { $ref: '#/FindingPlatform' }
    impressions: { type: integer, format: int64, minimum: 0, maximum: 100000000000 }
    firstSeenAt: { $ref: 'common.yaml#/Timestamp' }
    lastSeenAt: { $ref: 'common.yaml#/Timestamp' }
    assets:
      type: array
      description: The account's own.
      minItems: 1
      maxItems: 50
      items:
        type: object
        additionalProperties: false
        required: [id]
        properties:
          id: { $ref: 'common.yaml#/Id' }
          confidenceScore: { $ref: '#/ConfidenceScore' }
    evidencePath:
      type: string
      description: From `POST /files/upload`, such as a screenshot. A finding's evidence cannot be replaced.
      maxLength: 200

NewFinding:
  type: object
  additionalProperties: false
  required: [url, assets]
  properties: *fields

FindingOverrideInput:
  type: object
  additionalProperties: false
  required: [isAuthorized]
  properties:
    isAuthorized: { type: boolean }
    note: { type: string, description: 'Why, such as a deal made elsewhere.', maxLength: 500 }
