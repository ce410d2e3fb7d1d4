OrganizationName:
  type: string
  minLength: 1
  maxLength: 80
  example: Northlight Studio

OrganizationUsername:
  type: string
  description: Follows the rules of a user's username, and shares their set of names.
  maxLength: 200
  example: northlight

NewOrganization:
  type: object
  additionalProperties: false
  required: [displayName]
  properties:
    displayName: { $ref: '#/OrganizationName' }
    username: { $ref: '#/OrganizationUsername' }

OrganizationChanges:
  type: object
  additionalProperties: false
  properties:
    displayName: { $ref: '#/OrganizationName' }
    username: { $ref: '#/OrganizationUsername' }

OrganizationAction:
  type: string
  description: '`leave` is missing for the only admin.'
  enum: [edit, manageMembers, moveAssets, leave]

Organization:
  type: object
  description: An organization, as one of its members sees it.
  required: [id, type, displayName, role, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    type: { $ref: 'accounts.yaml#/AccountType' }
    username: { type: string }
    displayName: { type: string }
    logoUrl: { type: string, description: Resolve it against the server's origin. }
    role: { $ref: 'accounts.yaml#/OrganizationRole' }
    allowedActions: { type: array, items: { $ref: '#/OrganizationAction' } }

LogoInput:
  type: object
  additionalProperties: false
  required: [path]
  properties:
    path: { $ref: 'files.yaml#/UploadPath' }

MemberAction:
  type: string
  enum: [changeRole, remove]

Member:
  type: object
  required: [user, role, joinedAt, allowedActions]
  properties:
    user: { $ref: 'accounts.yaml#/Account' }
    email: { type: string, description: Shown to admins only. }
    role: { $ref: 'accounts.yaml#/OrganizationRole' }
    joinedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/MemberAction' } }

MemberList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Member' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

MemberChanges:
  type: object
  additionalProperties: false
  required: [role]
  properties:
    role: { $ref: 'accounts.yaml#/OrganizationRole' }

MemberRemoval:
  type: object
  required: [apiKeys, webhooks]
  properties:
    apiKeys:
      type: array
      description: The organization's working keys that this person made. They go on working until they are revoked.
      items: { $ref: 'api-keys.yaml#/ApiKey' }
    webhooks:
      type: array
      description: The webhooks that this person made or last gave an address. They go on until they are paused or deleted.
      items: { $ref: 'webhooks.yaml#/Webhook' }

NewMemberInvite:
  type: object
  additionalProperties: false
  required: [email, role]
  properties:
    email: { $ref: 'accounts.yaml#/EmailAddress' }
    role: { $ref: 'accounts.yaml#/OrganizationRole' }

MemberInviteList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: 'admission.yaml#/Invite' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

AssetMove:
  type: object
  additionalProperties: false
  required: [assetIds]
  properties:
    assetIds: { type: array, minItems: 1, maxItems: 100, items: { $ref: 'common.yaml#/Id' } }
