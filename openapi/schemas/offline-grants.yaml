OfflineGrant:
  type: object
  required: [assetId, licenseId, level, reason]
  properties:
    assetId: { $ref: 'common.yaml#/Id' }
    licenseId: { type: string, nullable: true, description: Null for an asset that was never licensed to the project. }
    level: { $ref: 'licenses.yaml#/EntitlementLevel' }
    reason: { $ref: 'licenses.yaml#/EntitlementReason' }
    grant:
      type: string
      description: >-
        A compact JWS with `alg` EdDSA and `typ` licet-grant+jwt. Its claims are `iss`, `aud` (the project), `sub` (the
        asset), `licenseId`, `level`, `environment`, `iat` and `exp`. Absent when the level is `none`, and while a
        license outlives its `expiresAt` because it waits for a review.
    expiresAt: { $ref: 'common.yaml#/Timestamp' }

OfflineGrantList:
  type: object
  required: [results]
  properties:
    results: { type: array, items: { $ref: '#/OfflineGrant' } }

GrantKeySet:
  type: object
  description: A JSON Web Key Set (RFC 7517) of Ed25519 keys (RFC 8037).
  required: [keys]
  properties:
    keys: { type: array, items: { $ref: '#/PublicGrantKey' } }

PublicGrantKey:
  type: object
  required: [kid, kty, crv, x, alg, use]
  properties:
    kid: { type: string }
    kty: { type: string, example: OKP }
    crv: { type: string, example: Ed25519 }
    x: { type: string }
    alg: { type: string, example: EdDSA }
    use: { type: string, example: sig }

GrantKeyStatus:
  type: string
  description: The `Signing` key and the `Retired` ones are published. A key has `Lapsed` once all its grants have.
  enum: [Signing, Retired, Lapsed, Withdrawn]

GrantKeyAction:
  type: string
  enum: [withdraw]

GrantKey:
  type: object
  required: [id, status, createdAt, allowedActions]
  properties:
    id: { type: string, description: The `kid` of its grants. }
    status: { $ref: '#/GrantKeyStatus' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    publishedUntil: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/GrantKeyAction' } }

GrantKeyList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/GrantKey' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
