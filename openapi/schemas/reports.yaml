RevenueTotal:
  type: object
  description: Amounts are in the currency's minor unit.
  required: [currency, amount, royalty]
  properties:
    currency: { type: string, example: USD }
    amount: { type: integer, format: int64, description: 'Revenue that bills under this license, net of refunds.' }
    royalty: { type: integer, format: int64, description: 'The share of that amount, rounded half up for each month.' }

AssetUsage:
  type: object
  required: [assetId, title, quantity]
  properties:
    assetId: { $ref: 'common.yaml#/Id' }
    title: { type: string }
    quantity: { type: integer, format: int64 }

LicenseTotals:
  type: object
  description: What the project's Launch key has reported under one license. `share` is the one in force now.
  required: [licenseId, share, usage, usageByAsset, revenue]
  properties:
    licenseId: { $ref: 'common.yaml#/Id' }
    share: { $ref: 'assets.yaml#/RevenueShare' }
    usage: { type: integer, format: int64, description: Uses of this license's assets. }
    usageByAsset: { type: array, items: { $ref: '#/AssetUsage' } }
    revenue: { type: array, description: One entry for each currency., items: { $ref: '#/RevenueTotal' } }

TraceFlagReason:
  type: string
  description: >-
    Why an event that names an asset is outside the license, as that stood at the event's date. `license-not-active` is a
    Launch report before activation. `asset-not-granted` is an asset that was pending, denied or removed. Later releases
    may add reasons.
  enum:
    - license-ended
    - license-not-active
    - asset-revoked
    - asset-not-granted
    - platform-not-granted
    - territory-not-granted
