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

PlatformRole:
  type: string
  enum: [member, operator]

OrganizationRole:
  type: string
  enum: [admin, manager, uploader, viewer]

Permission:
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
  required: [uid, email, emailVerified, displayName, claims, account, permissions]
  properties:
    uid: { $ref: 'common.yaml#/Id' }
    email: { type: string }
    emailVerified: { type: boolean }
    username: { type: string }
    displayName: { type: string }
    claims:
      type: object
      properties:
        organization: { $ref: 'common.yaml#/Id' }
        role: { $ref: '#/PlatformRole' }
    account: { $ref: '#/Account' }
    membership: { $ref: '#/Membership' }
    permissions:
      type: array
      items: { $ref: '#/Permission' }

EmailInput:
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
    email: { $ref: '#/EmailInput' }
    password: { $ref: '#/NewPassword' }
    displayName: { type: string, minLength: 1, maxLength: 80 }

Credentials:
  type: object
  additionalProperties: false
  required: [email, password]
  properties:
    email: { $ref: '#/EmailInput' }
    password: { type: string, format: password, minLength: 1, maxLength: 256 }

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

NewOrganization:
  type: object
  additionalProperties: false
  required: [displayName]
  properties:
    displayName: { type: string, minLength: 1, maxLength: 80, example: Northlight Studio }
