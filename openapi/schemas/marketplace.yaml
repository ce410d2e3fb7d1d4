AssetSortField:
  type: string
  enum: [createdAt, publishedAt, updatedAt, title]

SortOrder:
  type: string
  enum: [asc, desc]

OwnerOption:
  type: object
  required: [key, id, type, displayName]
  properties:
    key: { type: string, description: The value for the `owner` filter. }
    id: { $ref: 'common.yaml#/Id' }
    type: { $ref: 'accounts.yaml#/AccountType' }
    username: { type: string }
    displayName: { type: string }

OwnerOptionList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/OwnerOption' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
