organizations:
  post:
    operationId: createOrganization
    tags: [organizations]
    x-sdk-method: create
    summary: Create an organization
    description: >-
      The caller becomes its admin, and acts as it from the next sign-in or switch. A user belongs to one organization at most.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/organizations.yaml#/NewOrganization' }
          examples: { example: { $ref: '../examples/accounts.yaml#/NewOrganization' } }
    responses:
      '201':
        description: The organization.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/Organization' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Organization' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

organization:
  get:
    operationId: getOrganization
    tags: [organizations]
    x-sdk-method: get
    summary: Get your organization
    description: >-
      For its members, whichever account they act as. That holds for every call under this path.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The organization.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/Organization' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Organization' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  patch:
    operationId: updateOrganization
    tags: [organizations]
    x-sdk-method: update
    summary: Change an organization's name or username
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/organizations.yaml#/OrganizationChanges' }
          examples: { example: { $ref: '../examples/accounts.yaml#/OrganizationChanges' } }
    responses:
      '200':
        description: The organization.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/Organization' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Organization' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

logo:
  put:
    operationId: setOrganizationLogo
    tags: [organizations]
    x-sdk-method: setLogo
    summary: Set an organization's logo
    description: >-
      Takes an uploaded PNG, JPEG, WebP or GIF of up to 10 MB, and fits it into a square of 256 pixels.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/organizations.yaml#/LogoInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/LogoInput' } }
    responses:
      '200':
        description: The organization.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/Organization' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Organization' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: removeOrganizationLogo
    tags: [organizations]
    x-sdk-method: removeLogo
    summary: Remove an organization's logo
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The organization.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/Organization' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Organization' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

members:
  get:
    operationId: listMembers
    tags: [organizations]
    x-sdk-method: listMembers
    summary: List an organization's members
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: The members, by name.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/MemberList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/MemberList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

member:
  patch:
    operationId: updateMember
    tags: [organizations]
    x-sdk-method: updateMember
    summary: Change a member's role
    description: >-
      The only admin cannot step down. An admin who does loses the invites that they sent.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: userId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/organizations.yaml#/MemberChanges' }
          examples: { example: { $ref: '../examples/accounts.yaml#/MemberChanges' } }
    responses:
      '200':
        description: The member.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/Member' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Member' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: removeMember
    tags: [organizations]
    x-sdk-method: removeMember
    summary: Remove a member
    description: >-
      They lose access at once, and the invites that they sent are withdrawn.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: userId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '200':
        description: What they leave behind.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/MemberRemoval' }
            examples: { example: { $ref: '../examples/accounts.yaml#/MemberRemoval' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

leave:
  post:
    operationId: leaveOrganization
    tags: [organizations]
    x-sdk-method: leave
    summary: Leave an organization
    description: >-
      The only admin cannot leave.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '204':
        description: You have left.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

invites:
  get:
    operationId: listMemberInvites
    tags: [organizations]
    x-sdk-method: listInvites
    summary: List an organization's open invites
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: The invites, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/organizations.yaml#/MemberInviteList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/MemberInviteList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: inviteMember
    tags: [organizations]
    x-sdk-method: invite
    summary: Invite someone to an organization
    description: >-
      It replaces an earlier invite to that address.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/organizations.yaml#/NewMemberInvite' }
          examples: { example: { $ref: '../examples/accounts.yaml#/NewMemberInvite' } }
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
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

invite:
  delete:
    operationId: withdrawMemberInvite
    tags: [organizations]
    x-sdk-method: withdrawInvite
    summary: Withdraw an invite
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: inviteId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '204':
        description: Its link no longer works.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

assets:
  post:
    operationId: moveAssets
    tags: [organizations]
    x-sdk-method: moveAssets
    summary: Move your personal assets into your organization
    description: >-
      All of them move or none does. An asset under a live license answers 409. It cannot be undone.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/organizations.yaml#/AssetMove' }
          examples: { example: { $ref: '../examples/accounts.yaml#/AssetMove' } }
    responses:
      '200':
        description: The assets, as the organization sees them.
        content:
          application/json:
            schema: { $ref: '../schemas/assets.yaml#/AssetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/AssetList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

logoFile:
  get:
    operationId: getLogo
    tags: [organizations]
    summary: Follow an account's logo link
    security: []
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The logo.
        content:
          image/webp:
            schema: { type: string, format: binary }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
