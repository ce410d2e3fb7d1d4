RevenueBasis:
  type: string
  description: Whether the share is of revenue before (`Gross`) or after (`Net`) store fees.
  enum: [Gross, Net]

RevenueScope:
  type: string
  description: Whether the share is of all the project's revenue, or only of what names one of this license's assets.
  enum: [Project, LicensedAssets]

RevenueThresholds:
  type: object
  description: If this much revenue is reached by the date, the license renews at the end of its term.
  additionalProperties: false
  required: [amount, targetDate, renewalPeriodInMonths]
  properties:
    amount:
      {
        type: integer,
        format: int64,
        description: In whole US dollars.,
        minimum: 1,
        maximum: 10000000000,
        example: 50000,
      }
    targetDate: { $ref: 'common.yaml#/CalendarDate' }
    renewalPeriodInMonths: { type: integer, minimum: 1, maximum: 120, example: 6 }

DateRange:
  type: object
  description: Both days count.
  additionalProperties: false
  required: [from, to]
  properties:
    from: { $ref: 'common.yaml#/CalendarDate' }
    to: { $ref: 'common.yaml#/CalendarDate' }

ScheduleField:
  type: string
  enum:
    - revenue
    - revenueBasis
    - revenueScope
    - fixedFee
    - exclusivity
    - platforms
    - territories
    - termOfContractInMonths
    - revenueThresholds
    - licenseeWillProvideRoyaltyStatements
    - newElementsWillBeMadeAvailable
    - minSpendByLicenseeInUsd
    - launchDates
    - marketingDates

GrantScope:
  type: object
  description: How far the grant of one asset reaches. Naming no platform, or no territory, means all of them.
  required: [exclusivity, platforms, territories]
  properties:
    exclusivity: { $ref: 'assets.yaml#/Exclusivity' }
    platforms: { type: array, items: { $ref: 'assets.yaml#/Coverage' } }
    territories: { type: array, items: { $ref: 'assets.yaml#/Coverage' } }

LicenseTerms:
  type: object
  description: >-
    The schedule. What the parties have not negotiated follows the assets' accepted terms: the highest share, and each
    asset's own exclusivity, platforms and territories.
  required:
    - revenue
    - revenueBasis
    - revenueScope
    - exclusivity
    - platforms
    - territories
    - termOfContractInMonths
    - licenseeWillProvideRoyaltyStatements
    - newElementsWillBeMadeAvailable
    - minSpendByLicenseeInUsd
    - variesByAsset
  properties:
    revenue: { $ref: 'assets.yaml#/RevenueShare' }
    revenueBasis: { $ref: '#/RevenueBasis' }
    revenueScope: { $ref: '#/RevenueScope' }
    fixedFee: { $ref: 'common.yaml#/Money' }
    exclusivity: { $ref: 'assets.yaml#/Exclusivity' }
    platforms: { type: array, items: { $ref: 'assets.yaml#/Coverage' } }
    territories: { type: array, items: { $ref: 'assets.yaml#/Coverage' } }
    termOfContractInMonths:
      { type: integer, description: 'Counted from contract approval, with any renewal.', minimum: 1, example: 12 }
    revenueThresholds: { $ref: '#/RevenueThresholds' }
    licenseeWillProvideRoyaltyStatements: { type: boolean }
    newElementsWillBeMadeAvailable: { type: boolean }
    minSpendByLicenseeInUsd:
      type: integer
      format: int64
      description: In whole dollars. It is recorded, not billed.
      minimum: 0
      maximum: 10000000000
    launchDates: { $ref: '#/DateRange' }
    marketingDates: { $ref: '#/DateRange' }
    variesByAsset:
      type: array
      description: Fields in which the assets differ. The value here is then the widest, and each asset's `scope` binds.
      items: { $ref: '#/ScheduleField' }

LicenseTermsInput:
  type: object
  description: A field that is left out stays as it is. One that is sent holds for every asset on the license.
  additionalProperties: false
  properties:
    revenue: { $ref: 'assets.yaml#/RevenueShare' }
    revenueBasis: { $ref: '#/RevenueBasis' }
    revenueScope: { $ref: '#/RevenueScope' }
    fixedFee: { $ref: 'common.yaml#/Money' }
    exclusivity: { $ref: 'assets.yaml#/Exclusivity' }
    platforms: { type: array, maxItems: 20, items: { $ref: 'assets.yaml#/Coverage' } }
    territories: { type: array, maxItems: 20, items: { $ref: 'assets.yaml#/Coverage' } }
    termOfContractInMonths:
      { type: integer, description: Counted from contract approval., minimum: 1, maximum: 600, example: 12 }
    revenueThresholds: { $ref: '#/RevenueThresholds' }
    licenseeWillProvideRoyaltyStatements: { type: boolean }
    newElementsWillBeMadeAvailable: { type: boolean }
    minSpendByLicenseeInUsd:
      type: integer
      format: int64
      description: In whole dollars. It is recorded, not billed.
      minimum: 0
      maximum: 10000000000
    launchDates: { $ref: '#/DateRange' }
    marketingDates: { $ref: '#/DateRange' }

ScheduleReset:
  type: array
  description: Fields to put back to their defaults. This is how a fee, a threshold or a date range is removed.
  maxItems: 20
  items: { $ref: '#/ScheduleField' }

ScheduleChanges:
  type: object
  additionalProperties: false
  properties:
    terms: { $ref: '#/LicenseTermsInput' }
    reset: { $ref: '#/ScheduleReset' }
    comment: { $ref: 'licenses.yaml#/CommentText' }
    revision: { $ref: 'licenses.yaml#/SeenRevision' }

ScheduleAcceptance:
  type: object
  additionalProperties: false
  required: [revision]
  properties:
    revision: { $ref: 'licenses.yaml#/SeenRevision' }
    comment: { $ref: 'licenses.yaml#/CommentText' }

LicenseExtension:
  type: object
  additionalProperties: false
  required: [days]
  properties:
    days: { type: integer, description: Added to the time that is left., minimum: 1, maximum: 365, example: 30 }
    comment: { $ref: 'licenses.yaml#/CommentText' }
    revision: { $ref: 'licenses.yaml#/SeenRevision' }

AwaitingLicensee:
  type: object
  description: What the licensor has changed or filed, and the licensee has yet to accept.
  properties:
    previousTerms: { $ref: '#/LicenseTerms' }
    contractId: { $ref: 'common.yaml#/Id' }
