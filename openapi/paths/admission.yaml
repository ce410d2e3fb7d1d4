waitlist:
  post:
    operationId: joinWaitlist
    tags: [admission]
    x-sdk-method: joinWaitlist
    summary: Join the waitlist
    description: >-
      Answers alike for any address.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/EmailAddressInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/EmailAddressInput' } }
    responses:
      '202':
        description: The request was taken.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Acknowledgement' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Acknowledgement' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

lookup:
  post:
    operationId: lookupInvite
    tags: [admission]
    x-sdk-method: lookupInvite
    summary: See what a mailed invite offers
    description: >-
      Does not use the token up.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/MailedTokenInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/MailedTokenInput' } }
    responses:
      '200':
        description: The invite.
        content:
          application/json:
            schema: { $ref: '../schemas/admission.yaml#/Invite' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Invite' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

accept:
  post:
    operationId: acceptInvite
    tags: [admission]
    x-sdk-method: acceptInvite
    summary: Accept an invite to your address
    description: >-
      For a user who already has an account. Others pass the token to `POST /auth/register`.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/MailedTokenInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/MailedTokenInput' } }
    responses:
      '200':
        description: The user.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/CurrentUser' }
            examples: { example: { $ref: '../examples/accounts.yaml#/CurrentUser' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
