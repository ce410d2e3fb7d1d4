AssetSortField:
  type: string
  enum: [createdAt, publishedAt, updatedAt, title, likes]

SortOrder:
  type: string
  enum: [asc, desc]

DateOrTime:
  type: string
  pattern: '^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$'
  maxLength: 40
  example: '2027-03-01'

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

PropertyOption:
  type: object
  required: [id, name, owner]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string, description: The value for the `propertyNames` filter. }
    owner: { $ref: 'accounts.yaml#/Account' }

PropertyOptionList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/PropertyOption' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

AssetIdList:
  type: object
  required: [results, hits]
  properties:
    results: { type: array, items: { $ref: 'common.yaml#/Id' } }
    hits: { type: integer }
