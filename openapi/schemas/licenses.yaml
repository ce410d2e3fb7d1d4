Party:
  type: string
  enum: [Licensor, Licensee]

Phase:
  type: string
  description: People know `Development` as Build and `Production` as Launch.
  enum: [Prototype, Contract, Development, Production]

LicenseStatus:
  type: string
  description: Tentative and Active licenses are live. The others are final.
  enum: [Tentative, Active, Revoked, Expired, Cancelled]

ReviewState:
  type: string
  description: >-
    Where the current phase stands. `Open`: nothing to review. `Submitted`: it waits for the licensor. `Denied`: it
    waits for a new submission, and can still be approved.
  enum: [Open, Submitted, Denied]

ReviewOutcome:
  type: string
  enum: [Approved, Denied]

LicensedAssetStatus:
  type: string
  enum: [Approved, Pending, Denied, Revoked]

EntitlementLevel:
  type: string
  enum: [none, evaluation, production]

EntitlementReason:
  type: string
  enum:
    - license-active
    - license-tentative
    - license-not-active
    - license-revoked
    - license-cancelled
    - license-expired
    - terms-not-accepted
    - asset-pending
    - asset-denied
    - asset-revoked
    - asset-suspended
    - not-licensed

LicensedFile:
  type: object
  required: [id, filename, byteSize, sha256]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    filename: { $ref: 'files.yaml#/Filename' }
    byteSize: { type: integer, format: int64 }
    sha256: { $ref: 'common.yaml#/Sha256' }

AcceptedRevision:
  type: object
  description: The terms of service for an asset, and the revision that was accepted.
  required: [id, revision]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    revision: { type: integer }

LicensedAssetAction:
  type: string
  enum: [download, remove, review, revoke]

LicensedAsset:
  type: object
  description: An asset with its terms, version and files as they were when the licensee accepted them.
  required:
    [
      licenseId,
      assetId,
      assetVersion,
      assetType,
      title,
      description,
      status,
      owner,
      previews,
      media,
      terms,
      termsOfService,
      scope,
      differences,
      latestVersion,
      entitlement,
      acceptedBy,
      createdAt,
      allowedActions,
    ]
  properties:
    licenseId: { $ref: 'common.yaml#/Id' }
    assetId: { $ref: 'common.yaml#/Id' }
    assetVersion: { type: integer }
    assetType: { $ref: 'assets.yaml#/AssetType' }
    title: { type: string }
    description: { type: string }
    status: { $ref: '#/LicensedAssetStatus' }
    owner: { $ref: 'accounts.yaml#/Account' }
    previewImageUrl: { type: string }
    previews: { $ref: 'assets.yaml#/Previews' }
    media: { type: array, items: { $ref: '#/LicensedFile' } }
    terms: { $ref: 'assets.yaml#/AssetTerms' }
    termsOfService: { $ref: '#/AcceptedRevision' }
    scope: { $ref: 'schedules.yaml#/GrantScope' }
    differences:
      type: array
      description: Where the schedule departs from this asset's accepted `terms`.
      items: { $ref: 'schedules.yaml#/ScheduleField' }
    publishedAt: { $ref: 'common.yaml#/Timestamp' }
    latestVersion: { type: integer, description: The asset's current version. An amendment can move the license to it. }
    entitlement:
      type: object
      required: [level, reason]
      properties:
        level: { $ref: '#/EntitlementLevel' }
        reason: { $ref: '#/EntitlementReason' }
    acceptedBy: { $ref: 'accounts.yaml#/Account' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/LicensedAssetAction' } }

ContractAction:
  type: string
  enum: [download, remove]

Contract:
  type: object
  required:
    [id, name, notes, path, filename, byteSize, sha256, scan, approved, party, uploadedBy, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    notes: { type: string }
    documentId: { type: string }
    path: { $ref: 'files.yaml#/UploadPath' }
    filename: { $ref: 'files.yaml#/Filename' }
    byteSize: { type: integer, format: int64 }
    sha256: { $ref: 'common.yaml#/Sha256' }
    scan: { $ref: 'assets.yaml#/ScanResult' }
    approved: { type: boolean, description: True for the one that contract approval froze. }
    scheduleA:
      type: string
      description: Only on a generated Schedule A. It is `Outdated` while the schedule or the assets are not as it states.
      enum: [Current, Outdated]
    party: { $ref: '#/Party' }
    uploadedBy: { $ref: 'accounts.yaml#/Account' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    deletedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/ContractAction' } }

NewContract:
  type: object
  additionalProperties: false
  required: [name, path]
  properties:
    name: { type: string, minLength: 4, maxLength: 100, example: Signed agreement }
    path: { $ref: 'files.yaml#/UploadPath' }
    documentId: { type: string, maxLength: 100 }
    notes: { type: string, maxLength: 500 }

LicenseReview:
  type: object
  description: >-
    A review of the Contract phase keeps the contract and the schedule that it judged. That contract can still be
    downloaded after it is withdrawn.
  required: [id, phase, outcome, comment, links, reviewedBy, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    phase: { $ref: '#/Phase' }
    outcome: { $ref: '#/ReviewOutcome' }
    comment: { type: string }
    links:
      { type: array, description: A copy of the links that were judged., items: { $ref: 'projects.yaml#/ProjectLink' } }
    contractId: { $ref: 'common.yaml#/Id' }
    contract: { $ref: '#/Contract' }
    terms: { $ref: 'schedules.yaml#/LicenseTerms' }
    reviewedBy: { $ref: 'accounts.yaml#/Account' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

CommentText:
  type: string
  description: Shown to the other party.
  maxLength: 2000

NewComment:
  type: object
  additionalProperties: false
  required: [comment]
  properties:
    comment: { $ref: '#/CommentText' }

AssetRevocation:
  type: object
  additionalProperties: false
  properties:
    reason: { $ref: '#/CommentText' }

SeenRevision:
  type: integer
  description: The license's revision when the caller looked at it. A stale one gets 409.
  minimum: 1

LicenseReviewInput:
  type: object
  additionalProperties: false
  required: [phase, outcome]
  properties:
    phase: { $ref: '#/Phase' }
    outcome: { $ref: '#/ReviewOutcome' }
    comment: { $ref: '#/CommentText' }
    revision: { $ref: '#/SeenRevision' }

AssetReviewInput:
  type: object
  additionalProperties: false
  required: [outcome]
  properties:
    outcome: { $ref: '#/ReviewOutcome' }
    comment: { $ref: '#/CommentText' }

LicenseStatusInput:
  type: object
  additionalProperties: false
  required: [status]
  properties:
    status: { type: string, enum: [Revoked, Cancelled], description: The licensor revokes; the licensee cancels. }
    reason: { $ref: '#/CommentText' }

LicenseAction:
  type: string
  enum:
    - acceptTerms
    - addAsset
    - describe
    - submitMilestone
    - uploadContract
    - changeSchedule
    - acceptSchedule
    - approve
    - deny
    - extend
    - proposeAmendment
    - proposeSuccessor
    - declareLocation
    - comment
    - revoke
    - cancel
    - viewTotals

OpenAmendment:
  type: object
  description: The proposal that waits for an answer, and the party that made it.
  required: [id, kind, party]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    kind: { $ref: 'amendments.yaml#/AmendmentKind' }
    party: { $ref: '#/Party' }

License:
  type: object
  required:
    [
      id,
      projectId,
      name,
      description,
      useCase,
      status,
      phase,
      reviewState,
      displayStatus,
      milestones,
      milestoneStatus,
      revision,
      role,
      licensor,
      licensee,
      owner,
      licenseeAgreedToTac,
      assetIds,
      assets,
      terms,
      negotiated,
      contracts,
      reviews,
      createdAt,
      updatedAt,
      expiresAt,
      allowedActions,
      blockedActions,
    ]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    projectId: { $ref: 'common.yaml#/Id' }
    name: { type: string, description: The project's name. }
    description: { type: string, description: The project's description. }
    useCase: { $ref: 'assets.yaml#/UseCase' }
    status: { $ref: '#/LicenseStatus' }
    phase: { $ref: '#/Phase' }
    reviewState: { $ref: '#/ReviewState' }
    displayStatus: { $ref: 'milestones.yaml#/DisplayStatus' }
    milestones: { $ref: 'milestones.yaml#/Milestones' }
    milestoneStatus: { $ref: 'milestones.yaml#/MilestoneStatus' }
    submittedAt: { $ref: 'common.yaml#/Timestamp' }
    revision:
      { type: integer, description: 'Rises with every change to the deal, but not with a comment or a new name.' }
    role: { $ref: '#/Party' }
    licensor: { $ref: 'accounts.yaml#/Account' }
    licensee: { $ref: 'accounts.yaml#/Account' }
    owner: { description: "The assets' owner, who is the licensor.", allOf: [{ $ref: 'accounts.yaml#/Account' }] }
    licenseeAgreedToTac: { type: boolean }
    licenseeAgreedToTacAt: { $ref: 'common.yaml#/Timestamp' }
    assetId: { type: string, description: 'The first of `assetIds`, if there is one.' }
    assetIds: { type: array, items: { $ref: 'common.yaml#/Id' } }
    assets: { type: array, items: { $ref: '#/LicensedAsset' } }
    terms: { $ref: 'schedules.yaml#/LicenseTerms' }
    negotiated:
      type: array
      description: The fields of `terms` that a party has set.
      items: { $ref: 'schedules.yaml#/ScheduleField' }
    awaitingLicensee: { $ref: 'schedules.yaml#/AwaitingLicensee' }
    openAmendment: { $ref: '#/OpenAmendment' }
    predecessorId: { $ref: 'common.yaml#/Id' }
    successorId: { $ref: 'common.yaml#/Id' }
    contracts: { type: array, description: Newest first., items: { $ref: '#/Contract' } }
    reviews: { type: array, description: Oldest first., items: { $ref: '#/LicenseReview' } }
    blockchain: { $ref: 'ledger.yaml#/Blockchain' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    termStartsAt: { $ref: 'common.yaml#/Timestamp' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
    renewsUntil:
      type: string
      format: date-time
      description: While revenue meets the threshold, when the renewal that follows `expiresAt` would end.
    endedAt: { $ref: 'common.yaml#/Timestamp' }
    endReason: { type: string }
    allowedActions: { type: array, items: { $ref: '#/LicenseAction' } }
    blockedActions:
      type: array
      description: What the caller could do on a live license, were it not for the reason given.
      items:
        type: object
        required: [action, reason]
        properties:
          action: { $ref: '#/LicenseAction' }
          reason: { type: string }

LicenseList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/License' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

LicenseSortField:
  type: string
  description: "`title` is the project's name. Texts sort by their first 100 characters, whatever their case and accents."
  enum: [createdAt, title, description, licensor, licensee]

LicenseSearch:
  type: object
  additionalProperties: false
  properties:
    project: { $ref: 'common.yaml#/Id' }
    licensor: { $ref: 'common.yaml#/Id' }
    status: { $ref: '#/LicenseStatus' }
    count: { type: integer, minimum: 1, maximum: 100 }
    lastId: { type: string, maxLength: 2000 }

LicenseEventType:
  type: string
  description: >-
    When a successor is agreed, the expired license gets `license.succeeded` and the new one starts with
    `license.continued`. Later releases may add types.
  enum:
    - license.created
    - license.terms_accepted
    - license.asset_added
    - license.asset_removed
    - license.asset_reviewed
    - license.asset_revoked
    - license.link_added
    - license.link_removed
    - license.contract_added
    - license.contract_removed
    - license.schedule_changed
    - license.schedule_accepted
    - license.commented
    - license.key_replaced
    - license.location_declared
    - license.location_accepted
    - license.location_declined
    - license.location_withdrawn
    - license.reviewed
    - license.extended
    - license.amendment_proposed
    - license.amendment_declined
    - license.amendment_withdrawn
    - license.amended
    - license.expiring
    - license.revoked
    - license.cancelled
    - license.expired
    - license.succeeded
    - license.continued

LicenseEvent:
  type: object
  description: '`status`, `phase` and `revision` are as the event left them, except that a review names the phase it judged.'
  required: [id, type, createdOn, status, phase, revision]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    type: { $ref: '#/LicenseEventType' }
    createdOn: { $ref: 'common.yaml#/Timestamp' }
    status: { $ref: '#/LicenseStatus' }
    phase: { $ref: '#/Phase' }
    revision: { type: integer }
    account: { $ref: 'accounts.yaml#/Account' }
    user: { $ref: 'accounts.yaml#/Account' }
    apiKeyId: { type: string, description: 'The API key that acted, if one did. `user` is then its maker.' }
    outcome: { $ref: '#/ReviewOutcome' }
    reviewId: { $ref: 'common.yaml#/Id' }
    comment: { type: string }
    assetId: { $ref: 'common.yaml#/Id' }
    assetTitle: { type: string }
    contractId: { $ref: 'common.yaml#/Id' }
    contractName: { type: string }
    url: { type: string }
    party: { $ref: '#/Party' }
    previousTerms: { $ref: 'schedules.yaml#/LicenseTerms' }
    terms: { $ref: 'schedules.yaml#/LicenseTerms' }
    amendmentId: { $ref: 'common.yaml#/Id' }
    amendmentKind: { $ref: 'amendments.yaml#/AmendmentKind' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }

LicenseEventList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/LicenseEvent' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
