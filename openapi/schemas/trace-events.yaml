TraceEventType:
  type: string
  enum: [usage, revenue]

StreamRevision:
  type: integer
  format: int64
  description: A state of the events of one project and environment. It rises with each stored batch and each void.
  minimum: 0
  maximum: 9007199254740991

ReportedEventAction:
  type: string
  enum: [void]

ReportedEvent:
  type: object
  required: [id, projectId, environment, type, occurredAt, receivedAt, allowedActions]
  properties:
    id:
      type: string
      description: The sender's id. Where it holds the id of an asset that you may not see, `…` stands in for that part.
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: 'trace.yaml#/TraceEnvironment' }
    type: { $ref: '#/TraceEventType' }
    occurredAt: { $ref: 'common.yaml#/Timestamp' }
    receivedAt: { $ref: 'common.yaml#/Timestamp' }
    asset: { $ref: 'derivatives.yaml#/NamedAsset' }
    quantity: { type: integer }
    amount: { type: integer, format: int64, description: In the currency's minor unit. Negative for a refund. }
    currency: { type: string }
    platform: { type: string }
    territory: { type: string }
    url: { type: string, description: "Left out, like `asset`, when the event names another licensor's asset." }
    importId: { type: string, description: The import that brought it. Only the creator sees this. }
    flag: { $ref: 'reports.yaml#/TraceFlagReason' }
    voided:
      type: object
      description: Set when the event no longer counts.
      required: [voidId, reason, voidedAt]
      properties:
        voidId: { $ref: 'common.yaml#/Id' }
        reason: { type: string }
        voidedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/ReportedEventAction' } }

ReportedEventList:
  type: object
  required: [results, hits, hitsCapped, next, allowedActions]
  properties:
    results: { type: array, items: { $ref: '#/ReportedEvent' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
    allowedActions: { type: array, items: { $ref: '#/ReportedEventAction' } }

EventTotals:
  type: object
  required: [events, usage, revenue]
  properties:
    events: { type: integer, format: int64 }
    usage: { type: integer, format: int64, description: The sum of the usage events' quantities. }
    revenue:
      type: array
      description: One sum for each currency, in its minor unit.
      items:
        type: object
        required: [currency, amount]
        properties:
          currency: { type: string }
          amount: { type: integer, format: int64 }
    firstOccurredAt: { $ref: 'common.yaml#/Timestamp' }
    lastOccurredAt: { $ref: 'common.yaml#/Timestamp' }

VoidSelection:
  type: object
  description: >-
    Exactly one of `ids`, `importId`, or `occurredFrom` with `occurredTo`. Both ends are included, and a date stands
    for its whole day in UTC. Events that are already voided are left alone.
  additionalProperties: false
  properties:
    ids: { type: array, minItems: 1, maxItems: 1000, items: { $ref: 'trace.yaml#/TraceEventId' } }
    importId: { $ref: 'common.yaml#/Id' }
    occurredFrom: { $ref: 'marketplace.yaml#/DateOrTime' }
    occurredTo: { $ref: 'marketplace.yaml#/DateOrTime' }
    type: { $ref: '#/TraceEventType' }

VoidPreviewRequest:
  type: object
  additionalProperties: false
  required: [projectId, environment, selection]
  properties:
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: 'trace.yaml#/TraceEnvironment' }
    selection: { $ref: '#/VoidSelection' }

VoidPreview:
  type: object
  required: [totals, revision, licensors]
  properties:
    totals: { $ref: '#/EventTotals' }
    revision: { $ref: '#/StreamRevision' }
    licensors:
      type: array
      description: Those who would be told, and would see the reason.
      items: { $ref: 'accounts.yaml#/Account' }

NewVoid:
  type: object
  description: With the preview's `revision` as `asOfRevision`, events that arrived after the preview are left alone.
  additionalProperties: false
  required: [projectId, environment, selection, reason]
  properties:
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: 'trace.yaml#/TraceEnvironment' }
    selection: { $ref: '#/VoidSelection' }
    reason: { type: string, minLength: 3, maxLength: 500, description: Shown to the licensors who can see the events. }
    asOfRevision: { $ref: '#/StreamRevision' }

EventVoid:
  type: object
  description: A licensor's `totals` cover only the events that it may see, and it is not shown `selection`.
  required: [id, projectId, environment, reason, totals, createdBy, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: 'trace.yaml#/TraceEnvironment' }
    reason: { type: string }
    selection: { $ref: '#/VoidSelection' }
    totals: { $ref: '#/EventTotals' }
    createdBy: { $ref: 'accounts.yaml#/Account' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

EventVoidList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/EventVoid' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
