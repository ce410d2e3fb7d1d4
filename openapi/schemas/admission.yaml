Invite:
  type: object
  description: It admits its address whatever the seat limit. One from an organization also makes a member of it.
  required: [id, email, invitedBy, createdAt, expiresAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    email: { type: string }
    organization: { $ref: 'accounts.yaml#/Account' }
    role: { $ref: 'accounts.yaml#/OrganizationRole' }
    invitedBy: { $ref: 'accounts.yaml#/Account' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
