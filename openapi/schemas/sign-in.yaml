SignInProvider:
  type: object
  description: To sign in with it, send the browser to `GET /auth/providers/{id}`.
  required: [id, label]
  properties:
    id: { type: string, enum: [google, oidc] }
    label: { type: string, example: Google }

SignInFailure:
  type: string
  description: Why a sign-in with a provider ended on the login page, as its `error` parameter.
  enum: [denied, expired, unverified-address, provider-failed, account-disabled, rate-limited]

Identity:
  type: object
  description: An account at a provider that signs the user in.
  required: [id, label, email, canUnlink, linkedAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    label: { type: string, description: "The provider's label, or its host if it is no longer offered." }
    email: { type: string, description: The address that it was linked by. }
    canUnlink: { type: boolean, description: False for the user's only way in. }
    linkedAt: { $ref: 'common.yaml#/Timestamp' }

IdentityList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Identity' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

TwoStepCode:
  type: string
  description: Six digits from the authenticator app, or a recovery code. Each works once.
  minLength: 1
  maxLength: 40
  example: '492817'

TwoStepCodeInput:
  type: object
  additionalProperties: false
  required: [code]
  properties:
    code: { $ref: '#/TwoStepCode' }

PasswordInput:
  type: object
  additionalProperties: false
  properties:
    currentPassword: { $ref: 'accounts.yaml#/CurrentPassword' }

PasswordAndCode:
  type: object
  additionalProperties: false
  required: [code]
  properties:
    currentPassword: { $ref: 'accounts.yaml#/CurrentPassword' }
    code: { $ref: '#/TwoStepCode' }

TwoStepStatus:
  type: object
  required: [enabled, recoveryCodesLeft]
  properties:
    enabled: { type: boolean }
    recoveryCodesLeft: { type: integer }

TwoStepSecret:
  type: object
  required: [secret, uri]
  properties:
    secret: { type: string, description: 'In base 32, to type into an authenticator app.' }
    uri: { type: string, description: 'The same as an `otpauth:` address, for a QR code.' }

RecoveryCodes:
  type: object
  required: [recoveryCodes]
  properties:
    recoveryCodes:
      type: array
      description: Shown only this once.
      items: { type: string, example: 7kq2-m9xd-4hfw-c3ta }
