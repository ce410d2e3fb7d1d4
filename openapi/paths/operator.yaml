setup:
  get:
    operationId: getSetup
    tags: [operator]
    x-sdk-method: getSetup
    summary: Check how the deployment is set up
    responses:
      '200':
        description: The checklist, from the present state.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/OperatorSetup' }
            examples: { example: { $ref: '../examples/operator.yaml#/OperatorSetup' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

finishSetup:
  post:
    operationId: finishSetup
    tags: [operator]
    x-sdk-method: finishSetup
    summary: Stop greeting operators with the checklist
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '204':
        description: Done.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

testMail:
  post:
    operationId: sendTestMail
    tags: [operator]
    x-sdk-method: sendTestMail
    summary: Send a test mail to yourself
    description: >-
      It is sent at once, so the answer holds the mail server's error, if any.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: What happened.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/MailTest' }
            examples: { example: { $ref: '../examples/operator.yaml#/MailTest' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

seats:
  get:
    operationId: getSeats
    tags: [operator]
    x-sdk-method: getSeats
    summary: Get the seat limit and the seats in use
    responses:
      '200':
        description: The seats.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/Seats' }
            examples: { example: { $ref: '../examples/operator.yaml#/Seats' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  put:
    operationId: setSeatLimit
    tags: [operator]
    x-sdk-method: setSeatLimit
    summary: Set the seat limit
    description: >-
      A limit below the seats in use removes nobody. Invites admit whatever the limit.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/operator.yaml#/SeatLimit' }
          examples: { example: { $ref: '../examples/operator.yaml#/SeatLimit' } }
    responses:
      '200':
        description: The seats.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/Seats' }
            examples: { example: { $ref: '../examples/operator.yaml#/Seats' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

waitlist:
  get:
    operationId: listWaitlist
    tags: [operator]
    x-sdk-method: listWaitlist
    summary: List the waitlist, oldest first
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of addresses.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/WaitlistEntryList' }
            examples: { example: { $ref: '../examples/operator.yaml#/WaitlistEntryList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

waitlistEntry:
  delete:
    operationId: removeFromWaitlist
    tags: [operator]
    x-sdk-method: removeFromWaitlist
    summary: Take an address off the waitlist
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: Removed.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

admit:
  post:
    operationId: admitFromWaitlist
    tags: [operator]
    x-sdk-method: admitFromWaitlist
    summary: Admit from the waitlist
    description: >-
      A verified user is admitted and told by mail. Any other address gets an invite.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: Which of the two happened.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/Admission' }
            examples: { example: { $ref: '../examples/operator.yaml#/Admission' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

invites:
  get:
    operationId: listPlatformInvites
    tags: [operator]
    x-sdk-method: listInvites
    summary: List the open invites that operators sent
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of invites, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/PlatformInviteList' }
            examples: { example: { $ref: '../examples/operator.yaml#/PlatformInviteList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: inviteToPlatform
    tags: [operator]
    x-sdk-method: invite
    summary: Invite someone to the platform
    description: >-
      It replaces an earlier invite to that address.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/accounts.yaml#/EmailAddressInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/EmailAddressInput' } }
    responses:
      '201':
        description: The invite.
        content:
          application/json:
            schema: { $ref: '../schemas/admission.yaml#/Invite' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Invite' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

invite:
  delete:
    operationId: withdrawPlatformInvite
    tags: [operator]
    x-sdk-method: withdrawInvite
    summary: Withdraw an invite
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: Its link no longer works.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

accounts:
  get:
    operationId: searchAccounts
    tags: [operator]
    x-sdk-method: searchAccounts
    summary: Search users and organizations
    parameters:
      - {
          name: search,
          in: query,
          description: 'Part of a name, username or address.',
          allowReserved: true,
          allowEmptyValue: true,
          schema: { type: string, maxLength: 254 },
        }
      - { name: type, in: query, schema: { $ref: '../schemas/accounts.yaml#/AccountType' } }
      - { name: only, in: query, schema: { type: string, enum: [operators, disabled] } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of accounts, by name.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/ManagedAccountList' }
            examples: { example: { $ref: '../examples/operator.yaml#/ManagedAccountList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

disable:
  post:
    operationId: disableAccount
    tags: [operator]
    x-sdk-method: disableAccount
    summary: Disable an account
    description: >-
      Its sign-ins, tokens and keys stop at once, and its assets take no new requests. Its licensees keep their rights.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/operator.yaml#/AccountDisabling' }
          examples: { example: { $ref: '../examples/operator.yaml#/AccountDisabling' } }
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/ManagedAccount' }
            examples: { example: { $ref: '../examples/operator.yaml#/ManagedAccount' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

enable:
  post:
    operationId: enableAccount
    tags: [operator]
    x-sdk-method: enableAccount
    summary: Enable an account again
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/ManagedAccount' }
            examples: { example: { $ref: '../examples/operator.yaml#/ManagedAccount' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

twoStep:
  delete:
    operationId: resetTwoStep
    tags: [operator]
    x-sdk-method: resetTwoStep
    summary: Turn off a user's two-step sign-in
    description: >-
      For someone who has lost both their app and their recovery codes. It ends their logins and mails them. An operator
      cannot do this to their own account.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/ManagedAccount' }
            examples: { example: { $ref: '../examples/operator.yaml#/ManagedAccount' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

role:
  put:
    operationId: setPlatformRole
    tags: [operator]
    x-sdk-method: setPlatformRole
    summary: Give or take the operator's role
    description: >-
      One operator always remains.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/operator.yaml#/PlatformRoleInput' }
          examples: { example: { $ref: '../examples/operator.yaml#/PlatformRoleInput' } }
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/ManagedAccount' }
            examples: { example: { $ref: '../examples/operator.yaml#/ManagedAccount' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

flags:
  patch:
    operationId: updateFlags
    tags: [operator]
    x-sdk-method: updateFlags
    summary: Change the feature flags
    description: >-
      Flags that are left out stay as they are. Any call, even an empty one, marks the flags as reviewed.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/operator.yaml#/FlagChanges' }
          examples: { example: { $ref: '../examples/operator.yaml#/FlagChanges' } }
    responses:
      '200':
        description: All flags.
        content:
          application/json:
            schema: { $ref: '../schemas/system.yaml#/Flags' }
            examples: { example: { $ref: '../examples/operator.yaml#/Flags' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

useCases:
  put:
    operationId: setUseCases
    tags: [operator]
    x-sdk-method: setUseCases
    summary: Replace the list of use cases
    description: >-
      Assets and projects keep a use case that is no longer listed.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/operator.yaml#/UseCaseList' }
          examples: { example: { $ref: '../examples/operator.yaml#/UseCaseList' } }
    responses:
      '200':
        description: The list.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/UseCaseList' }
            examples: { example: { $ref: '../examples/operator.yaml#/UseCaseList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

terms:
  put:
    operationId: reviseDefaultTerms
    tags: [operator]
    x-sdk-method: reviseDefaultTerms
    summary: Publish a new revision of the default terms
    description: >-
      What was accepted before stays as it was.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/operator.yaml#/DefaultTermsInput' }
          examples: { example: { $ref: '../examples/operator.yaml#/DefaultTermsInput' } }
    responses:
      '200':
        description: The terms.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfService' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsOfService' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

jobs:
  get:
    operationId: listFailedJobs
    tags: [operator]
    x-sdk-method: listFailedJobs
    summary: List the jobs that failed for good
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of jobs, latest first.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/FailedJobList' }
            examples: { example: { $ref: '../examples/operator.yaml#/FailedJobList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

job:
  delete:
    operationId: dismissFailedJob
    tags: [operator]
    x-sdk-method: dismissFailedJob
    summary: Dismiss a failed job
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: Dismissed.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

retry:
  post:
    operationId: retryFailedJob
    tags: [operator]
    x-sdk-method: retryFailedJob
    summary: Run a failed job again
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '204':
        description: It is queued, with all its attempts.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

analytics:
  get:
    operationId: getAnalytics
    tags: [operator]
    x-sdk-method: getAnalytics
    summary: Get the daily counts of visits, sign-ins and page views
    parameters:
      - {
          name: days,
          in: query,
          description: 'How many days, ending today (UTC). 30 by default.',
          schema: { type: integer, minimum: 1, maximum: 366 },
        }
    responses:
      '200':
        description: The counts.
        content:
          application/json:
            schema: { $ref: '../schemas/operator.yaml#/Analytics' }
            examples: { example: { $ref: '../examples/operator.yaml#/Analytics' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

count:
  post:
    operationId: countVisit
    tags: [system]
    x-sdk-method: countVisit
    summary: Count a visit or a page view
    description: >-
      It adds one to a daily total. Nothing about the caller is stored.
    security: []
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/operator.yaml#/VisitInput' }
          examples: { example: { $ref: '../examples/operator.yaml#/VisitInput' } }
    responses:
      '204':
        description: Counted.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
