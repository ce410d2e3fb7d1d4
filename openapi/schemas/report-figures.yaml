ReportInterval:
  type: string
  description: In UTC. A week starts on Monday.
  enum: [day, week, month]

ActivityTable:
  type: string
  enum: [periods, assets, projects, platforms, territories, flags]

RevenueTable:
  type: string
  enum: [periods, assets, projects, platforms, territories, flags, licenses]

ReportFigures:
  type: object
  description: Voided events count nowhere.
  required: [events, total, flagged]
  properties:
    events: { type: integer, format: int64 }
    total:
      { type: integer, format: int64, description: "Uses, or revenue in the currency's minor unit, net of refunds." }
    flagged: { type: integer, format: int64, description: The part of `total` that is outside the license. }

ReportPeriod:
  allOf:
    - $ref: '#/ReportFigures'
    - type: object
      description: Both days count. The first and last periods are cut to the report's range.
      required: [from, to, projectIds]
      properties:
        from: { $ref: 'common.yaml#/CalendarDate' }
        to: { $ref: 'common.yaml#/CalendarDate' }
        projectIds: { $ref: '#/ReportingProjects' }
        owed: { type: integer, format: int64, description: 'For revenue by month, where the share is exact.' }

ReportingProjects:
  type: array
  description: The projects that reported these events.
  items: { $ref: 'common.yaml#/Id' }

ReportRow:
  allOf:
    - $ref: '#/ReportFigures'
    - type: object
      required: [key, name, projectIds]
      properties:
        key:
          type: string
          nullable: true
          description: >-
            An id, a platform as it was reported, or an ISO 3166 code. Null for events that name none. For a licensor, that
            takes in the assets of others.
        name: { type: string }
        projectIds: { $ref: '#/ReportingProjects' }

ReportBreakdown:
  type: object
  required: [rows, count]
  properties:
    rows: { type: array, description: 'The largest totals first, and at most 250.', items: { $ref: '#/ReportRow' } }
    count: { type: integer, description: How many rows there are in all. }

ReportFlag:
  type: object
  description: Events that are outside the license for one reason. They lie from `from` to `to`, which both count.
  required: [reason, licenseId, projectId, projectName, assetId, assetTitle, from, to, events, total]
  properties:
    reason: { $ref: 'reports.yaml#/TraceFlagReason' }
    licenseId: { $ref: 'common.yaml#/Id' }
    projectId: { $ref: 'common.yaml#/Id' }
    projectName: { type: string }
    assetId: { $ref: 'common.yaml#/Id' }
    assetTitle: { type: string }
    platform: { type: string, description: The one that is not granted. }
    territory: { type: string, description: The one that is not granted. }
    from: { $ref: 'common.yaml#/Timestamp' }
    to: { $ref: 'common.yaml#/Timestamp' }
    events: { type: integer, format: int64 }
    total: { type: integer, format: int64 }

ActivityReport:
  type: object
  required: [party, environment, from, to, interval, summary, periods, assets, projects, platforms, territories, flags]
  properties:
    party: { $ref: 'licenses.yaml#/Party' }
    environment: { $ref: 'trace.yaml#/TraceEnvironment' }
    from: { $ref: 'common.yaml#/CalendarDate' }
    to: { $ref: 'common.yaml#/CalendarDate' }
    interval: { $ref: '#/ReportInterval' }
    projectName: { type: string, description: Of the project that was asked for. }
    assetTitle: { type: string, description: Of the asset that was asked for. }
    summary: { $ref: '#/ReportFigures' }
    periods:
      { type: array, description: 'Every period in order, the empty ones too.', items: { $ref: '#/ReportPeriod' } }
    assets: { $ref: '#/ReportBreakdown' }
    projects: { $ref: '#/ReportBreakdown' }
    platforms: { $ref: '#/ReportBreakdown' }
    territories: { $ref: '#/ReportBreakdown' }
    flags:
      type: object
      required: [rows, count]
      properties:
        rows:
          { type: array, description: 'The largest totals first, and at most 250.', items: { $ref: '#/ReportFlag' } }
        count: { type: integer, description: How many rows there are in all. }

ReportCurrency:
  allOf:
    - $ref: '#/ReportFigures'
    - type: object
      required: [currency]
      properties:
        currency: { type: string, example: USD }
        owed: { type: integer, format: int64, description: Under all of the licenses together. }

ReportLicense:
  type: object
  description: The revenue that bills under one license. The same revenue can bill under several.
  required: [licenseId, projectId, projectName, otherParty, shares, events, billed]
  properties:
    licenseId: { $ref: 'common.yaml#/Id' }
    projectId: { $ref: 'common.yaml#/Id' }
    projectName: { type: string }
    otherParty: { type: string, description: Its display name. }
    shares:
      { type: array, description: 'Those that applied, oldest first.', items: { $ref: 'assets.yaml#/RevenueShare' } }
    events: { type: integer, format: int64 }
    billed: { type: integer, format: int64 }
    owed: { type: integer, format: int64 }

RevenueReport:
  allOf:
    - $ref: '#/ActivityReport'
    - type: object
      description: >-
        Every figure outside `currencies` is in `currency`. `owed` is the share of revenue, rounded for each license and
        month as on statements, without fixed fees. It is given only where that is exact: for Launch, over whole months
        (the last may end today), with no filter but the project.
      required: [currencies, licenses]
      properties:
        currency: { type: string, description: Absent if none was asked for and nothing was reported., example: USD }
        currencies: { type: array, description: The most events first., items: { $ref: '#/ReportCurrency' } }
        licenses:
          type: object
          required: [rows, count]
          properties:
            rows:
              {
                type: array,
                description: 'The most revenue first, and at most 250.',
                items: { $ref: '#/ReportLicense' },
              }
            count: { type: integer, description: How many rows there are in all. }
