TraceEnvironment:
  type: string
  description: Build keys are entitled by any live license and never bill. Launch keys are entitled by Active licenses only.
  enum: [Build, Launch]

TraceKeyAction:
  type: string
  enum: [edit, regenerate, replace, disable, enable]

TraceKey:
  type: object
  required: [id, projectId, environment, name, description, credentials, createdAt, secretCreatedAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: '#/TraceEnvironment' }
    name: { type: string }
    description: { type: string }
    credentials:
      type: object
      required: [clientId, clientSecretPreview]
      properties:
        clientId: { type: string }
        clientSecretPreview: { type: string }
        clientSecret: { type: string, description: Only in the answer that made it. It is stored hashed. }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    secretCreatedAt: { $ref: 'common.yaml#/Timestamp' }
    disabledAt: { $ref: 'common.yaml#/Timestamp' }
    lastUsedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/TraceKeyAction' } }

TraceKeyList:
  type: array
  description: One key for each environment at most, so it has no pages.
  items: { $ref: '#/TraceKey' }

NewTraceKey:
  type: object
  additionalProperties: false
  required: [projectId, environment]
  properties:
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: '#/TraceEnvironment' }
    name: { type: string, maxLength: 100 }
    description: { type: string, maxLength: 300 }

TraceKeyChanges:
  type: object
  additionalProperties: false
  properties:
    name: { type: string, maxLength: 100 }
    description: { type: string, maxLength: 300 }
    regenerateSecret: { type: boolean, description: Build keys only. The old secret and its tokens stop at once. }

TraceKeyReplacement:
  type: object
  additionalProperties: false
  required: [reason]
  properties:
    reason: { type: string, minLength: 1, maxLength: 500, example: The secret was printed in a build log. }

OAuthMetadata:
  type: object
  required:
    [
      issuer,
      token_endpoint,
      jwks_uri,
      grant_types_supported,
      token_endpoint_auth_methods_supported,
      scopes_supported,
      response_types_supported,
    ]
  properties:
    issuer: { type: string }
    token_endpoint: { type: string }
    jwks_uri: { type: string, description: These keys check offline grants. Tokens are opaque. }
    grant_types_supported: { type: array, items: { type: string } }
    token_endpoint_auth_methods_supported: { type: array, items: { type: string } }
    scopes_supported: { type: array, items: { type: string } }
    response_types_supported: { type: array, items: { type: string } }

OAuthError:
  description: RFC 6749 section 5.2, with the fields of any other failure.
  allOf:
    - $ref: 'common.yaml#/Problem'
    - type: object
      required: [error, error_description]
      properties:
        error: { type: string, example: invalid_client }
        error_description: { type: string }

TokenRequest:
  type: object
  description: RFC 6749 section 4.4. The credentials go here or in a Basic Authorization header.
  required: [grant_type]
  properties:
    grant_type: { type: string, minLength: 1, maxLength: 100, example: client_credentials }
    client_id: { type: string, maxLength: 200 }
    client_secret: { type: string, maxLength: 200 }
    scope: { type: string, maxLength: 200 }

TraceToken:
  type: object
  required: [access_token, token_type, expires_in, scope]
  properties:
    access_token: { type: string }
    token_type: { type: string, enum: [Bearer] }
    expires_in: { type: integer, example: 900 }
    scope: { type: string, example: trace }

Entitlement:
  type: object
  required: [assetId, licenseId, level, reason]
  properties:
    assetId: { $ref: 'common.yaml#/Id' }
    licenseId: { type: string, nullable: true, description: Null for an asset that was never licensed to the project. }
    level: { $ref: 'licenses.yaml#/EntitlementLevel' }
    reason: { $ref: 'licenses.yaml#/EntitlementReason' }

EntitlementList:
  type: object
  required: [results]
  properties:
    results: { type: array, items: { $ref: '#/Entitlement' } }

TraceEventId:
  type: string
  description: Chosen by the sender. Unique per project and environment. Case and spaces count.
  minLength: 1
  maxLength: 128

TraceEvent:
  type: object
  description: A `revenue` event needs `amount` and `currency`. A `usage` event counts `quantity`, 1 by default.
  additionalProperties: false
  required: [id, type, occurredAt]
  properties:
    id: { $ref: '#/TraceEventId' }
    type: { $ref: 'trace-events.yaml#/TraceEventType' }
    occurredAt: { type: string, format: date-time, maxLength: 40 }
    assetId: { $ref: 'common.yaml#/Id' }
    quantity: { type: integer, minimum: 0, maximum: 1000000000 }
    amount:
      type: integer
      format: int64
      description: In the currency's minor unit, such as cents. Negative for a refund.
      minimum: -1000000000000
      maximum: 1000000000000
    currency: { type: string, description: An ISO 4217 code., minLength: 3, maxLength: 3, example: USD }
    platform: { type: string, maxLength: 60 }
    territory: { type: string, description: An ISO 3166 code., maxLength: 6 }
    url: { type: string, maxLength: 2000 }

TraceEventBatch:
  type: object
  additionalProperties: false
  required: [events]
  properties:
    events:
      type: array
      description: An event that is not valid is listed in `rejected`, and the others are still taken.
      minItems: 1
      maxItems: 1000
      x-checked-per-item:
        id: { type: string, minLength: 1, maxLength: 128 }
      items: { $ref: '#/TraceEvent' }

TraceRejectionCode:
  type: string
  enum:
    - invalid-event
    - id-conflict
    - unknown-currency
    - fractional-amount
    - amount-too-large
    - total-too-large
    - asset-not-licensed
    - date-in-future

TraceReceipt:
  type: object
  required: [accepted, duplicates, rejected]
  properties:
    accepted: { type: integer, description: Events that were stored by this call. }
    duplicates: { type: integer, description: Events that were already stored with the same content. }
    rejected:
      type: array
      items:
        type: object
        required: [id, code, message]
        properties:
          id: { $ref: '#/TraceEventId' }
          code: { $ref: '#/TraceRejectionCode' }
          message: { type: string }
