NewProjectLink:
  value: { type: Prototype, url: 'https://example.com/lantern-quest/prototype', name: First level }

ProjectLink:
  value: &link
    id: sbG9tIDGHQdTANm9
    type: Prototype
    url: 'https://example.com/lantern-quest/prototype'
    name: First level
    description: ''
    createdAt: '2027-03-02T09:30:00.000Z'
    updatedAt: '2027-03-02T09:30:00.000Z'

NewContract:
  value: { name: Signed agreement, path: uploads/daKIwNaJjF97BUWQ }

Contract:
  value: &contract
    id: zIMh1jdcSU0EP90C
    name: Signed agreement
    notes: ''
    path: uploads/daKIwNaJjF97BUWQ
    filename: agreement.pdf
    byteSize: 39834
    sha256: c35b21d6ca39aa7cc3b79a705d989f1a6e88b99ab43988d74048799e3db926a3
    scan: clean
    approved: false
    party: Licensee
    uploadedBy: &creator
      id: vGv9hI69eBnJqCvx
      type: Organization
      username: kitefield
      displayName: Kitefield Games
    createdAt: '2027-03-08T09:30:00.000Z'
    allowedActions: [download, remove]

License:
  value: &license
    id: zB07AjSEZxSwrtps
    projectId: JEIQ5IQ3tlVpgKcC
    name: Lantern Quest
    description: A puzzle game set in a harbour town.
    useCase: Games
    status: Tentative
    phase: Contract
    reviewState: Submitted
    displayStatus: Tentative
    milestones:
      proto:
        id: proto
        name: Prototype
        description: A link to the prototype.
        stage: Proto
        phase: Prototype
        status: Settled
        required: true
        approvalRequired: true
        submission: { link: 'https://example.com/lantern-quest/prototype', details: '' }
        submittedAt: '2027-03-02T09:30:00.000Z'
        settledStatus: Approved
        settledAt: '2027-03-04T09:30:00.000Z'
    milestoneStatus: Prototype Approved
    submittedAt: '2027-03-08T09:30:00.000Z'
    revision: 6
    role: Licensee
    licensor: &studio
      id: '2g2quksVaWHASatL'
      type: Organization
      username: northlight
      displayName: Northlight Studio
    licensee: *creator
    owner: *studio
    licenseeAgreedToTac: true
    licenseeAgreedToTacAt: '2027-03-01T09:30:00.000Z'
    assetId: '1ZOG4K5DXikvvg68'
    assetIds: ['1ZOG4K5DXikvvg68']
    assets:
      - &licensedAsset
        licenseId: zB07AjSEZxSwrtps
        assetId: '1ZOG4K5DXikvvg68'
        assetVersion: 1
        assetType: Image
        title: Harbour at Dusk
        description: Fishing boats under a low sun.
        status: Approved
        owner: *studio
        previews: &previews
          sm: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/sm'
          md: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/md'
          lg: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg'
          xxl: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg'
          alignment: { horizontal: center, vertical: center }
        media:
          - id: chyVJa3i6okD00Pv
            filename: harbour.png
            byteSize: 210055
            sha256: aa74f6fd03bf68be7e0f4bd06cae61a72ab8025b50d00888f3e1068f22067463
        terms: &assetTerms
          useCases: [Games, Apps]
          platforms: &platforms [{ name: App Stores, criteria: All, values: [] }]
          territories: &territories [{ name: Worldwide, criteria: All, values: [] }]
          revenue: 20
          exclusivity: Non-exclusive
          credit: Art by Northlight Studio
          evaluationNeedsApproval: false
        termsOfService: &defaultTerms { id: default, revision: 1 }
        scope: &scope { exclusivity: Non-exclusive, platforms: *platforms, territories: *territories }
        differences: []
        latestVersion: 1
        entitlement: { level: evaluation, reason: license-tentative }
        acceptedBy: *creator
        createdAt: '2027-03-01T09:30:00.000Z'
        allowedActions: [download, remove]
    terms: &schedule
      revenue: 20
      revenueBasis: Gross
      revenueScope: Project
      exclusivity: Non-exclusive
      platforms: *platforms
      territories: *territories
      termOfContractInMonths: 12
      licenseeWillProvideRoyaltyStatements: true
      newElementsWillBeMadeAvailable: false
      minSpendByLicenseeInUsd: 0
      variesByAsset: []
    negotiated: []
    contracts: [*contract]
    reviews:
      - id: yXrOTIvLO6PoPPJ9
        phase: Prototype
        outcome: Approved
        comment: ''
        links: [*link]
        reviewedBy: &admin { id: jGl25bVBBBW96Qi9, type: User, username: studio, displayName: Studio Admin }
        createdAt: '2027-03-04T09:30:00.000Z'
    createdAt: '2027-03-01T09:30:00.000Z'
    updatedAt: '2027-03-08T09:30:00.000Z'
    expiresAt: '2027-05-30T09:30:00.000Z'
    allowedActions: [addAsset, uploadContract, changeSchedule, comment, cancel]
    blockedActions: []

LicenseList:
  value: { results: [*license], hits: 1, hitsCapped: false, next: null }

LicenseSearch:
  value: { project: JEIQ5IQ3tlVpgKcC, licensor: '2g2quksVaWHASatL', status: Tentative }

InboxList:
  value:
    results:
      - id: yq28yQOBEqVkL8Fe
        kind: Submission
        waitingSince: '2027-03-08T09:30:00.000Z'
        waitingSeconds: 86400
        license: *license
    hits: 1
    hitsCapped: false
    next: null

LicenseReviewInput:
  value: { phase: Prototype, outcome: Approved, revision: 4 }

AssetReviewInput:
  value: { outcome: Approved }

AssetRevocation:
  value: { reason: We no longer hold the rights. }

LicenseStatusInput:
  value: { status: Revoked, reason: The assets were used outside the project. }

ScheduleChanges:
  value: { terms: { termOfContractInMonths: 18 }, comment: 'Could the term run for 18 months?', revision: 6 }

ScheduleAcceptance:
  value: { revision: 7 }

ScheduleAFiling:
  value: { revision: 6 }

LicenseExtension:
  value: { days: 30, revision: 6 }

NewComment:
  value: { comment: 'Could the term run for 18 months?' }

LicenseEvent:
  value: &event
    id: YQmKSKl4hZTPl8pl
    type: license.commented
    createdOn: '2027-03-08T09:30:00.000Z'
    status: Tentative
    phase: Contract
    revision: 6
    account: *creator
    party: Licensee
    comment: 'Could the term run for 18 months?'

LicenseEventList:
  value: { results: [*event], hits: 1, hitsCapped: false, next: null }

NewProject:
  value: { name: Lantern Quest, description: A puzzle game set in a harbour town., useCase: Games }

ProjectChanges:
  value: { description: A puzzle game set in a harbour town. }

ProjectStatusInput:
  value: { status: Archived }

Project:
  value: &project
    id: JEIQ5IQ3tlVpgKcC
    name: Lantern Quest
    description: A puzzle game set in a harbour town.
    useCase: Games
    phase: Contract
    status: Active
    role: Licensee
    owner: *creator
    images: ['https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/md']
    links: [*link]
    licenses: [*license]
    assets: [*licensedAsset]
    applications: []
    createdAt: '2027-03-01T09:30:00.000Z'
    allowedActions: [edit, addAsset, addLink, manageTraceKeys]

ProjectList:
  value: { results: [*project], hits: 1, hitsCapped: false, next: null }

NewLicenseRequest:
  value:
    assets: [{ id: '1ZOG4K5DXikvvg68', version: 1 }]
    useCase: Games
    name: Lantern Quest
    description: A puzzle game set in a harbour town.
    licenseeAgreedToTac: true

LicenseRequestChanges:
  value: { id: zB07AjSEZxSwrtps, terms: { minSpendByLicenseeInUsd: 5000 } }

DescriptionChange:
  value: { description: A puzzle game set in a harbour town. }

MilestoneChanges:
  value: { milestone: { submission: { link: 'https://example.com/lantern-quest/prototype' } } }

DocumentUpload:
  value:
    upload: { documentType: ScheduleA, licenseeSuppliedDocumentId: C-2027-014 }
    moveFileOpts: { sourcePath: uploads/daKIwNaJjF97BUWQ }

DocumentRegistration:
  value: { sourcePath: uploads/daKIwNaJjF97BUWQ, licenseeSuppliedDocumentId: C-2027-014 }

UploadedDocumentList:
  value:
    results:
      - &document
        documentType: ScheduleA
        storageSpecs:
          extension: pdf
          generatedDocumentId: zIMh1jdcSU0EP90C
          generatedFileName: zIMh1jdcSU0EP90C.pdf
          originalFileName: agreement.pdf
          originalStorageFullPath: uploads/daKIwNaJjF97BUWQ
          generatedStorageFullPath: uploads/daKIwNaJjF97BUWQ
        uploadedAt: '2027-03-08T09:30:00.000Z'
        uploadedBy: *creator
    hits: 1
    hitsCapped: false
    next: null

LicenseRequest:
  value: &request { <<: *license, uploads: { zIMh1jdcSU0EP90C: *document }, events: [*event] }

RequestInitPage:
  value:
    user: { id: '5nvnlVBmFgTZucZG', type: User, username: creator, displayName: Kitefield Admin }
    organization: *creator
    asset:
      id: '1ZOG4K5DXikvvg68'
      externalId: ART-0019
      type: Image
      title: Harbour at Dusk
      description: Fishing boats under a low sun.
      status: Published
      visibility: Public
      labels: [harbour, boats]
      owner: *studio
      likes: 3
      liked: false
      version: 1
      revision: 2
      previewImageUrl: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg'
      previewImage: { url: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg' }
      previews: *previews
      watermark: false
      media:
        - id: chyVJa3i6okD00Pv
          type: Source
          filename: harbour.png
          byteSize: 210055
          sha256: aa74f6fd03bf68be7e0f4bd06cae61a72ab8025b50d00888f3e1068f22067463
          status: Saved
          contentType: image/png
          width: 1400
          height: 1000
          scan: clean
      terms: *assetTerms
      blockchain:
        status: Confirmed
        summary:
          token: '0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
          transactionHash: '0x472dbe4bea4b252274fbdc7d282c0398981f3c4035a35201b827cafede26e521'
          explorerUrl: 'https://licet.example.com/ledger/0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
          address: '0x748d8735530048af931c59b9a6566dfc6d39276f'
          network: Local chain
          local: true
          kind: asset.published
          anchoredAt: '2027-02-01T09:30:00.000Z'
      createdAt: '2027-02-01T09:30:00.000Z'
      updatedAt: '2027-02-01T09:30:00.000Z'
      publishedAt: '2027-02-01T09:30:00.000Z'
      allowedActions: [license, like]

RequestEditPage:
  value:
    user: { id: '5nvnlVBmFgTZucZG', type: User, username: creator, displayName: Kitefield Admin }
    organization: *creator
    license: *request

NewAmendment:
  value: { terms: { termOfContractInMonths: 18 }, comment: 'Could the term run for 18 months?', revision: 11 }

AmendmentAnswer:
  value: { comment: As we agreed on the phone. }

Amendment:
  value: &amendment
    id: '6vQkJ5HRhMby6jk8'
    licenseId: zB07AjSEZxSwrtps
    kind: Amendment
    status: Proposed
    party: Licensee
    proposedBy: *creator
    comment: 'Could the term run for 18 months?'
    before: &before
      terms: *schedule
      assets: &granted
        - assetId: '1ZOG4K5DXikvvg68'
          assetVersion: 1
          title: Harbour at Dusk
          scope: *scope
          terms: *assetTerms
          termsOfService: *defaultTerms
    after: &after { terms: { <<: *schedule, termOfContractInMonths: 18 }, assets: *granted }
    createdAt: '2027-06-01T09:30:00.000Z'
    allowedActions: [withdraw]

AmendmentPreview:
  value: { before: *before, after: *after }

AmendmentList:
  value: { results: [*amendment], hits: 1, hitsCapped: false, next: null }

NewLocation:
  value: { url: 'https://games.example/lantern-quest', note: The store page }

LocationAnswer:
  value: { comment: As we agreed on the phone. }

LicenseLocation:
  value: &location
    id: pMjgM8zNllFIxe9C
    licenseId: zB07AjSEZxSwrtps
    url: 'https://games.example/lantern-quest'
    status: Proposed
    note: The store page
    createdAt: '2027-04-20T09:30:00.000Z'
    allowedActions: [withdraw]

LicenseLocationList:
  value: { results: [*location], hits: 1, hitsCapped: false, next: null }

NewOffer:
  value: { assetIds: ['1ZOG4K5DXikvvg68'], recipient: kitefield, message: This would suit your harbour level. }

OfferToken:
  value: { token: YotJ2W3N6XpDDdT1xER0A41FnkDkcUrnzs6KnOz7bH5 }

OfferEnding:
  value: { comment: Our plans have changed. }

Offer:
  value: &offer
    id: mIGAvwyTKMnovQgn
    status: Open
    owner: *studio
    recipient: *creator
    byLink: false
    message: This would suit your harbour level.
    assetCount: 1
    assetIds: ['1ZOG4K5DXikvvg68']
    licenses: []
    createdAt: '2027-02-20T09:30:00.000Z'
    allowedActions: [withdraw]

OfferList:
  value: { results: [*offer], hits: 1, hitsCapped: false, next: null }

OfferLink:
  value: { owner: *studio, message: This would suit your harbour level., assetCount: 1, allowedActions: [claim] }

NewDerivativeApproval:
  value: { assetId: '3cnmaRlCVM7wGaKd', message: 'May we publish our map of it?' }

DerivativeReviewInput:
  value: { outcome: Approved }

DerivativeWithdrawal:
  value: { comment: Our plans have changed. }

DerivativeApproval:
  value: &approval
    id: UFDYDSLs1HHqVd9w
    status: Requested
    licenseId: zB07AjSEZxSwrtps
    asset: { id: '3cnmaRlCVM7wGaKd', title: Harbour Level Map }
    parent: { id: '1ZOG4K5DXikvvg68', title: Harbour at Dusk }
    licensor: *studio
    licensee: *creator
    message: 'May we publish our map of it?'
    createdAt: '2027-05-01T09:30:00.000Z'
    allowedActions: [withdraw]

DerivativeApprovalList:
  value: { results: [*approval], hits: 1, hitsCapped: false, next: null }

Derivation:
  value:
    mayBePublic: false
    parentOwner: *studio
    entitlement: production
    approval: *approval
    allowedActions: []

OdrlAgreement:
  value:
    '@context': 'http://www.w3.org/ns/odrl.jsonld'
    '@type': Agreement
    uid: 'urn:licet:license:zB07AjSEZxSwrtps'
    conflict: prohibit
    permission:
      - assigner: { '@type': Party, uid: 'urn:licet:account:2g2quksVaWHASatL' }
        assignee: { '@type': Party, uid: 'urn:licet:account:vGv9hI69eBnJqCvx' }
        target: { '@type': Asset, uid: 'urn:licet:asset:1ZOG4K5DXikvvg68:1' }
        action: use

AuditEntryList:
  value:
    results:
      - number: 31
        eventId: aAPQlOWa7hG52tnl
        type: payment.recorded
        subjectId: k1CHLXEqEnxJTX3D
        action: Payment recorded
        details: [USD 500.00, Paid on 2027-06-20, Wire 0620]
        account: *studio
        user: *admin
        createdAt: '2027-06-21T09:30:00.000Z'
        dataHash: '18ac3e7343f016890c510e93f935261169d9e3f565436429830faf0934f4f8e4'
        hash: aaa9402664f1a41f40ebbc52c9993eb66aeb366602958fdfaa283b71e64db123
    hits: 1
    hitsCapped: false
    next: null

AuditVerification:
  value:
    intact: true
    entries: 31
    latestHash: aaa9402664f1a41f40ebbc52c9993eb66aeb366602958fdfaa283b71e64db123
    appendOnly: true
