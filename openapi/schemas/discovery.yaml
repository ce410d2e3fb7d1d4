CommunityKind:
  type: string
  enum: [owner, property]

CommunityAction:
  type: string
  enum: [follow]

CommunityPreview:
  type: object
  required: [id, type, title, previews]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    type: { $ref: 'assets.yaml#/AssetType' }
    title: { type: string }
    previews: { $ref: 'assets.yaml#/Previews' }

Community:
  type: object
  description: An owner or a property, as the marketplace shows it.
  required: [kind, id, name, owner, assetCount, assetCountCapped, followerCount, following, newest, allowedActions]
  properties:
    kind: { $ref: '#/CommunityKind' }
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string, example: Northlight Studio }
    owner: { $ref: 'accounts.yaml#/Account' }
    assetCount: { type: integer, description: 'How many of its assets are in the marketplace, counted up to 1,000.' }
    assetCountCapped: { type: boolean, description: True when it has more than `assetCount` says. }
    followerCount: { type: integer }
    following: { type: boolean, description: Whether you follow it. Always false for an API key. }
    newest: { type: array, maxItems: 3, items: { $ref: '#/CommunityPreview' } }
    allowedActions: { type: array, items: { $ref: '#/CommunityAction' } }

CommunityList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Community' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
