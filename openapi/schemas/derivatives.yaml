DerivativeStatus:
  type: string
  description: It is `Lapsed` once the derivative has another parent, or either asset another owner.
  enum: [Requested, Approved, Denied, Withdrawn, Lapsed]

DerivativeAction:
  type: string
  enum: [approve, deny, withdraw]

NamedAsset:
  type: object
  description: An asset, under the title that it had at the time.
  required: [id, title]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    title: { type: string }

DerivativeApproval:
  type: object
  description: The licensor owns the parent, and the licensee the derivative.
  required: [id, status, licenseId, asset, parent, licensor, licensee, message, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    status: { $ref: '#/DerivativeStatus' }
    licenseId: { type: string, description: The license to the parent under which it was asked for. }
    asset: { $ref: '#/NamedAsset' }
    parent: { $ref: '#/NamedAsset' }
    licensor: { $ref: 'accounts.yaml#/Account' }
    licensee: { $ref: 'accounts.yaml#/Account' }
    message: { type: string }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    reviewedVersion: { type: integer, description: The derivative's version when it was approved or denied. }
    decidedAt: { $ref: 'common.yaml#/Timestamp' }
    comment: { type: string, description: What was said with the latest decision. }
    allowedActions: { type: array, items: { $ref: '#/DerivativeAction' } }

DerivativeApprovalList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/DerivativeApproval' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

DerivationAction:
  type: string
  enum: [request]

Derivation:
  type: object
  description: Without a parent of another owner, an asset needs nothing and has no `parentOwner`.
  required: [mayBePublic, allowedActions]
  properties:
    mayBePublic: { type: boolean }
    parentOwner: { $ref: 'accounts.yaml#/Account' }
    entitlement: { $ref: 'licenses.yaml#/EntitlementLevel' }
    approval: { $ref: '#/DerivativeApproval' }
    allowedActions: { type: array, items: { $ref: '#/DerivationAction' } }

NewDerivativeApproval:
  type: object
  additionalProperties: false
  required: [assetId]
  properties:
    assetId: { $ref: 'common.yaml#/Id' }
    message: { $ref: 'licenses.yaml#/CommentText' }

DerivativeReviewInput:
  type: object
  additionalProperties: false
  required: [outcome]
  properties:
    outcome: { $ref: 'licenses.yaml#/ReviewOutcome' }
    comment: { $ref: 'licenses.yaml#/CommentText' }

DerivativeWithdrawal:
  type: object
  additionalProperties: false
  properties:
    comment: { $ref: 'licenses.yaml#/CommentText' }
