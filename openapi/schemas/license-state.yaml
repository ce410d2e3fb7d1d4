LicenseState:
  type: object
  description: >-
    A license as an event left it, and as one party sees it. Each field means what it does in `License`. Any change to
    one raises `revision`, except to the project's `name` and `description` and to the parties' names.
  required:
    [
      id,
      revision,
      role,
      projectId,
      name,
      description,
      useCase,
      status,
      phase,
      reviewState,
      displayStatus,
      licensor,
      licensee,
      licenseeAgreedToTac,
      assets,
      terms,
      contracts,
      reviews,
      createdAt,
      updatedAt,
      expiresAt,
    ]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    revision: { type: integer }
    role: { $ref: 'licenses.yaml#/Party' }
    projectId: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    description: { type: string }
    useCase: { $ref: 'assets.yaml#/UseCase' }
    status: { $ref: 'licenses.yaml#/LicenseStatus' }
    phase: { $ref: 'licenses.yaml#/Phase' }
    reviewState: { $ref: 'licenses.yaml#/ReviewState' }
    displayStatus: { $ref: 'milestones.yaml#/DisplayStatus' }
    licensor: { $ref: 'accounts.yaml#/Account' }
    licensee: { $ref: 'accounts.yaml#/Account' }
    licenseeAgreedToTac: { type: boolean }
    assets: { type: array, items: { $ref: '#/LicensedAssetState' } }
    terms: { $ref: 'schedules.yaml#/LicenseTerms' }
    awaitingLicensee: { $ref: 'schedules.yaml#/AwaitingLicensee' }
    openAmendment: { $ref: 'licenses.yaml#/OpenAmendment' }
    predecessorId: { $ref: 'common.yaml#/Id' }
    successorId: { $ref: 'common.yaml#/Id' }
    contracts: { type: array, description: Newest first., items: { $ref: '#/ContractState' } }
    reviews: { type: array, description: Oldest first., items: { $ref: '#/ReviewSummary' } }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    submittedAt: { $ref: 'common.yaml#/Timestamp' }
    termStartsAt: { $ref: 'common.yaml#/Timestamp' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
    endedAt: { $ref: 'common.yaml#/Timestamp' }
    endReason: { type: string }

FileDigest:
  type: object
  required: [filename, byteSize, sha256]
  properties:
    filename: { $ref: 'files.yaml#/Filename' }
    byteSize: { type: integer, format: int64 }
    sha256: { $ref: 'common.yaml#/Sha256' }

LicensedAssetState:
  type: object
  required: [assetId, assetVersion, assetType, title, status, media, terms, termsOfService, scope]
  properties:
    assetId: { $ref: 'common.yaml#/Id' }
    assetVersion: { type: integer }
    assetType: { $ref: 'assets.yaml#/AssetType' }
    title: { type: string }
    status: { $ref: 'licenses.yaml#/LicensedAssetStatus' }
    media: { type: array, items: { $ref: '#/FileDigest' } }
    terms: { $ref: 'assets.yaml#/AssetTerms' }
    termsOfService: { $ref: 'licenses.yaml#/AcceptedRevision' }
    scope: { $ref: 'schedules.yaml#/GrantScope' }

ContractState:
  type: object
  required: [id, name, filename, sha256, approved, party, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    filename: { $ref: 'files.yaml#/Filename' }
    sha256: { $ref: 'common.yaml#/Sha256' }
    approved: { type: boolean }
    party: { $ref: 'licenses.yaml#/Party' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

ReviewSummary:
  type: object
  required: [id, phase, outcome, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    phase: { $ref: 'licenses.yaml#/Phase' }
    outcome: { $ref: 'licenses.yaml#/ReviewOutcome' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

LicenseChange:
  type: object
  description: What was done, as the license's history tells it. Without `party`, time or the system did it.
  properties:
    party: { $ref: 'licenses.yaml#/Party' }
    phase: { description: The phase that a review judged., allOf: [{ $ref: 'licenses.yaml#/Phase' }] }
    outcome: { $ref: 'licenses.yaml#/ReviewOutcome' }
    comment: { type: string }
    reviewId: { $ref: 'common.yaml#/Id' }
    assetId: { $ref: 'common.yaml#/Id' }
    contractId: { $ref: 'common.yaml#/Id' }
    amendmentId: { $ref: 'common.yaml#/Id' }
    url: { type: string, description: The link that was added or removed. }
    previousTerms: { $ref: 'schedules.yaml#/LicenseTerms' }
