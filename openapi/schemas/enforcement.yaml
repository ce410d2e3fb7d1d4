RevocationScope:
  type: string
  description: '`Assets` takes the found assets off each license. `License` ends each license whole. `Assets` by default.'
  enum: [Assets, License]

FindingRevocation:
  type: object
  description: What a revocation ends. It has no licenses and clears no override if there is nothing to revoke.
  required: [licenses, clearsOverride, otherFindings, otherFindingCount]
  properties:
    licenses:
      type: array
      description: Every license that authorizes the assets at this place.
      items: { $ref: '#/RevokedLicense' }
    clearsOverride: { type: boolean, description: 'The owner had marked the finding Authorized, and that mark goes.' }
    otherFindings:
      type: array
      description: The newest 10 of the other Open findings that stop being authorized.
      items:
        type: object
        required: [id, title]
        properties:
          id: { $ref: 'common.yaml#/Id' }
          title: { type: string }
    otherFindingCount: { type: integer }

RevokedLicense:
  type: object
  required: [id, revision, projectName, licensee, endsLicense, revokedAssets, keptAssets, locations]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    revision: { type: integer, description: Before the revocation. }
    projectName: { type: string }
    licensee: { $ref: 'accounts.yaml#/Account' }
    endsLicense: { type: boolean, description: Revoking its last asset ends a license too. }
    revokedAssets: { type: array, items: { $ref: 'derivatives.yaml#/NamedAsset' } }
    keptAssets: { type: array, items: { $ref: 'derivatives.yaml#/NamedAsset' } }
    locations:
      type: array
      description: Its Accepted locations. The revoked assets are no longer authorized at any of them.
      items: { type: string }

NewFindingRevocation:
  type: object
  additionalProperties: false
  required: [licenses]
  properties:
    assetId: { $ref: 'common.yaml#/Id' }
    scope: { $ref: '#/RevocationScope' }
    reason: { $ref: 'licenses.yaml#/CommentText' }
    licenses:
      type: array
      description: As the preview gave them. If they have changed since, the answer is 409 `stale-revision`.
      maxItems: 1000
      items:
        type: object
        required: [id, revision]
        properties:
          id: { $ref: 'common.yaml#/Id' }
          revision: { type: integer }

FindingAssetIds:
  type: array
  description: By default, all of the finding's assets that are not authorized.
  minItems: 1
  maxItems: 50
  items: { $ref: 'common.yaml#/Id' }

NewFindingOffer:
  type: object
  additionalProperties: false
  properties:
    assetIds: { $ref: '#/FindingAssetIds' }
    message: { $ref: 'licenses.yaml#/CommentText' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
    terms: { $ref: 'schedules.yaml#/LicenseTermsInput' }

FindingOffer:
  type: object
  required: [id, status, licenses, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    status: { $ref: 'offers.yaml#/OfferStatus' }
    recipient: { $ref: 'accounts.yaml#/Account' }
    licenses:
      type: array
      description: The licenses that took it up.
      items:
        type: object
        required: [id, projectName, status]
        properties:
          id: { $ref: 'common.yaml#/Id' }
          projectName: { type: string }
          status: { $ref: 'licenses.yaml#/LicenseStatus' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }

TakedownStatus:
  type: string
  description: Licet sets only `Prepared`. A person records the others.
  enum: [Prepared, Sent, Removed, CounterNoticed, Restored, Rejected, Withdrawn]

TakedownAction:
  type: string
  enum: [addStep, delete]

TakedownSender:
  type: object
  description: The person who will sign the notice.
  additionalProperties: false
  required: [name, ownerName, address, phone]
  properties:
    name: { type: string, maxLength: 200 }
    role: { type: string, description: 'Such as "Counsel".', maxLength: 200 }
    ownerName: { type: string, description: The legal name of the copyright owner., maxLength: 200 }
    address: { type: string, description: 'Postal, on one line or several.', maxLength: 500 }
    phone: { type: string, maxLength: 50 }
    email: { type: string, maxLength: 254 }

TakedownRecipient:
  type: object
  description: The service provider that hosts the copy.
  additionalProperties: false
  required: [name]
  properties:
    name: { type: string, maxLength: 200 }
    address: { type: string, description: "Its designated agent's postal, mail or web address.", maxLength: 500 }

TakedownDraft:
  type: object
  required: [url, assets, cautions]
  properties:
    url: { type: string }
    assets: { type: array, description: Those that it would name., items: { $ref: 'derivatives.yaml#/NamedAsset' } }
    sender: { $ref: '#/TakedownSender' }
    recipient: { $ref: '#/TakedownRecipient' }
    cautions:
      type: array
      description: What weakens this notice, or speaks against it, in sentences for the person who signs.
      items: { type: string }

NewTakedown:
  type: object
  additionalProperties: false
  required: [sender, recipient, hasConsideredFairUse]
  properties:
    assetIds: { $ref: '#/FindingAssetIds' }
    sender: { $ref: '#/TakedownSender' }
    recipient: { $ref: '#/TakedownRecipient' }
    workDetails:
      type: string
      description: More about the work, such as where it is published or its registration number.
      maxLength: 1000
    hasConsideredFairUse:
      type: boolean
      description: It must be true. A person has looked at the copy, and considered whether the law allows it.

NewTakedownStep:
  type: object
  additionalProperties: false
  description: Give a status, a note or both.
  properties:
    status: { $ref: '#/TakedownStatus' }
    date: { $ref: 'common.yaml#/CalendarDate' }
    note: { type: string, description: 'Such as a ticket number. Only your account sees it.', maxLength: 1000 }

TakedownStep:
  type: object
  required: [date, note, createdBy, createdAt]
  properties:
    status: { $ref: '#/TakedownStatus' }
    date: { $ref: 'common.yaml#/CalendarDate' }
    note: { type: string }
    createdBy: { $ref: 'accounts.yaml#/Account' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

Takedown:
  type: object
  description: A notice under 17 U.S.C. § 512(c)(3), as it was prepared. Only its status and steps ever change.
  required:
    - id
    - findingId
    - url
    - assets
    - sender
    - recipient
    - text
    - pdfSha256
    - status
    - nextStatuses
    - steps
    - createdAt
    - allowedActions
  properties:
    id: { $ref: 'common.yaml#/Id' }
    findingId: { $ref: 'common.yaml#/Id' }
    url: { type: string }
    assets: { type: array, items: { $ref: 'derivatives.yaml#/NamedAsset' } }
    sender: { $ref: '#/TakedownSender' }
    recipient: { $ref: '#/TakedownRecipient' }
    text: { type: string, description: The unsigned notice. }
    pdfSha256: { $ref: 'common.yaml#/Sha256' }
    status: { $ref: '#/TakedownStatus' }
    nextStatuses: { type: array, description: Those that can follow., items: { $ref: '#/TakedownStatus' } }
    steps: { type: array, description: In the order in which they were recorded., items: { $ref: '#/TakedownStep' } }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/TakedownAction' } }

TakedownList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Takedown' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

FindingTakedown:
  type: object
  required: [id, status, recipientName, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    status: { $ref: '#/TakedownStatus' }
    recipientName: { type: string }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
