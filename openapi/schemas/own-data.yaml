AccountClosing:
  type: object
  additionalProperties: false
  properties:
    currentPassword: { $ref: 'accounts.yaml#/CurrentPassword' }
