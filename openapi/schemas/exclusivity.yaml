AvailabilityStatus:
  type: string
  description: >-
    `Available`: no grant meets what was asked. `NonExclusiveOnly`: only non-exclusive grants do, so an exclusive one
    would be refused. `Reserved`: an exclusive grant meets some of it, so any grant of all of it would be refused.
    `NotOffered`: the asset does not allow this use case.
  enum: [Available, NonExclusiveOnly, Reserved, NotOffered]

Reservation:
  type: object
  description: Days on which a scope is granted, a possible renewal included. Grants of one scope that overlap are joined.
  required: [scope, startsOn]
  properties:
    scope: { $ref: 'schedules.yaml#/GrantScope' }
    startsOn: { $ref: 'common.yaml#/CalendarDate' }
    endsOn: { $ref: 'common.yaml#/CalendarDate' }

UseCaseAvailability:
  type: object
  required: [useCase, status, reservations]
  properties:
    useCase: { $ref: 'assets.yaml#/UseCase' }
    status: { $ref: '#/AvailabilityStatus' }
    reservations:
      type: array
      description: Up to 100, the exclusive ones first, then by their start.
      items: { $ref: '#/Reservation' }

UseCaseAvailabilityList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/UseCaseAvailability' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

HoldInput:
  type: object
  description: Naming no use case, platform or territory means all of them. Both days count, in UTC.
  additionalProperties: false
  required: [name]
  properties:
    name: { type: string, description: What the deal is. Only the owner sees it., minLength: 1, maxLength: 200 }
    useCases: { type: array, maxItems: 50, items: { $ref: 'assets.yaml#/UseCase' } }
    exclusivity: { $ref: 'assets.yaml#/Exclusivity' }
    platforms: { type: array, maxItems: 20, items: { $ref: 'assets.yaml#/Coverage' } }
    territories: { type: array, maxItems: 20, items: { $ref: 'assets.yaml#/Coverage' } }
    startsOn: { $ref: 'common.yaml#/CalendarDate' }
    endsOn: { $ref: 'common.yaml#/CalendarDate' }
  example: { name: Board game edition, useCases: [Games], exclusivity: Exclusive, endsOn: '2028-06-30' }

HoldAction:
  type: string
  enum: [edit, release]

Hold:
  type: object
  description: A deal made elsewhere. By default it is exclusive, starts on the day it is recorded, and has no end.
  required:
    [
      id,
      assetId,
      name,
      useCases,
      exclusivity,
      platforms,
      territories,
      startsOn,
      hasEnded,
      createdAt,
      updatedAt,
      allowedActions,
    ]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    assetId: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    useCases: { type: array, items: { $ref: 'assets.yaml#/UseCase' } }
    exclusivity: { $ref: 'assets.yaml#/Exclusivity' }
    platforms: { type: array, items: { $ref: 'assets.yaml#/Coverage' } }
    territories: { type: array, items: { $ref: 'assets.yaml#/Coverage' } }
    startsOn: { $ref: 'common.yaml#/CalendarDate' }
    endsOn: { $ref: 'common.yaml#/CalendarDate' }
    hasEnded: { type: boolean }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/HoldAction' } }

HoldList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Hold' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
