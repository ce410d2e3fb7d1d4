export:
  post:
    operationId: exportOwnData
    tags: [account]
    x-sdk-method: exportData
    summary: Export your data
    description: >-
      Makes a JSON file of what we hold on you and your personal account, whichever account you act as. It holds no password, key or token.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: A link to the file.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/SignedLink' }
            examples: { example: { $ref: '../examples/assets.yaml#/SignedLink' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

close:
  post:
    operationId: closeAccount
    tags: [account]
    x-sdk-method: close
    summary: Close your account for good
    description: >-
      Erases you and your personal account, but for the records of its licenses. Gets 409 while that account has a live license, while an organization still needs you as its admin, and for the last operator.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/own-data.yaml#/AccountClosing' }
          examples: { example: { $ref: '../examples/accounts.yaml#/AccountClosing' } }
    responses:
      '204':
        description: The account is closed, and all its logins have ended.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
