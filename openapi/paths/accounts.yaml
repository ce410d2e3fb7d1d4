register:
  post:
    operationId: register
    tags: [auth]
    x-sdk-method: register
    summary: Create a user account
    description: >-
      Answers alike whether or not the address already has an account.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/Registration' }
    responses:
      '201':
        description: The registration was taken.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Acknowledgement' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      default: { $ref: '../responses.yaml#/Failure' }

login:
  post:
    operationId: login
    tags: [auth]
    x-sdk-method: login
    summary: Sign in
    description: >-
      Also sets the httpOnly cookie that `POST /auth/refresh` takes.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/Credentials' }
    responses:
      '200':
        description: An access token.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Session' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

refresh:
  post:
    operationId: refreshSession
    tags: [auth]
    x-sdk-method: refresh
    summary: Trade the refresh cookie for a new access token
    description: >-
      The cookie is replaced each time. Sending one that was already used ends that login.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: A new access token.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Session' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

logout:
  post:
    operationId: logout
    tags: [auth]
    x-sdk-method: logout
    summary: Sign out
    description: >-
      Ends the login that the token belongs to, with its refresh cookie.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '204':
        description: Signed out.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

me:
  get:
    operationId: getCurrentUser
    tags: [account]
    x-sdk-method: me
    summary: Get the signed-in user
    responses:
      '200':
        description: The user, and the account that they act as.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/CurrentUser' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

organizations:
  post:
    operationId: createOrganization
    tags: [organizations]
    x-sdk-method: create
    summary: Create an organization
    description: >-
      The caller becomes its admin, and acts as it from the next sign-in or refresh. A user belongs to one organization at most.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/NewOrganization' }
    responses:
      '201':
        description: The organization.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Account' }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
