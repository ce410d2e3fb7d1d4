Health:
  value: { status: ok, version: '0.1.0' }

Flags:
  value: &flags
    feature_projects: true
    asset_types: [Image, Audio, Video, Dataset]
    asset_properties: true
    view_properties: true
    default_ip_owner: null
    feature_atomization_notifications: false

FlagChanges:
  value: { feature_projects: true }

ServerConfiguration:
  value:
    demo: false
    signInProviders: [{ id: google, label: Google }]
    useCases: [Games, Apps, Publishing]
    flags: *flags
    assetFormats: [{ type: Audio, extensions: [wav] }]
    matching: 'on'
    limits: { uploadBytes: 5368709120, matchBytes: 1000000000, accountBytes: 100000000000 }

VisitInput:
  value: { event: Page Viewed, page: '/home' }

Analytics:
  value:
    days: [{ date: '2027-03-01', sessions: 12, logins: 5, logouts: 1, pageViews: 140 }]
    pages: [{ page: '/home', views: 31 }]

OperatorSetup:
  value:
    checks:
      - topic: mail
        ok: false
        finding: 'Mail is written to the data folder, so invites and password resets reach nobody.'
        remedy: 'Set SMTP_URL and SMTP_FROM, restart, and send a test mail.'
    finished: false

MailTest:
  value: { outcome: sent, message: 'A test mail was sent to rights@example.com.' }

SeatLimit:
  value: { limit: 200 }

Seats:
  value: { limit: 200, used: 37 }

WaitlistEntryList:
  value:
    results:
      - { id: cW7Ku0WsaoigSTmP, email: 'art@example.com', verified: true, createdAt: '2027-03-01T09:30:00.000Z' }
    hits: 1
    hitsCapped: false
    next: null

Admission:
  value: { outcome: admitted }

PlatformInviteList:
  value:
    results:
      - id: hbQuFwKHfIUet0Ev
        email: 'art@example.com'
        invitedBy: &admin { id: jGl25bVBBBW96Qi9, type: User, username: studio, displayName: Studio Admin }
        createdAt: '2027-01-05T09:30:00.000Z'
        expiresAt: '2027-01-12T09:30:00.000Z'
    hits: 1
    hitsCapped: false
    next: null

AccountDisabling:
  value: { reason: It published work that is not its own. }

PlatformRoleInput:
  value: { role: operator }

ManagedAccount:
  value: &managed
    account: *admin
    email: 'rights@example.com'
    emailVerified: true
    role: member
    createdAt: '2027-01-04T09:30:00.000Z'
    allowedActions: [disable, promote]

ManagedAccountList:
  value: { results: [*managed], hits: 1, hitsCapped: false, next: null }

UseCaseList:
  value: { useCases: [Games, Apps, Publishing] }

DefaultTermsInput:
  value: { text: The materials are for evaluation only., revision: 1 }

FailedJobList:
  value:
    results:
      - id: XoyZAiB6utxIEMMW
        kind: mail.send
        attempts: 8
        cause: The mail server refused the message.
        failedAt: '2027-03-01T09:30:00.000Z'
    hits: 1
    hitsCapped: false
    next: null

FlaggedUploadList:
  value:
    results:
      - id: gH0PvK58SyBRjU2F
        status: Open
        matchScore: 0.993
        basis: picture
        isMirrored: false
        isDeclaredDerivative: false
        upload:
          id: b1pgNOdwrLz95fmp
          title: Harbour at Dusk
          owner: { id: vGv9hI69eBnJqCvx, type: Organization, username: kitefield, displayName: Kitefield Games }
          visibility: Public
          isListed: true
          isSuspended: false
          uploadedAt: '2027-06-04T09:30:00.000Z'
          file: { kind: picture, filename: harbour.png }
        original:
          id: '1ZOG4K5DXikvvg68'
          title: Harbour at Dusk
          owner: &studio
            id: '2g2quksVaWHASatL'
            type: Organization
            username: northlight
            displayName: Northlight Studio
          visibility: Public
          isListed: true
          isSuspended: false
          uploadedAt: '2027-02-01T09:30:00.000Z'
          file: { kind: picture, filename: harbour.png }
        createdAt: '2027-06-04T09:30:00.000Z'
    hits: 1
    hitsCapped: false
    next: null

SuspensionInput:
  value: { reason: Its ownership is disputed. }

SuspendedAsset:
  value: &suspended
    id: '1ZOG4K5DXikvvg68'
    title: Harbour at Dusk
    owner: *studio
    reason: Its ownership is disputed.
    suspendedAt: '2027-06-05T09:30:00.000Z'

SuspendedAssetList:
  value: { results: [*suspended], hits: 1, hitsCapped: false, next: null }

GrantKey:
  value: &grantKey
    id: o5sySS3zU5bFS6lA
    status: Signing
    createdAt: '2027-01-01T09:30:00.000Z'
    allowedActions: [withdraw]

GrantKeyList:
  value: { results: [*grantKey], hits: 1, hitsCapped: false, next: null }

ApiContract:
  value: { openapi: '3.0.3', info: { title: Licet, version: '0.1.0' }, paths: {} }
