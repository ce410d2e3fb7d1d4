AmendmentKind:
  type: string
  description: >-
    An `Amendment` changes a license whose term is running; one with a longer term renews it. A `Successor` is a new
    license in place of one that expired in the last 90 days, and starts in the phase that it had reached.
  enum: [Amendment, Successor]

AmendmentStatus:
  type: string
  description: A proposal has `Lapsed` when the deal that it would change has changed in another way, or its time is over.
  enum: [Proposed, Accepted, Declined, Withdrawn, Lapsed]

AmendmentAction:
  type: string
  enum: [accept, decline, withdraw]

GrantedAsset:
  type: object
  required: [assetId, assetVersion, title, scope, terms, termsOfService]
  properties:
    assetId: { $ref: 'common.yaml#/Id' }
    assetVersion: { type: integer }
    title: { type: string }
    scope: { $ref: 'schedules.yaml#/GrantScope' }
    terms: { $ref: 'assets.yaml#/AssetTerms' }
    termsOfService: { $ref: 'licenses.yaml#/AcceptedRevision' }

DealSummary:
  type: object
  description: What a license grants. A successor's term starts when it is accepted, so its `expiresAt` is absent.
  required: [terms, assets]
  properties:
    terms: { $ref: 'schedules.yaml#/LicenseTerms' }
    assets: { type: array, description: The Approved assets., items: { $ref: '#/GrantedAsset' } }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }

Amendment:
  type: object
  required: [id, licenseId, kind, status, party, proposedBy, comment, before, after, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    licenseId: { $ref: 'common.yaml#/Id' }
    kind: { $ref: '#/AmendmentKind' }
    status: { $ref: '#/AmendmentStatus' }
    party: { $ref: 'licenses.yaml#/Party' }
    proposedBy: { $ref: 'accounts.yaml#/Account' }
    comment: { type: string }
    before: { $ref: '#/DealSummary' }
    after: { $ref: '#/DealSummary' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    decidedBy: { $ref: 'accounts.yaml#/Account' }
    decidedAt: { $ref: 'common.yaml#/Timestamp' }
    decisionComment: { type: string }
    successorId: { $ref: 'common.yaml#/Id' }
    allowedActions: { type: array, items: { $ref: '#/AmendmentAction' } }

AmendmentPreview:
  type: object
  required: [before, after]
  properties:
    before: { $ref: '#/DealSummary' }
    after: { $ref: '#/DealSummary' }

AmendmentList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Amendment' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

NewAmendment:
  type: object
  description: Without `kind` it is an `Amendment`, which must change something. A `Successor` need not.
  additionalProperties: false
  properties:
    kind: { $ref: '#/AmendmentKind' }
    terms: { $ref: 'schedules.yaml#/LicenseTermsInput' }
    reset: { $ref: 'schedules.yaml#/ScheduleReset' }
    addAssetIds:
      type: array
      description: Each joins with its current version and terms. One that the license holds moves to its current version.
      maxItems: 100
      items: { $ref: 'common.yaml#/Id' }
    removeAssetIds: { type: array, maxItems: 100, items: { $ref: 'common.yaml#/Id' } }
    comment: { $ref: 'licenses.yaml#/CommentText' }
    revision: { $ref: 'licenses.yaml#/SeenRevision' }

AmendmentAnswer:
  type: object
  additionalProperties: false
  properties:
    comment: { $ref: 'licenses.yaml#/CommentText' }
