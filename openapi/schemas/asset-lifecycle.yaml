AssetVersion:
  type: object
  required: [version, current, publishedAt, media, licenseCount]
  properties:
    version: { type: integer }
    current: { type: boolean }
    publishedAt: { $ref: 'common.yaml#/Timestamp' }
    media: { type: array, items: { $ref: 'assets.yaml#/Media' } }
    licenseCount: { type: integer, description: How many live licenses hold this version. }

AssetVersionList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/AssetVersion' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

Lineage:
  type: object
  description: Only assets that the caller may see.
  required: [ancestors, children, moreChildren]
  properties:
    ancestors:
      type: array
      description: The parent first. It ends before the first one that the caller may not see.
      items: { $ref: 'assets.yaml#/Asset' }
    children: { type: array, description: The newest 24., items: { $ref: 'assets.yaml#/Asset' } }
    moreChildren: { type: boolean }

BulkEdit:
  type: object
  description: What is left out stays as it is on each asset.
  additionalProperties: false
  required: [ids]
  properties:
    ids: { type: array, minItems: 1, maxItems: 100, items: { $ref: 'common.yaml#/Id' } }
    visibility: { $ref: 'assets.yaml#/Visibility' }
    addLabels: { type: array, maxItems: 50, items: { type: string, maxLength: 100 } }
    removeLabels: { type: array, maxItems: 50, items: { type: string, maxLength: 100 } }
    propertyId: { $ref: 'assets.yaml#/PropertyChoice' }
    terms: { $ref: 'assets.yaml#/AssetTermsInput' }
    archived: { type: boolean }

SuspensionInput:
  type: object
  additionalProperties: false
  required: [reason]
  properties:
    reason: { type: string, minLength: 1, maxLength: 500, description: Shown to the owner. }

SuspendedAsset:
  type: object
  required: [id, title, owner, reason, suspendedAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    title: { type: string }
    owner: { $ref: 'accounts.yaml#/Account' }
    reason: { type: string }
    suspendedAt: { $ref: 'common.yaml#/Timestamp' }

SuspendedAssetList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/SuspendedAsset' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
