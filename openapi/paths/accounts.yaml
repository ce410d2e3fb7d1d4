register:
  post:
    operationId: register
    tags: [auth]
    x-sdk-method: register
    summary: Create a user account
    description: >-
      Mails a link that verifies the address, unless an `invite` for it is given. Answers alike whether or not the
      address already has an account.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/Registration' }
          examples: { example: { $ref: '../examples/accounts.yaml#/Registration' } }
    responses:
      '201':
        description: The registration was taken.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Acknowledgement' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Acknowledgement' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

login:
  post:
    operationId: login
    tags: [auth]
    x-sdk-method: login
    summary: Sign in
    description: >-
      Also sets the httpOnly cookie that `POST /auth/refresh` takes. With two-step sign-in on, the right password without a
      `code` answers 401 `code-required`.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/Credentials' }
          examples: { example: { $ref: '../examples/accounts.yaml#/Credentials' } }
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
            examples: { example: { $ref: '../examples/accounts.yaml#/Session' } }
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
    x-sdk-method: get
    summary: Get the signed-in user
    responses:
      '200':
        description: The user, and the account that they act as.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/CurrentUser' }
            examples: { example: { $ref: '../examples/accounts.yaml#/CurrentUser' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

switch:
  post:
    operationId: switchAccount
    tags: [auth]
    x-sdk-method: switchAccount
    summary: Act as your organization or your personal account
    description: >-
      The login remembers the choice. Tokens that were issued before keep their account.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/AccountChoice' }
          examples: { example: { $ref: '../examples/accounts.yaml#/AccountChoice' } }
    responses:
      '200':
        description: An access token for that account.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Session' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Session' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

verify:
  post:
    operationId: verifyEmail
    tags: [auth]
    x-sdk-method: verifyEmail
    summary: Verify an address with a mailed token
    description: >-
      Also confirms a change of address. A verified user is admitted while seats remain.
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
        description: The address is verified.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Acknowledgement' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Acknowledgement' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

resend:
  post:
    operationId: resendVerification
    tags: [auth]
    x-sdk-method: resendVerification
    summary: Mail the verification link again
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

reset:
  post:
    operationId: requestPasswordReset
    tags: [auth]
    x-sdk-method: requestPasswordReset
    summary: Mail a link to reset a password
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

resetConfirm:
  post:
    operationId: resetPassword
    tags: [auth]
    x-sdk-method: resetPassword
    summary: Set a new password with a mailed token
    description: >-
      Ends every login of that user.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/PasswordReset' }
          examples: { example: { $ref: '../examples/accounts.yaml#/PasswordReset' } }
    responses:
      '200':
        description: The password is set.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Acknowledgement' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Acknowledgement' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

profile:
  put:
    operationId: updateProfile
    tags: [account]
    x-sdk-method: updateProfile
    summary: Change your display name
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/ProfileChanges' }
          examples: { example: { $ref: '../examples/accounts.yaml#/ProfileChanges' } }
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
      default: { $ref: '../responses.yaml#/Failure' }

password:
  put:
    operationId: changePassword
    tags: [account]
    x-sdk-method: changePassword
    summary: Change your password
    description: >-
      Ends your other logins.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/PasswordChange' }
          examples: { example: { $ref: '../examples/accounts.yaml#/PasswordChange' } }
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
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

email:
  put:
    operationId: changeEmail
    tags: [account]
    x-sdk-method: changeEmail
    summary: Change your address
    description: >-
      Mails a link to the new address. The old one holds until that is followed.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/EmailChange' }
          examples: { example: { $ref: '../examples/accounts.yaml#/EmailChange' } }
    responses:
      '202':
        description: The request was taken.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/Acknowledgement' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Acknowledgement' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

devices:
  get:
    operationId: listDevices
    tags: [account]
    x-sdk-method: listDevices
    summary: List where you are signed in
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of logins, the most recently seen first.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/DeviceList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/DeviceList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

device:
  delete:
    operationId: signOutDevice
    tags: [account]
    x-sdk-method: signOutDevice
    summary: End one of your logins
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: The login has ended.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

validateUsername:
  post:
    operationId: validateUsername
    tags: [account]
    x-sdk-method: validateUsername
    summary: Check whether you can take a username
    description: >-
      A name that you cannot take gets 400, with the reason as its `message`.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/UsernameInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/UsernameInput' } }
    responses:
      '200':
        description: The name is free.
        content:
          application/json:
            schema: { $ref: '../schemas/accounts.yaml#/UsernameAvailability' }
            examples: { example: { $ref: '../examples/accounts.yaml#/UsernameAvailability' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

updateUsername:
  put:
    operationId: updateUsername
    tags: [account]
    x-sdk-method: updateUsername
    summary: Set your username
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/UsernameInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/UsernameInput' } }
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
      default: { $ref: '../responses.yaml#/Failure' }
