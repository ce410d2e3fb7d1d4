CalendarMonth:
  type: string
  description: A calendar month in UTC.
  pattern: '^2\d{3}-(0[1-9]|1[0-2])$'
  maxLength: 7
  example: '2027-03'

MinorUnits:
  type: integer
  format: int64
  description: In the currency's minor unit, such as cents.

CreditedAmount:
  type: integer
  format: int64
  description: Credit that counts like a payment, because the license has ended and its last month is stated.

CurrencyCode: { type: string, description: An ISO 4217 code., example: USD }

ReportingStatus:
  type: string
  description: '`Confirmed` by the creator, `Reported` by events alone, or `NotReported`: neither.'
  enum: [Confirmed, Reported, NotReported]

PaymentStatus:
  type: string
  enum: [NothingDue, Owed, PartlyPaid, Paid]

StatementLineType:
  type: string
  description: A `Royalty` is for the statement's month, and an `Adjustment` for an earlier one whose revenue has changed.
  enum: [Royalty, Adjustment, FixedFee]

BilledRevenue:
  type: object
  description: The revenue of a month under one set of terms. An amendment splits a month.
  required: [from, to, share, basis, scope, eventCount, revenue]
  properties:
    from: { $ref: 'common.yaml#/Timestamp' }
    to: { type: string, format: date-time, description: The first moment that it does not cover. }
    share: { $ref: 'assets.yaml#/RevenueShare' }
    basis: { $ref: 'schedules.yaml#/RevenueBasis' }
    scope: { $ref: 'schedules.yaml#/RevenueScope' }
    eventCount: { type: integer, format: int64 }
    revenue: { $ref: '#/MinorUnits' }

StatementLine:
  type: object
  description: '`amount` is `total`, what is owed for its month or for the fee in all, minus `alreadyStated`.'
  required: [type, periods, total, alreadyStated, amount]
  properties:
    type: { $ref: '#/StatementLineType' }
    month: { $ref: '#/CalendarMonth' }
    revenue: { type: integer, format: int64, description: "The whole month's, net of refunds. A fee has none." }
    periods: { type: array, items: { $ref: '#/BilledRevenue' } }
    total: { $ref: '#/MinorUnits' }
    alreadyStated: { $ref: '#/MinorUnits' }
    amount: { $ref: '#/MinorUnits' }
    previousRevision:
      type: integer
      format: int64
      description: For an adjustment, the `eventsRevision` at which its month was last stated. What changed since caused it.

StatementFigures:
  type: object
  description: '`total` plus `broughtForward` is `due` if it is positive, and otherwise `carriedForward`.'
  required: [licenseId, month, currency, reporting, lines, total, broughtForward, due, carriedForward]
  properties:
    licenseId: { $ref: 'common.yaml#/Id' }
    month: { $ref: '#/CalendarMonth' }
    currency: { $ref: '#/CurrencyCode' }
    reporting: { $ref: '#/ReportingStatus' }
    lines: { type: array, items: { $ref: '#/StatementLine' } }
    total: { $ref: '#/MinorUnits' }
    broughtForward: { $ref: '#/MinorUnits' }
    due: { $ref: '#/MinorUnits' }
    carriedForward: { $ref: '#/MinorUnits' }

StatementAction:
  type: string
  enum: [confirm]

DraftStatement:
  description: What a statement would say if it were issued now.
  allOf:
    - $ref: '#/StatementFigures'
    - type: object
      required: [issuesOn, allowedActions]
      properties:
        issuesOn: { $ref: 'common.yaml#/CalendarDate' }
        allowedActions: { type: array, items: { $ref: '#/StatementAction' } }

Statement:
  description: Once it is issued, only `confirmedAt`, `allowedActions` and how far it is settled change.
  allOf:
    - $ref: '#/StatementFigures'
    - type: object
      required:
        [
          id,
          issuedAt,
          eventsRevision,
          projectId,
          projectName,
          licensorName,
          licenseeName,
          paid,
          credited,
          outstanding,
          paymentStatus,
          allowedActions,
        ]
      properties:
        id: { $ref: 'common.yaml#/Id' }
        issuedAt: { $ref: 'common.yaml#/Timestamp' }
        eventsRevision:
          type: integer
          format: int64
          description: Of the project's Launch events when it was issued. List events as of it to trace a line.
        projectId: { $ref: 'common.yaml#/Id' }
        projectName: { type: string }
        licensorName: { type: string }
        licenseeName: { type: string }
        confirmedAt: { $ref: 'common.yaml#/Timestamp' }
        paid:
          { type: integer, format: int64, description: Payments settle the oldest statement of their currency first. }
        credited: { $ref: '#/CreditedAmount' }
        outstanding: { $ref: '#/MinorUnits' }
        paymentStatus: { $ref: '#/PaymentStatus' }
        allowedActions: { type: array, items: { $ref: '#/StatementAction' } }

StatementList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Statement' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

MonthConfirmation:
  type: object
  additionalProperties: false
  required: [month]
  properties:
    month: { $ref: '#/CalendarMonth' }

NewPayment:
  type: object
  additionalProperties: false
  required: [amount, currency]
  properties:
    amount:
      {
        type: integer,
        format: int64,
        description: In the currency's minor unit.,
        minimum: 1,
        maximum: 1000000000000,
        example: 200000,
      }
    currency: { type: string, description: An ISO 4217 code., minLength: 3, maxLength: 3, example: USD }
    paidOn: { type: string, format: date, maxLength: 10, description: 'The day it arrived. Today, in UTC, by default.' }
    reference: { type: string, description: Such as the bank's or an invoice number., maxLength: 200 }

PaymentReversal:
  type: object
  additionalProperties: false
  required: [reason]
  properties:
    reason: { type: string, description: The licensee sees it., minLength: 1, maxLength: 500 }

PaymentAction:
  type: string
  enum: [reverse]

Payment:
  type: object
  description: A reversed payment stays on record and counts for nothing.
  required: [id, licenseId, amount, currency, paidOn, reference, recordedBy, recordedAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    licenseId: { $ref: 'common.yaml#/Id' }
    amount: { $ref: '#/MinorUnits' }
    currency: { $ref: '#/CurrencyCode' }
    paidOn: { $ref: 'common.yaml#/CalendarDate' }
    reference: { type: string }
    recordedBy: { $ref: 'accounts.yaml#/Account' }
    recordedAt: { $ref: 'common.yaml#/Timestamp' }
    reversedAt: { $ref: 'common.yaml#/Timestamp' }
    reversalReason: { type: string }
    allowedActions: { type: array, items: { $ref: '#/PaymentAction' } }

PaymentList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Payment' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

Balance:
  type: object
  description: All of a license's issued statements and payments in one currency.
  required: [currency, due, paid, credited, outstanding, carriedForward]
  properties:
    currency: { $ref: '#/CurrencyCode' }
    due: { $ref: '#/MinorUnits' }
    paid: { $ref: '#/MinorUnits' }
    credited: { $ref: '#/CreditedAmount' }
    outstanding:
      { type: integer, format: int64, description: '`due` minus `paid` and `credited`. Negative if too much was paid.' }
    carriedForward: { type: integer, format: int64, description: Zero or negative. It lowers the next statement. }

ThresholdStatus:
  type: string
  description: '`Reached` renews the license at the end of its term, unless refunds or voids undo it first.'
  enum: [Open, Reached, Renewed, Missed]

ThresholdProgress:
  type: object
  required: [status, revenue, target, targetDate, renewalPeriodInMonths, decidesAt]
  properties:
    status: { $ref: '#/ThresholdStatus' }
    revenue:
      { type: integer, format: int64, description: 'US cents that bill, net of refunds, dated by the target date.' }
    target: { type: integer, format: int64, description: In US cents. }
    targetDate: { $ref: 'common.yaml#/CalendarDate' }
    renewalPeriodInMonths: { type: integer }
    decidesAt: { type: string, format: date-time, description: 'The end of the term, before any renewal.' }

RoyaltiesAction:
  type: string
  enum: [recordPayment]

LicenseRoyalties:
  type: object
  required: [licenseId, balances, drafts, allowedActions]
  properties:
    licenseId: { $ref: 'common.yaml#/Id' }
    balances: { type: array, items: { $ref: '#/Balance' } }
    drafts:
      { type: array, description: 'The months that are still open, oldest first.', items: { $ref: '#/DraftStatement' } }
    threshold: { $ref: '#/ThresholdProgress' }
    allowedActions: { type: array, items: { $ref: '#/RoyaltiesAction' } }

MonthCloseAction:
  type: string
  enum: [confirm, recordPayment]

MonthCloseRow:
  type: object
  description: One license and currency, with its statement or its draft. It has neither if it only owes for earlier months.
  required:
    - licenseId
    - projectName
    - role
    - licensor
    - licensee
    - currency
    - isDraft
    - revenue
    - royalty
    - adjustments
    - fixedFee
    - broughtForward
    - due
    - carriedForward
    - paid
    - credited
    - outstanding
    - earlierOutstanding
    - allowedActions
  properties:
    licenseId: { $ref: 'common.yaml#/Id' }
    isDraft: { type: boolean }
    statementId: { $ref: 'common.yaml#/Id' }
    projectName: { type: string }
    role: { $ref: 'licenses.yaml#/Party' }
    licensor: { $ref: 'accounts.yaml#/Account' }
    licensee: { $ref: 'accounts.yaml#/Account' }
    currency: { $ref: '#/CurrencyCode' }
    reporting: { $ref: '#/ReportingStatus' }
    paymentStatus: { $ref: '#/PaymentStatus' }
    revenue: { $ref: '#/MinorUnits' }
    royalty: { $ref: '#/MinorUnits' }
    adjustments: { $ref: '#/MinorUnits' }
    fixedFee: { $ref: '#/MinorUnits' }
    broughtForward: { $ref: '#/MinorUnits' }
    due: { $ref: '#/MinorUnits' }
    carriedForward: { $ref: '#/MinorUnits' }
    paid: { $ref: '#/MinorUnits' }
    credited: { $ref: '#/CreditedAmount' }
    outstanding: { $ref: '#/MinorUnits' }
    earlierOutstanding: { type: integer, format: int64, description: What is still unpaid of earlier months. }
    allowedActions: { type: array, items: { $ref: '#/MonthCloseAction' } }

MonthCloseTotal:
  type: object
  description: The rows of one role and currency.
  required: [role, currency, due, paid, credited, outstanding, earlierOutstanding]
  properties:
    role: { $ref: 'licenses.yaml#/Party' }
    currency: { $ref: '#/CurrencyCode' }
    due: { $ref: '#/MinorUnits' }
    paid: { $ref: '#/MinorUnits' }
    credited: { $ref: '#/CreditedAmount' }
    outstanding: { $ref: '#/MinorUnits' }
    earlierOutstanding: { $ref: '#/MinorUnits' }

MonthClose:
  type: object
  required: [month, issuesOn, licenseCount, notReportedCount, totals, rows]
  properties:
    month: { $ref: '#/CalendarMonth' }
    issuesOn: { $ref: 'common.yaml#/CalendarDate' }
    firstMonth: { $ref: '#/CalendarMonth' }
    licenseCount: { type: integer }
    notReportedCount: { type: integer, description: Licenses with no events and no confirmation for the month. }
    totals: { type: array, items: { $ref: '#/MonthCloseTotal' } }
    rows: { type: array, description: By project and currency., items: { $ref: '#/MonthCloseRow' } }
