OfferStatus:
  type: string
  description: It is `Accepted` once one of its assets is on a license of the recipient. Only an Open one expires.
  enum: [Open, Accepted, Declined, Withdrawn, Expired]

OfferAction:
  type: string
  description: '`license` adds its assets to a license, in the ordinary way.'
  enum: [license, decline, withdraw]

NewOffer:
  type: object
  additionalProperties: false
  required: [assetIds]
  properties:
    assetIds: { type: array, minItems: 1, maxItems: 100, items: { $ref: 'common.yaml#/Id' } }
    recipient:
      type: string
      description: The username or the id of a user or an organization. Leave it out for a single-use link.
      minLength: 1
      maxLength: 64
    message: { $ref: 'licenses.yaml#/CommentText' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
    terms: { $ref: 'schedules.yaml#/LicenseTermsInput' }

Offer:
  type: object
  required: [id, status, owner, byLink, message, assetCount, assetIds, licenses, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    status: { $ref: '#/OfferStatus' }
    owner: { $ref: 'accounts.yaml#/Account' }
    recipient: { $ref: 'accounts.yaml#/Account' }
    byLink: { type: boolean, description: It has no recipient until its link is claimed. }
    link:
      {
        type: string,
        description: 'The single-use link, with its secret in `token`. It is given only once, on creation.',
      }
    message: { type: string }
    terms: { $ref: 'schedules.yaml#/LicenseTermsInput' }
    location:
      type: string
      description: Where a copy was found. It becomes a Proposed location of each license that takes the offer up.
    assetCount: { type: integer, description: How many assets were offered. }
    assetIds: { type: array, description: Those that the caller can open now., items: { $ref: 'common.yaml#/Id' } }
    firstAsset: { $ref: 'assets.yaml#/Asset' }
    licenses:
      type: array
      description: The licenses that took it up.
      items:
        type: object
        required: [id, projectName]
        properties:
          id: { $ref: 'common.yaml#/Id' }
          projectName: { type: string }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
    endedAt: { $ref: 'common.yaml#/Timestamp' }
    endComment: { type: string, description: What was said when it was declined or withdrawn. }
    allowedActions: { type: array, items: { $ref: '#/OfferAction' } }

OfferList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Offer' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

OfferToken:
  type: object
  additionalProperties: false
  required: [token]
  properties:
    token: { type: string, description: The `token` parameter of the link., maxLength: 200 }

OfferLinkAction:
  type: string
  enum: [claim]

OfferLink:
  type: object
  required: [owner, message, assetCount, allowedActions]
  properties:
    owner: { $ref: 'accounts.yaml#/Account' }
    message: { type: string }
    location: { type: string, description: As in the offer. }
    assetCount: { type: integer }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
    offerId: { type: string, description: Set if the caller made the offer or has claimed it. }
    allowedActions: { type: array, items: { $ref: '#/OfferLinkAction' } }

OfferEnding:
  type: object
  additionalProperties: false
  properties:
    comment: { $ref: 'licenses.yaml#/CommentText' }
