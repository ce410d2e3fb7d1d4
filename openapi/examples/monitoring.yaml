NewFinding:
  value:
    url: 'https://shop.example/posters/harbour'
    title: Harbour poster
    impressions: 640
    assets: [{ id: '1ZOG4K5DXikvvg68' }]

FindingChanges:
  value: { impressions: 900 }

FindingOverrideInput:
  value: { isAuthorized: true, note: Covered by our poster deal. }

Finding:
  value: &finding
    id: iGCUsttrdX0L8oQg
    url: 'https://shop.example/posters/harbour'
    title: Harbour poster
    platforms: [OTHER]
    status: Open
    source: Scan
    impressions: 640
    firstSeenAt: '2027-06-02T09:30:00.000Z'
    lastSeenAt: '2027-06-02T09:30:00.000Z'
    evidence:
      filename: poster.jpg
      byteSize: 28740
      sha256: '293b9207228b7854bc3ccb2959ebea1583e066d41983124a5b381d6fdf6575f8'
      capturedAt: '2027-06-02T09:30:00.000Z'
      isStored: true
    isAuthorized: false
    action: DMCA
    verdict: &verdict { reason: not-licensed, message: No Active license covers Harbour at Dusk. }
    assets:
      - id: '1ZOG4K5DXikvvg68'
        title: Harbour at Dusk
        useCases: [Games, Apps]
        confidenceScore: 0.993
        likeness:
          mediaId: chyVJa3i6okD00Pv
          basis: picture
          regions:
            inOriginal: &outline
              - { x: 0.1, 'y': 0.1 }
              - { x: 0.9, 'y': 0.1 }
              - { x: 0.9, 'y': 0.9 }
              - { x: 0.1, 'y': 0.9 }
            inCopy: *outline
          isMirrored: false
        isAuthorized: false
        action: DMCA
        verdict: *verdict
    takedowns: []
    offers: []
    createdAt: '2027-06-02T09:30:00.000Z'
    updatedAt: '2027-06-02T09:30:00.000Z'
    allowedActions: [edit, delete, dismiss, override, downloadEvidence, prepareTakedown, offerLicense]

FindingList:
  value: { results: [*finding], hits: 1, hitsCapped: false, next: null }

FindingSummary:
  value: { matches: 1, assets: 1, impressions: 640, authorized: 0, notAuthorized: 1 }

NewFindingScan:
  value: { url: 'https://shop.example/posters/harbour' }

FindingScan:
  value: { findings: [*finding], created: 1, possible: [], searched: 6, unsearched: 0 }

NewFindingImport:
  value: { path: uploads/daKIwNaJjF97BUWQ }

FindingImport:
  value:
    filename: findings.csv
    unreadColumns: []
    counts: { created: 1, updated: 0, unchanged: 0, rejected: 0 }
    sample:
      - row: 2
        url: 'https://shop.example/posters/harbour'
        title: Harbour poster
        assets: [Harbour at Dusk]
        platforms: [OTHER]
        impressions: 640
        firstSeenAt: '2027-06-02T09:30:00.000Z'
        isNew: true
    rejected: []

NewWatch:
  value: { url: 'https://shop.example/feed.xml', frequency: daily }

WatchChanges:
  value: { paused: true }

Watch:
  value: &watch
    id: uu2DFiOUOOevw70S
    url: 'https://shop.example/feed.xml'
    kind: feed
    frequency: daily
    status: Watching
    pages: { total: 24, waiting: 0, withProblems: 0 }
    copies: 1
    problems: []
    checkedAt: '2027-06-02T09:30:00.000Z'
    nextCheckAt: '2027-06-03T09:30:00.000Z'
    createdAt: '2027-06-01T09:30:00.000Z'
    allowedActions: [edit, check, pause, delete]

WatchList:
  value: { results: [*watch], hits: 1, hitsCapped: false, next: null }

NewFindingRevocation:
  value: { reason: The assets were used outside the project., licenses: [{ id: zB07AjSEZxSwrtps, revision: 11 }] }

FindingRevocation:
  value:
    licenses:
      - id: zB07AjSEZxSwrtps
        revision: 11
        projectName: Lantern Quest
        licensee: { id: vGv9hI69eBnJqCvx, type: Organization, username: kitefield, displayName: Kitefield Games }
        endsLicense: true
        revokedAssets: [&namedAsset { id: '1ZOG4K5DXikvvg68', title: Harbour at Dusk }]
        keptAssets: []
        locations: ['https://games.example/lantern-quest']
    clearsOverride: false
    otherFindings: []
    otherFindingCount: 0

NewFindingOffer:
  value: { message: We would be glad to license this to you. }

TakedownDraft:
  value:
    url: 'https://shop.example/posters/harbour'
    assets: [*namedAsset]
    sender: &sender
      name: Rights desk
      ownerName: Northlight Studio
      address: '1 Example Street, Example City'
      phone: '+1 202 555 0100'
      email: 'rights@example.com'
    recipient: &recipient { name: Shop Example, address: 'copyright@shop.example' }
    cautions: []

NewTakedown:
  value: { sender: *sender, recipient: *recipient, hasConsideredFairUse: true }

NewTakedownStep:
  value: { status: Sent, date: '2027-06-04' }

Takedown:
  value: &takedown
    id: MPyeM1bCEicXeFnK
    findingId: iGCUsttrdX0L8oQg
    url: 'https://shop.example/posters/harbour'
    assets: [*namedAsset]
    sender: *sender
    recipient: *recipient
    text: 'NOTICE OF CLAIMED COPYRIGHT INFRINGEMENT …'
    pdfSha256: '9368a7d21e018f64ae3327d2f25cd4d7693b2d85328e4bb680bcfcbd4c26b90e'
    status: Prepared
    nextStatuses: [Sent]
    steps:
      - status: Prepared
        date: '2027-06-03'
        note: ''
        createdBy: { id: jGl25bVBBBW96Qi9, type: User, username: studio, displayName: Studio Admin }
        createdAt: '2027-06-03T09:30:00.000Z'
    createdAt: '2027-06-03T09:30:00.000Z'
    allowedActions: [addStep, delete]

TakedownList:
  value: { results: [*takedown], hits: 1, hitsCapped: false, next: null }
