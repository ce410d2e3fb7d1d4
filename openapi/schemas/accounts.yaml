AccountType:
  type: string
  enum: [User, Organization]

Account:
  type: object
  description: A user or an organization, as others see it.
  required: [id, type, displayName]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    type: { $ref: '#/AccountType' }
    username: { type: string }
    displayName: { type: string, example: Northlight Studio }
    logoUrl:
      type: string
      description: A square WebP that needs no token. Resolve it against the server's origin.
      example: /api/logos/k3Zp8QwN1xRb7TfA

PlatformRole:
  type: string
  enum: [member, operator]

OrganizationRole:
  type: string
  enum: [admin, manager, uploader, viewer]

AccountPermission:
  type: string
  description: What the caller may do in the account that it acts as.
  enum:
    - assets:read
    - assets:write
    - projects:read
    - projects:write
    - licenses:read
    - licenses:write
    - reports:read
    - keys:manage

Membership:
  type: object
  required: [organization, role]
  properties:
    organization: { $ref: '#/Account' }
    role: { $ref: '#/OrganizationRole' }

CurrentUser:
  type: object
  required:
    [uid, email, emailVerified, hasPassword, twoStepEnabled, onWaitlist, displayName, claims, account, permissions]
  properties:
    uid: { $ref: 'common.yaml#/Id' }
    email: { type: string }
    emailVerified: { type: boolean }
    hasPassword: { type: boolean }
    twoStepEnabled: { type: boolean }
    onWaitlist: { type: boolean }
    username: { type: string }
    displayName: { type: string }
    claims:
      type: object
      description: A user without a `role` is not admitted yet, and has no permissions.
      properties:
        organization: { $ref: 'common.yaml#/Id' }
        role: { $ref: '#/PlatformRole' }
    account: { $ref: '#/Account' }
    membership: { $ref: '#/Membership' }
    permissions:
      type: array
      items: { $ref: '#/AccountPermission' }

EmailAddress:
  type: string
  description: Case and surrounding spaces are ignored.
  minLength: 1
  maxLength: 254
  example: studio@demo.test

NewPassword:
  type: string
  format: password
  minLength: 8
  maxLength: 256

Registration:
  type: object
  additionalProperties: false
  required: [email, password]
  properties:
    email: { $ref: '#/EmailAddress' }
    password: { $ref: '#/NewPassword' }
    displayName: { type: string, minLength: 1, maxLength: 80 }
    invite: { $ref: '#/MailedToken' }

Credentials:
  type: object
  additionalProperties: false
  required: [email, password]
  properties:
    email: { $ref: '#/EmailAddress' }
    password: { type: string, format: password, minLength: 1, maxLength: 256 }
    code: { $ref: 'sign-in.yaml#/TwoStepCode' }

Acknowledgement:
  type: object
  required: [message]
  properties:
    message: { type: string }

Session:
  type: object
  required: [accessToken, expiresIn, user]
  properties:
    accessToken: { type: string, description: Send it as a Bearer token. }
    expiresIn: { type: integer, description: Seconds until the token expires., example: 900 }
    user: { $ref: '#/CurrentUser' }

MailedToken:
  type: string
  description: The `token` of a link that we mailed. It works once.
  minLength: 1
  maxLength: 200

MailedTokenInput:
  type: object
  additionalProperties: false
  required: [token]
  properties:
    token: { $ref: '#/MailedToken' }

EmailAddressInput:
  type: object
  additionalProperties: false
  required: [email]
  properties:
    email: { $ref: '#/EmailAddress' }

PasswordReset:
  type: object
  additionalProperties: false
  required: [token, password]
  properties:
    token: { $ref: '#/MailedToken' }
    password: { $ref: '#/NewPassword' }

CurrentPassword:
  type: string
  format: password
  description: Proves who asks. A user without a password must instead have signed in within the last 10 minutes.
  maxLength: 256

PasswordChange:
  type: object
  additionalProperties: false
  required: [newPassword]
  properties:
    currentPassword: { $ref: '#/CurrentPassword' }
    newPassword: { $ref: '#/NewPassword' }

EmailChange:
  type: object
  additionalProperties: false
  required: [email]
  properties:
    currentPassword: { $ref: '#/CurrentPassword' }
    email: { $ref: '#/EmailAddress' }

ProfileChanges:
  type: object
  additionalProperties: false
  required: [displayName]
  properties:
    displayName: { type: string, minLength: 1, maxLength: 80 }

UsernameInput:
  type: object
  additionalProperties: false
  required: [username]
  properties:
    username:
      type: string
      description: 3 to 30 letters, digits, dots, dashes and underscores. Unique whatever the case.
      maxLength: 200
      example: northlight

UsernameAvailability:
  type: object
  required: [username, available]
  properties:
    username: { type: string }
    available: { type: boolean }

AccountChoice:
  type: object
  additionalProperties: false
  required: [accountId]
  properties:
    accountId: { $ref: 'common.yaml#/Id' }

Device:
  type: object
  description: A login that has not ended.
  required: [id, name, address, current, createdAt, lastSeenAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string, example: Firefox on Linux }
    address: { type: string, description: The network address that it was last seen at. }
    current: { type: boolean }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    lastSeenAt: { $ref: 'common.yaml#/Timestamp' }

DeviceList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Device' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
