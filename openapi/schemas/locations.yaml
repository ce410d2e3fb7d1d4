LocationStatus:
  type: string
  enum: [Proposed, Accepted, Declined, Withdrawn]

LocationAction:
  type: string
  enum: [accept, decline, withdraw]

LicenseLocation:
  type: object
  description: A place where the licensee publishes. It covers the page at `url` and every page below it.
  required: [id, licenseId, url, status, note, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    licenseId: { $ref: 'common.yaml#/Id' }
    url: { type: string, description: In its normal form. }
    status: { $ref: '#/LocationStatus' }
    note: { type: string, description: Given when it was declared. }
    comment: { type: string, description: Given with the latest answer or withdrawal. }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    acceptedAt: { $ref: 'common.yaml#/Timestamp' }
    endedAt: { $ref: 'common.yaml#/Timestamp' }
    endedBy: { $ref: 'licenses.yaml#/Party' }
    allowedActions: { type: array, items: { $ref: '#/LocationAction' } }

LicenseLocationList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/LicenseLocation' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

NewLocation:
  type: object
  additionalProperties: false
  required: [url]
  properties:
    url:
      type: string
      description: A site, or a channel, path or page on one. The scheme may be left out.
      minLength: 1
      maxLength: 2100
      example: youtube.com/@kitefield
    note: { $ref: 'licenses.yaml#/CommentText' }

LocationAnswer:
  type: object
  additionalProperties: false
  properties:
    comment: { $ref: 'licenses.yaml#/CommentText' }
