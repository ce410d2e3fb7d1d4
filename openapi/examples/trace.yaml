NewTraceKey:
  value: { projectId: JEIQ5IQ3tlVpgKcC, environment: Launch, name: Game server }

TraceKeyChanges:
  value: { name: Game server }

TraceKeyReplacement:
  value: { reason: The secret was committed by mistake. }

TraceKey:
  value: &traceKey
    id: HsItVtu8kehJsAZD
    projectId: JEIQ5IQ3tlVpgKcC
    environment: Launch
    name: Game server
    description: ''
    credentials: { clientId: lImAYdwDa1xZbcCf, clientSecretPreview: 'licet_ts_…9fQx' }
    createdAt: '2027-04-01T09:30:00.000Z'
    secretCreatedAt: '2027-04-01T09:30:00.000Z'
    allowedActions: [edit, replace, disable]

TraceKeyList:
  value: [*traceKey]

TokenRequest:
  value:
    grant_type: client_credentials
    client_id: lImAYdwDa1xZbcCf
    client_secret: YotJ2W3N6XpDDdT1xER0A41FnkDkcUrnzs6KnOz7bH5

TraceToken:
  value:
    access_token: eyJhbGciOiJFZERTQSJ9.eyJzdWIiOiJleGFtcGxlIn0.c2lnbmF0dXJl
    token_type: Bearer
    expires_in: 900
    scope: trace

OAuthMetadata:
  value:
    issuer: 'https://licet.example.com'
    token_endpoint: 'https://licet.example.com/api/oauth/token'
    jwks_uri: 'https://licet.example.com/api/trace/jwks'
    grant_types_supported: [client_credentials]
    token_endpoint_auth_methods_supported: [client_secret_basic, client_secret_post]
    scopes_supported: [trace]
    response_types_supported: []

EntitlementList:
  value:
    results: [{ assetId: '1ZOG4K5DXikvvg68', licenseId: zB07AjSEZxSwrtps, level: production, reason: license-active }]

OfflineGrantList:
  value:
    results:
      - assetId: '1ZOG4K5DXikvvg68'
        licenseId: zB07AjSEZxSwrtps
        level: production
        reason: license-active
        grant: eyJhbGciOiJFZERTQSJ9.eyJzdWIiOiJleGFtcGxlIn0.c2lnbmF0dXJl
        expiresAt: '2027-05-21T09:30:00.000Z'

GrantKeySet:
  value:
    keys:
      - kid: o5sySS3zU5bFS6lA
        kty: OKP
        crv: Ed25519
        x: Zoj-85Jm7Fye31sQ-XQZj-6o1AwpxpuSaZ-82ihSc1E
        alg: EdDSA
        use: sig

TraceEventBatch:
  value:
    events:
      - id: order-1042
        type: revenue
        occurredAt: '2027-05-14T09:30:00.000Z'
        amount: 499
        currency: USD
        platform: iOS
        territory: US
      - { id: play-77, type: usage, occurredAt: '2027-05-14T09:30:00.000Z', assetId: '1ZOG4K5DXikvvg68', quantity: 3 }

TraceReceipt:
  value: { accepted: 2, duplicates: 0, rejected: [] }

ReportedEventList:
  value:
    results:
      - id: order-1042
        type: revenue
        occurredAt: '2027-05-14T09:30:00.000Z'
        amount: 499
        currency: USD
        platform: iOS
        territory: US
        projectId: JEIQ5IQ3tlVpgKcC
        environment: Launch
        receivedAt: '2027-05-14T09:30:00.000Z'
        allowedActions: [void]
    hits: 1
    hitsCapped: false
    next: null
    allowedActions: [void]

VoidPreviewRequest:
  value: { projectId: JEIQ5IQ3tlVpgKcC, environment: Launch, selection: &selection { ids: [order-1042] } }

VoidPreview:
  value:
    totals: &totals
      events: 1
      usage: 0
      revenue: [{ currency: USD, amount: 499 }]
      firstOccurredAt: '2027-05-14T09:30:00.000Z'
      lastOccurredAt: '2027-05-14T09:30:00.000Z'
    revision: 14
    licensors: [{ id: '2g2quksVaWHASatL', type: Organization, username: northlight, displayName: Northlight Studio }]

NewVoid:
  value:
    projectId: JEIQ5IQ3tlVpgKcC
    environment: Launch
    selection: *selection
    reason: A test purchase
    asOfRevision: 14

EventVoid:
  value: &void
    id: RFvlTUii5ilDachM
    projectId: JEIQ5IQ3tlVpgKcC
    environment: Launch
    reason: A test purchase
    selection: *selection
    totals: *totals
    createdBy: &creator
      id: vGv9hI69eBnJqCvx
      type: Organization
      username: kitefield
      displayName: Kitefield Games
    createdAt: '2027-05-15T09:30:00.000Z'

EventVoidList:
  value: { results: [*void], hits: 1, hitsCapped: false, next: null }

NewRevenueImport:
  value: { projectId: JEIQ5IQ3tlVpgKcC, path: uploads/daKIwNaJjF97BUWQ, format: { dateOrder: dmy } }

RevenueImport:
  value: &import
    id: m9ZbZKoT7QruIXsZ
    projectId: JEIQ5IQ3tlVpgKcC
    environment: Launch
    filename: may-sales.csv
    sha256: '53bb9b0b38ac812554abeb88ea6d56760d07ec147a75e8761c4f57ecc298218f'
    counts: &counts { accepted: 1, duplicates: 0, skipped: 0, rejected: 0 }
    totals: *totals
    createdBy: *creator
    createdAt: '2027-06-01T09:30:00.000Z'
    allowedActions: [void]

RevenueImportList:
  value: { results: [*import], hits: 1, hitsCapped: false, next: null }

ImportPreview:
  value:
    filename: may-sales.csv
    sheets: []
    headerRow: 1
    headings: [Order, Date, Amount, Currency]
    columns: { id: Order, date: Date, amount: Amount, currency: Currency }
    missingColumns: []
    dateOrders: []
    decimalMarks: []
    counts: *counts
    totals: *totals
    sample:
      - { row: 2, id: order-1042, occurredAt: '2027-05-14T09:30:00.000Z', amount: 499, currency: USD, isNew: true }
    skipped: []
    rejected: []
