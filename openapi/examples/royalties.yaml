LicenseTotals:
  value:
    licenseId: zB07AjSEZxSwrtps
    share: 20
    usage: 5200
    usageByAsset: [{ assetId: '1ZOG4K5DXikvvg68', title: Harbour at Dusk, quantity: 5200 }]
    revenue: [{ currency: USD, amount: 1000000, royalty: 200000 }]

ActivityReport:
  value:
    party: Licensor
    environment: Launch
    from: '2027-05-01'
    to: '2027-05-31'
    interval: month
    summary: { events: 310, total: 5200, flagged: 0 }
    periods:
      - { from: '2027-05-01', to: '2027-05-31', events: 310, total: 5200, flagged: 0, projectIds: [JEIQ5IQ3tlVpgKcC] }
    assets:
      rows:
        - key: '1ZOG4K5DXikvvg68'
          name: Harbour at Dusk
          events: 310
          total: 5200
          flagged: 0
          projectIds: [JEIQ5IQ3tlVpgKcC]
      count: 1
    projects:
      rows:
        - key: JEIQ5IQ3tlVpgKcC
          name: Lantern Quest
          events: 310
          total: 5200
          flagged: 0
          projectIds: [JEIQ5IQ3tlVpgKcC]
      count: 1
    platforms:
      rows: [{ key: iOS, name: iOS, events: 310, total: 5200, flagged: 0, projectIds: [JEIQ5IQ3tlVpgKcC] }]
      count: 1
    territories:
      rows: [{ key: US, name: United States, events: 310, total: 5200, flagged: 0, projectIds: [JEIQ5IQ3tlVpgKcC] }]
      count: 1
    flags: { rows: [], count: 0 }

RevenueReport:
  value:
    party: Licensor
    environment: Launch
    from: '2027-05-01'
    to: '2027-05-31'
    interval: month
    summary: { events: 97, total: 1000000, flagged: 0 }
    periods:
      - from: '2027-05-01'
        to: '2027-05-31'
        events: 97
        total: 1000000
        flagged: 0
        projectIds: [JEIQ5IQ3tlVpgKcC]
    assets:
      rows:
        - key: '1ZOG4K5DXikvvg68'
          name: Harbour at Dusk
          events: 97
          total: 1000000
          flagged: 0
          projectIds: [JEIQ5IQ3tlVpgKcC]
      count: 1
    projects:
      rows:
        - key: JEIQ5IQ3tlVpgKcC
          name: Lantern Quest
          events: 97
          total: 1000000
          flagged: 0
          projectIds: [JEIQ5IQ3tlVpgKcC]
      count: 1
    platforms:
      rows: [{ key: iOS, name: iOS, events: 97, total: 1000000, flagged: 0, projectIds: [JEIQ5IQ3tlVpgKcC] }]
      count: 1
    territories:
      rows: [{ key: US, name: United States, events: 97, total: 1000000, flagged: 0, projectIds: [JEIQ5IQ3tlVpgKcC] }]
      count: 1
    flags: { rows: [], count: 0 }
    currency: USD
    currencies: [{ currency: USD, events: 97, total: 1000000, flagged: 0, owed: 200000 }]
    licenses:
      rows:
        - licenseId: zB07AjSEZxSwrtps
          projectId: JEIQ5IQ3tlVpgKcC
          projectName: Lantern Quest
          otherParty: Kitefield Games
          shares: [20]
          events: 97
          billed: 1000000
          owed: 200000
      count: 1

Statement:
  value: &statement
    id: zB07AjSEZxSwrtps-2027-05-USD
    licenseId: zB07AjSEZxSwrtps
    month: '2027-05'
    currency: USD
    reporting: Reported
    lines:
      - type: Royalty
        month: '2027-05'
        revenue: 1000000
        periods:
          - from: '2027-05-01T00:00:00.000Z'
            to: '2027-06-01T00:00:00.000Z'
            share: 20
            basis: Gross
            scope: Project
            eventCount: 97
            revenue: 1000000
        total: 200000
        alreadyStated: 0
        amount: 200000
    total: 200000
    broughtForward: 0
    due: 200000
    carriedForward: 0
    issuedAt: '2027-06-10T09:30:00.000Z'
    eventsRevision: 14
    projectId: JEIQ5IQ3tlVpgKcC
    projectName: Lantern Quest
    licensorName: Northlight Studio
    licenseeName: Kitefield Games
    paid: 50000
    credited: 0
    outstanding: 150000
    paymentStatus: PartlyPaid
    allowedActions: []

StatementList:
  value: { results: [*statement], hits: 1, hitsCapped: false, next: null }

MonthConfirmation:
  value: { month: '2027-05' }

LicenseRoyalties:
  value:
    licenseId: zB07AjSEZxSwrtps
    balances: [{ currency: USD, due: 200000, paid: 50000, credited: 0, outstanding: 150000, carriedForward: 0 }]
    drafts: []
    allowedActions: [recordPayment]

NewPayment:
  value: { amount: 50000, currency: USD, paidOn: '2027-06-20', reference: Wire 0620 }

PaymentReversal:
  value: { reason: It was recorded twice. }

Payment:
  value: &payment
    id: k1CHLXEqEnxJTX3D
    licenseId: zB07AjSEZxSwrtps
    amount: 50000
    currency: USD
    paidOn: '2027-06-20'
    reference: Wire 0620
    recordedBy: { id: jGl25bVBBBW96Qi9, type: User, username: studio, displayName: Studio Admin }
    recordedAt: '2027-06-21T09:30:00.000Z'
    allowedActions: [reverse]

PaymentList:
  value: { results: [*payment], hits: 1, hitsCapped: false, next: null }

MonthClose:
  value:
    month: '2027-05'
    issuesOn: '2027-06-10'
    firstMonth: '2027-03'
    licenseCount: 1
    notReportedCount: 0
    totals:
      - role: Licensor
        currency: USD
        due: 200000
        paid: 50000
        credited: 0
        outstanding: 150000
        earlierOutstanding: 0
    rows:
      - licenseId: zB07AjSEZxSwrtps
        isDraft: false
        statementId: zB07AjSEZxSwrtps-2027-05-USD
        projectName: Lantern Quest
        role: Licensor
        licensor: { id: '2g2quksVaWHASatL', type: Organization, username: northlight, displayName: Northlight Studio }
        licensee: { id: vGv9hI69eBnJqCvx, type: Organization, username: kitefield, displayName: Kitefield Games }
        currency: USD
        reporting: Reported
        paymentStatus: PartlyPaid
        revenue: 1000000
        royalty: 200000
        adjustments: 0
        fixedFee: 0
        broughtForward: 0
        due: 200000
        paid: 50000
        credited: 0
        outstanding: 150000
        carriedForward: 0
        earlierOutstanding: 0
        allowedActions: [recordPayment]
