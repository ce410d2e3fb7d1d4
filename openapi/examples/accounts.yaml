Registration:
  value: { email: 'rights@example.com', password: a long pass phrase, displayName: Studio Admin }

Credentials:
  value: { email: 'rights@example.com', password: a long pass phrase }

Acknowledgement:
  value: { message: Please check your email for a link. }

CurrentUser:
  value: &user
    uid: jGl25bVBBBW96Qi9
    email: 'rights@example.com'
    emailVerified: true
    hasPassword: true
    twoStepEnabled: false
    onWaitlist: false
    username: studio
    displayName: Studio Admin
    claims: { organization: '2g2quksVaWHASatL', role: member }
    account: &studio
      id: '2g2quksVaWHASatL'
      type: Organization
      username: northlight
      displayName: Northlight Studio
    membership: { organization: *studio, role: admin }
    permissions:
      - 'assets:read'
      - 'assets:write'
      - 'projects:read'
      - 'projects:write'
      - 'licenses:read'
      - 'licenses:write'
      - 'reports:read'
      - 'keys:manage'

Session:
  value: { accessToken: eyJhbGciOiJFZERTQSJ9.eyJzdWIiOiJleGFtcGxlIn0.c2lnbmF0dXJl, expiresIn: 900, user: *user }

AccountChoice:
  value: { accountId: '2g2quksVaWHASatL' }

MailedTokenInput:
  value: { token: YotJ2W3N6XpDDdT1xER0A41FnkDkcUrnzs6KnOz7bH5 }

EmailAddressInput:
  value: { email: 'rights@example.com' }

PasswordReset:
  value: { token: YotJ2W3N6XpDDdT1xER0A41FnkDkcUrnzs6KnOz7bH5, password: a long pass phrase }

ProfileChanges:
  value: { displayName: Studio Admin }

PasswordChange:
  value: { currentPassword: a long pass phrase, newPassword: a longer pass phrase }

EmailChange:
  value: { currentPassword: a long pass phrase, email: 'legal@example.com' }

AccountClosing:
  value: { currentPassword: a long pass phrase }

UsernameInput:
  value: { username: studio }

UsernameAvailability:
  value: { username: studio, available: true }

DeviceList:
  value:
    results:
      - id: '7yYOmqPGc68kDRei'
        name: Firefox on Linux
        address: '203.0.113.7'
        current: true
        createdAt: '2027-03-01T09:30:00.000Z'
        lastSeenAt: '2027-03-02T09:30:00.000Z'
    hits: 1
    hitsCapped: false
    next: null

IdentityList:
  value:
    results:
      - id: ZPdEd5q109C52uyV
        label: Google
        email: 'rights@example.com'
        canUnlink: true
        linkedAt: '2027-01-04T09:30:00.000Z'
    hits: 1
    hitsCapped: false
    next: null

TwoStepCodeInput:
  value: { code: '492817' }

PasswordInput:
  value: { currentPassword: a long pass phrase }

PasswordAndCode:
  value: { currentPassword: a long pass phrase, code: '492817' }

TwoStepStatus:
  value: { enabled: true, recoveryCodesLeft: 10 }

TwoStepSecret:
  value:
    secret: NRUWGZLUEBSXQYLNOBWGKIDLMV4SAMBR
    uri: 'otpauth://totp/Licet:rights%40example.com?issuer=Licet&secret=NRUWGZLUEBSXQYLNOBWGKIDLMV4SAMBR'

RecoveryCodes:
  value: { recoveryCodes: [k3zp8-qwn1x, rb7tf-a2m9c] }

NewOrganization:
  value: { displayName: Northlight Studio, username: northlight }

OrganizationChanges:
  value: { displayName: Northlight Studio }

Organization:
  value:
    id: '2g2quksVaWHASatL'
    type: Organization
    username: northlight
    displayName: Northlight Studio
    role: admin
    allowedActions: [edit, manageMembers, moveAssets]

LogoInput:
  value: { path: uploads/daKIwNaJjF97BUWQ }

Member:
  value: &member
    user: &admin { id: jGl25bVBBBW96Qi9, type: User, username: studio, displayName: Studio Admin }
    email: 'rights@example.com'
    role: admin
    joinedAt: '2027-01-04T09:30:00.000Z'
    allowedActions: [changeRole, remove]

MemberList:
  value: { results: [*member], hits: 1, hitsCapped: false, next: null }

MemberChanges:
  value: { role: manager }

NewMemberInvite:
  value: { email: 'art@example.com', role: uploader }

Invite:
  value: &invite
    id: UBT5rzpoT91kp3XB
    email: 'art@example.com'
    organization: *studio
    role: uploader
    invitedBy: *admin
    createdAt: '2027-01-05T09:30:00.000Z'
    expiresAt: '2027-01-12T09:30:00.000Z'

MemberInviteList:
  value: { results: [*invite], hits: 1, hitsCapped: false, next: null }

AssetMove:
  value: { assetIds: ['1ZOG4K5DXikvvg68'] }

NewApiKey:
  value: { name: Catalogue upload, scopes: ['assets:read', 'assets:write'] }

ApiKey:
  value: &apiKey
    id: LHDhK3oGRvkiefQn
    name: Catalogue upload
    prefix: licet_yaB1
    scopes: ['assets:read', 'assets:write']
    account: *studio
    createdBy: *admin
    makerHasLeft: false
    createdAt: '2027-01-05T09:30:00.000Z'
    expired: false

ApiKeyList:
  value: { results: [*apiKey], hits: 1, hitsCapped: false, next: null }

ApiKeyWithSecret:
  value: { apiKey: *apiKey, secret: licet_yaB1-shown-only-once }

NewWebhook:
  value:
    name: Rights database
    url: 'https://rights.example.com/licet'
    eventTypes: [asset.published, license.reviewed]

WebhookChanges:
  value: { paused: true }

SecretRotation:
  value: { overlapHours: 24 }

Webhook:
  value: &webhook
    id: Bkgpi0iAxmWJ3rkc
    name: Rights database
    url: 'https://rights.example.com/licet'
    eventTypes: [asset.published, license.reviewed]
    paused: false
    hasFailedDeliveries: false
    createdBy: *admin
    makerHasLeft: false
    createdAt: '2027-01-05T09:30:00.000Z'
    updatedAt: '2027-01-05T09:30:00.000Z'
    allowedActions: [edit, pause, rotateSecret, test, delete]

WebhookList:
  value: { results: [*webhook], hits: 1, hitsCapped: false, next: null }

WebhookWithSecret:
  value: { webhook: *webhook, secret: whsec_c2hvd24gb25seSBvbmNl }

WebhookDeliveryList:
  value:
    results:
      - &delivery
        id: tK851bZaFISeiFqd
        eventId: evt_3f79bb7b435b05321651daefd374cdc6
        eventType: asset.published
        status: Delivered
        attemptCount: 1
        createdAt: '2027-02-01T09:30:00.000Z'
        allowedActions: [replay]
    hits: 1
    hitsCapped: false
    next: null

WebhookDeliveryDetail:
  value:
    <<: *delivery
    body: '{"id":"evt_3f79bb7b435b05321651daefd374cdc6","type":"asset.published", …}'
    attempts:
      - number: 1
        createdAt: '2027-02-01T09:30:00.000Z'
        durationMs: 84
        url: 'https://rights.example.com/licet'
        requestHeaders: { webhook-id: evt_3f79bb7b435b05321651daefd374cdc6 }
        answer: { status: 204, headers: {}, body: '', truncated: false }

MemberRemoval:
  value: { apiKeys: [*apiKey], webhooks: [*webhook] }

AccountEvent:
  value: &event
    id: evt_3f79bb7b435b05321651daefd374cdc6
    type: asset.published
    timestamp: '2027-02-01T09:30:00.000Z'
    position: 41
    accountId: '2g2quksVaWHASatL'
    subjectId: '1ZOG4K5DXikvvg68'
    data:
      title: Harbour at Dusk
      assetType: Image
      version: 1
      files:
        - filename: harbour.png
          byteSize: 210055
          sha256: aa74f6fd03bf68be7e0f4bd06cae61a72ab8025b50d00888f3e1068f22067463

AccountEventList:
  value: { results: [*event], hits: 1, hitsCapped: false, next: null }

LiveEvent:
  value: { position: 41, type: asset.published, subjectId: '1ZOG4K5DXikvvg68' }

UserNotification:
  value: &notification
    id: '7bRlYkKR5AU8bF6k'
    kind: finding-recorded
    account: *studio
    subjectId: iGCUsttrdX0L8oQg
    title: New finding
    message: 'A copy was found: Harbour poster'
    path: '/content-monitoring-report?finding=iGCUsttrdX0L8oQg'
    count: 1
    createdAt: '2027-06-02T09:30:00.000Z'
    read: false

NotificationList:
  value: { results: [*notification], hits: 1, hitsCapped: false, next: null }

UnreadCount:
  value: { unread: 1 }

NotificationPreference:
  value: &preference { kind: license-requested, topic: Licenses, label: Someone requests a license, byMail: true }

NotificationPreferenceList:
  value: { results: [*preference], hits: 1, hitsCapped: false, next: null }

NotificationPreferenceInput:
  value: { byMail: false }
