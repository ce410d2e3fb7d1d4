id: { name: id, in: path, required: true, schema: { $ref: 'schemas/common.yaml#/Id' } }
assetId: { name: assetId, in: path, required: true, schema: { $ref: 'schemas/common.yaml#/Id' } }
licenseId: { name: licenseId, in: path, required: true, schema: { $ref: 'schemas/common.yaml#/Id' } }
mediaId: { name: mediaId, in: path, required: true, schema: { $ref: 'schemas/common.yaml#/Id' } }
contractId: { name: contractId, in: path, required: true, schema: { $ref: 'schemas/common.yaml#/Id' } }
idempotencyKey:
  name: Idempotency-Key
  in: header
  description: A signed-in caller that repeats a request with the same key within 24 hours gets the first answer again.
  schema: { type: string, minLength: 1, maxLength: 255 }
count:
  name: count
  in: query
  description: The page size.
  schema: { type: integer, minimum: 1, maximum: 100 }
lastId:
  name: lastId
  in: query
  description: The `next` cursor of the page before.
  allowEmptyValue: true
  schema: { type: string, maxLength: 2000 }
from:
  name: from
  in: query
  description: An offset, for jumping to a page. Ignored when `lastId` is given.
  schema: { type: integer, minimum: 0, maximum: 1000 }
search:
  name: search
  in: query
  description: Words to look for. Each must begin a word of the title, description or tags.
  allowReserved: true
  allowEmptyValue: true
  schema: { type: string, maxLength: 200 }
searchQuery:
  name: query
  in: query
  description: Another name for `search`.
  allowReserved: true
  allowEmptyValue: true
  schema: { type: string, maxLength: 200 }
matchWords:
  name: matchWords
  in: query
  description: Whether `all` the words of the search must be found, which is the default, or `any` one of them.
  schema: { type: string, enum: [all, any] }
keywords:
  name: query
  in: query
  description: Words split by spaces or commas. Any one of them must be in the project's name or description.
  allowReserved: true
  allowEmptyValue: true
  schema: { type: string, maxLength: 200 }
useCase:
  name: useCase
  in: query
  description: Any of these use cases.
  allowReserved: true
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/assets.yaml#/UseCase' } }
useCases:
  name: useCases
  in: query
  description: Another name for `useCase`.
  allowReserved: true
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/assets.yaml#/UseCase' } }
type:
  name: type
  in: query
  description: Any of these asset types.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/assets.yaml#/AssetType' } }
types:
  name: types
  in: query
  description: Another name for `type`.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/assets.yaml#/AssetType' } }
owner: { name: owner, in: query, description: 'An account id.', schema: { $ref: 'schemas/common.yaml#/Id' } }
owners:
  name: owners
  in: query
  description: Any of these account ids, besides `owner`.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/common.yaml#/Id' } }
property: { name: property, in: query, description: 'A property id.', schema: { $ref: 'schemas/common.yaml#/Id' } }
propertyNames:
  name: propertyNames
  in: query
  description: Any property with one of these names, whatever their case and accents.
  allowReserved: true
  schema: { type: array, maxItems: 100, items: { type: string, minLength: 1, maxLength: 100 } }
forProject:
  name: project
  in: query
  description: Only what this project could license, which is what others own and allow for its use case.
  schema: { $ref: 'schemas/common.yaml#/Id' }
createdFrom:
  name: createdFrom
  in: query
  description: Created at this time or later. A date stands for the start of its day in UTC.
  allowReserved: true
  schema: { $ref: 'schemas/marketplace.yaml#/DateOrTime' }
createdTo:
  name: createdTo
  in: query
  description: Created at this time or earlier. A date stands for the end of its day in UTC.
  allowReserved: true
  schema: { $ref: 'schemas/marketplace.yaml#/DateOrTime' }
optionSearch:
  name: search
  in: query
  description: A part of the name.
  allowReserved: true
  allowEmptyValue: true
  schema: { type: string, maxLength: 200 }
visibility: { name: visibility, in: query, schema: { $ref: 'schemas/assets.yaml#/Visibility' } }
sortField:
  {
    name: sortField,
    in: query,
    description: '`createdAt` by default.',
    schema: { $ref: 'schemas/marketplace.yaml#/AssetSortField' },
  }
sortOrder:
  {
    name: sortOrder,
    in: query,
    description: '`desc` by default.',
    schema: { $ref: 'schemas/marketplace.yaml#/SortOrder' },
  }
source:
  name: source
  in: query
  description: Says that a pager sent the request. It does not change the answer.
  schema: { type: string, enum: [pagination] }
phase:
  name: phase
  in: query
  description: Any of these phases.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/licenses.yaml#/Phase' } }
licenseSearch:
  name: search
  in: query
  description: >-
    Words split by spaces. Each must be in the project's name or description, the other party's name or the title
    of an asset, whatever its case and accents.
  allowReserved: true
  allowEmptyValue: true
  schema: { type: string, maxLength: 200 }
licenseStatus:
  name: status
  in: query
  description: Any of these statuses.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/licenses.yaml#/LicenseStatus' } }
displayStatus:
  name: displayStatus
  in: query
  description: Any of these display statuses.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/milestones.yaml#/DisplayStatus' } }
closingMonth:
  name: month
  in: query
  description: Last month by default.
  schema: { $ref: 'schemas/royalties.yaml#/CalendarMonth' }
closingRole:
  name: role
  in: query
  description: Only the licenses on which you are this party.
  schema: { $ref: 'schemas/licenses.yaml#/Party' }
reviewState: { name: reviewState, in: query, schema: { $ref: 'schemas/licenses.yaml#/ReviewState' } }
heldAsset:
  name: assetId
  in: query
  description: Only licenses that hold this asset.
  schema: { $ref: 'schemas/common.yaml#/Id' }
licenseSortField:
  name: sortField
  in: query
  description: '`createdAt` by default.'
  schema: { $ref: 'schemas/licenses.yaml#/LicenseSortField' }
licenseSortOrder:
  name: sortOrder
  in: query
  description: By default `desc` for `createdAt`, and `asc` for the others.
  schema: { $ref: 'schemas/marketplace.yaml#/SortOrder' }
traceEventsProjectId:
  name: projectId
  in: query
  description: Needed unless `licenseId` is given.
  schema: { $ref: 'schemas/common.yaml#/Id' }
traceEventsLicenseId:
  name: licenseId
  in: query
  description: Only events that name an asset of this license or bill under it.
  schema: { $ref: 'schemas/common.yaml#/Id' }
traceEventsBilled:
  name: billed
  in: query
  description: With `licenseId`, only the revenue that bills under it.
  schema: { type: boolean }
traceEventsEnvironment:
  name: environment
  in: query
  description: '`Launch` by default.'
  schema: { $ref: 'schemas/trace.yaml#/TraceEnvironment' }
traceEventsType:
  name: type
  in: query
  schema: { $ref: 'schemas/trace-events.yaml#/TraceEventType' }
traceEventsEventId:
  name: eventId
  in: query
  allowReserved: true
  schema: { $ref: 'schemas/trace.yaml#/TraceEventId' }
traceEventsAssetId:
  name: assetId
  in: query
  schema: { $ref: 'schemas/common.yaml#/Id' }
traceEventsCurrency:
  name: currency
  in: query
  schema: { type: string, minLength: 3, maxLength: 3 }
traceEventsPlatform:
  name: platform
  in: query
  description: As it was reported. Case counts.
  allowReserved: true
  schema: { type: string, minLength: 1, maxLength: 60 }
traceEventsTerritory:
  name: territory
  in: query
  description: An ISO 3166 code.
  schema: { type: string, maxLength: 6 }
traceEventsOccurredFrom:
  name: occurredFrom
  in: query
  description: At this time or later. A date stands for the start of its day in UTC.
  allowReserved: true
  schema: { $ref: 'schemas/marketplace.yaml#/DateOrTime' }
traceEventsOccurredTo:
  name: occurredTo
  in: query
  description: At this time or earlier. A date stands for the end of its day in UTC.
  allowReserved: true
  schema: { $ref: 'schemas/marketplace.yaml#/DateOrTime' }
traceEventsImportId:
  name: importId
  in: query
  schema: { $ref: 'schemas/common.yaml#/Id' }
findingSearch:
  name: search
  in: query
  description: Words to look for. Each must be in the title, the address, a platform or an asset's title.
  allowReserved: true
  allowEmptyValue: true
  schema: { type: string, maxLength: 200 }
findingStatus:
  name: status
  in: query
  description: Any of these. `Open` by default.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/findings.yaml#/FindingStatus' } }
findingIsAuthorized: { name: isAuthorized, in: query, schema: { type: boolean } }
traceEventsVoided:
  name: voided
  in: query
  description: Only voided events, or only those that count. Both by default.
  schema: { type: boolean }
traceEventsVoidId:
  name: voidId
  in: query
  description: Only the events that this void took.
  schema: { $ref: 'schemas/common.yaml#/Id' }
traceEventsAsOfRevision:
  name: asOfRevision
  in: query
  description: The events as they stood at this revision. Later batches and voids are ignored.
  schema: { $ref: 'schemas/trace-events.yaml#/StreamRevision' }
traceEventsSinceRevision:
  name: sinceRevision
  in: query
  description: Only events that were added or voided after this revision.
  schema: { $ref: 'schemas/trace-events.yaml#/StreamRevision' }
reportParty:
  name: party
  in: path
  required: true
  description: The role in which the account looks.
  schema: { $ref: 'schemas/licenses.yaml#/Party' }
reportFrom:
  name: occurredFrom
  in: query
  description: The first day, in UTC. By default the report covers six calendar months.
  schema: { $ref: 'schemas/common.yaml#/CalendarDate' }
reportTo:
  name: occurredTo
  in: query
  description: The last day, in UTC. Today by default.
  schema: { $ref: 'schemas/common.yaml#/CalendarDate' }
reportInterval:
  name: interval
  in: query
  description: By default days for up to 62 days, weeks for up to 190, and otherwise months. A report has at most 400 periods.
  schema: { $ref: 'schemas/report-figures.yaml#/ReportInterval' }
reportEnvironment:
  name: environment
  in: query
  description: '`Launch` by default. The two are never mixed.'
  schema: { $ref: 'schemas/trace.yaml#/TraceEnvironment' }
reportProjectId: { name: projectId, in: query, schema: { $ref: 'schemas/common.yaml#/Id' } }
reportAssetId: { name: assetId, in: query, schema: { $ref: 'schemas/common.yaml#/Id' } }
projectStatus:
  name: status
  in: query
  description: Any of these statuses. Only `Active` by default.
  schema: { type: array, maxItems: 100, items: { $ref: 'schemas/projects.yaml#/ProjectStatus' } }
