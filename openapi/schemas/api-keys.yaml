ApiKeyScope:
  type: string
  description: Every permission but `keys:manage`. Writing does not include reading.
  enum:
    - assets:read
    - assets:write
    - projects:read
    - projects:write
    - licenses:read
    - licenses:write
    - reports:read

NewApiKey:
  type: object
  additionalProperties: false
  required: [name, scopes]
  properties:
    name: { type: string, minLength: 1, maxLength: 60, example: Nightly upload }
    scopes: { type: array, minItems: 1, maxItems: 20, items: { $ref: '#/ApiKeyScope' } }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }

ApiKey:
  type: object
  required: [id, name, prefix, scopes, account, createdBy, makerHasLeft, createdAt, expired]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    prefix: { type: string, description: 'How the secret starts, to tell keys apart.', example: licet_4fQ9 }
    scopes: { type: array, items: { $ref: '#/ApiKeyScope' } }
    account: { $ref: 'accounts.yaml#/Account' }
    createdBy: { $ref: 'accounts.yaml#/Account' }
    makerHasLeft: { type: boolean, description: Whether its maker is no longer a member of the organization. }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
    expired: { type: boolean }
    lastUsedAt: { type: string, format: date-time, description: Up to five minutes behind. }

ApiKeyWithSecret:
  type: object
  required: [apiKey, secret]
  properties:
    apiKey: { $ref: '#/ApiKey' }
    secret: { type: string, description: Send it as a Bearer token. It is shown only now. }

ApiKeyList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/ApiKey' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
