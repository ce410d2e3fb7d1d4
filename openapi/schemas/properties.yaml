AssetProperty:
  type: object
  description: The franchise or collection that an asset belongs to.
  required: [id, name, owner]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    owner: { $ref: 'accounts.yaml#/Account' }

PropertyAction:
  type: string
  enum: [edit, delete]

Property:
  type: object
  description: A franchise or collection. Its count and its preview come from the assets in it that the caller may see.
  required: [id, name, description, owner, assetCount, previews, createdAt, updatedAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string, example: Woodland Friends }
    description: { type: string }
    owner: { $ref: 'accounts.yaml#/Account' }
    assetCount: { type: integer }
    previewImageUrl: { type: string }
    previews: { $ref: 'assets.yaml#/Previews' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/PropertyAction' } }

PropertyList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Property' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

PropertyInput:
  type: object
  additionalProperties: false
  required: [name]
  properties:
    name: { type: string, minLength: 1, maxLength: 100, description: 'Unique in the account, whatever its case.' }
    description: { type: string, maxLength: 300, description: 'Left out, it keeps its value.' }
