provider:
  get:
    operationId: startProviderSignIn
    tags: [auth]
    summary: Send a browser to a sign-in provider
    description: >-
      `GET /configuration` lists the providers. Any other answers 404, "Unknown provider".
    security: []
    parameters:
      - { name: provider, in: path, required: true, schema: { type: string, maxLength: 40, example: google } }
      - {
          name: next,
          in: query,
          allowReserved: true,
          description: 'The page to end on. All but a path on this site is ignored.',
          schema: { type: string, maxLength: 2000 },
        }
    responses:
      '302':
        description: To the provider, or to `/login?error=` with a `SignInFailure`.
        headers:
          Location: { required: true, schema: { type: string } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

callback:
  get:
    operationId: finishProviderSignIn
    # Providers add parameters of their own.
    x-eov-allow-unknown-query-parameters: true
    tags: [auth]
    summary: Take a browser back from a sign-in provider
    description: >-
      The redirect address to register with the provider. It signs in only the browser that started, within 10 minutes.
    security: []
    parameters:
      - { name: provider, in: path, required: true, schema: { type: string, maxLength: 40, example: google } }
      - { name: code, in: query, allowReserved: true, schema: { type: string, maxLength: 8000 } }
      - { name: state, in: query, allowReserved: true, schema: { type: string, maxLength: 2000 } }
      - { name: iss, in: query, allowReserved: true, schema: { type: string, maxLength: 2000 } }
      - { name: error, in: query, allowReserved: true, schema: { type: string, maxLength: 2000 } }
    responses:
      '302':
        description: To the page that was asked for, with the refresh cookie set; to `/login?step=code` if a code is needed; or to `/login?error=` with a `SignInFailure`.
        headers:
          Location: { required: true, schema: { type: string } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

code:
  post:
    operationId: completeSignIn
    tags: [auth]
    x-sdk-method: completeSignIn
    summary: Give the code after signing in with a provider
    description: >-
      Takes the cookie that the provider's callback set. After a password, give the code to `POST /auth/login` instead.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/sign-in.yaml#/TwoStepCodeInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/TwoStepCodeInput' } }
    responses:
      '200':
        description: An access token.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Session' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Session' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

identities:
  get:
    operationId: listIdentities
    tags: [account]
    x-sdk-method: listIdentities
    summary: List the linked sign-in providers
    responses:
      '200':
        description: All of them, oldest first.
        content:
          application/json:
            schema: { $ref: '../schemas/sign-in.yaml#/IdentityList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/IdentityList' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

identity:
  delete:
    operationId: unlinkIdentity
    tags: [account]
    x-sdk-method: unlinkIdentity
    summary: Unlink a sign-in provider
    description: >-
      Refused for the user's only way in.
    parameters:
      - { name: id, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '204':
        description: It is unlinked.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

twoStep:
  get:
    operationId: getTwoStep
    tags: [twoStep]
    x-sdk-method: get
    summary: Get the state of two-step sign-in
    responses:
      '200':
        description: Its state.
        content:
          application/json:
            schema: { $ref: '../schemas/sign-in.yaml#/TwoStepStatus' }
            examples: { example: { $ref: '../examples/accounts.yaml#/TwoStepStatus' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

setUp:
  post:
    operationId: setUpTwoStep
    tags: [twoStep]
    x-sdk-method: setUp
    summary: Get a secret for an authenticator app
    description: >-
      Nothing changes at sign-in until `POST /me/two-step/on` confirms it.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/sign-in.yaml#/PasswordInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/PasswordInput' } }
    responses:
      '200':
        description: The secret, shown only this once.
        content:
          application/json:
            schema: { $ref: '../schemas/sign-in.yaml#/TwoStepSecret' }
            examples: { example: { $ref: '../examples/accounts.yaml#/TwoStepSecret' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

turnOn:
  post:
    operationId: turnOnTwoStep
    tags: [twoStep]
    x-sdk-method: turnOn
    summary: Turn two-step sign-in on
    description: >-
      Takes a code from the app that was just set up, and ends the user's other logins.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/sign-in.yaml#/TwoStepCodeInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/TwoStepCodeInput' } }
    responses:
      '200':
        description: Ten recovery codes.
        content:
          application/json:
            schema: { $ref: '../schemas/sign-in.yaml#/RecoveryCodes' }
            examples: { example: { $ref: '../examples/accounts.yaml#/RecoveryCodes' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

turnOff:
  post:
    operationId: turnOffTwoStep
    tags: [twoStep]
    x-sdk-method: turnOff
    summary: Turn two-step sign-in off
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/sign-in.yaml#/PasswordAndCode' }
          examples: { example: { $ref: '../examples/accounts.yaml#/PasswordAndCode' } }
    responses:
      '200':
        description: It is off.
        content:
          application/json:
            schema: { $ref: '../schemas/sign-in.yaml#/TwoStepStatus' }
            examples: { example: { $ref: '../examples/accounts.yaml#/TwoStepStatus' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

recoveryCodes:
  post:
    operationId: regenerateRecoveryCodes
    tags: [twoStep]
    x-sdk-method: regenerateRecoveryCodes
    summary: Replace the recovery codes
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/sign-in.yaml#/PasswordAndCode' }
          examples: { example: { $ref: '../examples/accounts.yaml#/PasswordAndCode' } }
    responses:
      '200':
        description: Ten new codes. The old ones no longer work.
        content:
          application/json:
            schema: { $ref: '../schemas/sign-in.yaml#/RecoveryCodes' }
            examples: { example: { $ref: '../examples/accounts.yaml#/RecoveryCodes' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
