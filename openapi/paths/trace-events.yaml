list:
  get:
    operationId: listTraceEvents
    tags: [traceEvents]
    x-sdk-method: list
    summary: List a project's reported events, latest first
    description: >-
      A licensor sees an event only if it names its asset or bills under its license.
    parameters:
      - $ref: '../parameters.yaml#/traceEventsProjectId'
      - $ref: '../parameters.yaml#/traceEventsLicenseId'
      - $ref: '../parameters.yaml#/traceEventsBilled'
      - $ref: '../parameters.yaml#/traceEventsEnvironment'
      - $ref: '../parameters.yaml#/traceEventsType'
      - $ref: '../parameters.yaml#/traceEventsEventId'
      - $ref: '../parameters.yaml#/traceEventsAssetId'
      - $ref: '../parameters.yaml#/traceEventsCurrency'
      - $ref: '../parameters.yaml#/traceEventsPlatform'
      - $ref: '../parameters.yaml#/traceEventsTerritory'
      - $ref: '../parameters.yaml#/traceEventsOccurredFrom'
      - $ref: '../parameters.yaml#/traceEventsOccurredTo'
      - $ref: '../parameters.yaml#/traceEventsImportId'
      - $ref: '../parameters.yaml#/traceEventsVoided'
      - $ref: '../parameters.yaml#/traceEventsVoidId'
      - $ref: '../parameters.yaml#/traceEventsAsOfRevision'
      - $ref: '../parameters.yaml#/traceEventsSinceRevision'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of events.
        content:
          application/json:
            schema: { $ref: '../schemas/trace-events.yaml#/ReportedEventList' }
            examples: { example: { $ref: '../examples/trace.yaml#/ReportedEventList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

csv:
  get:
    operationId: getTraceEventsCsvLink
    tags: [traceEvents]
    x-sdk-method: getCsvLink
    summary: Get a link to a project's reported events as CSV
    description: >-
      It has all that the list would show, oldest first. More than 1,000,000 events get 409.
    parameters:
      - $ref: '../parameters.yaml#/traceEventsProjectId'
      - $ref: '../parameters.yaml#/traceEventsLicenseId'
      - $ref: '../parameters.yaml#/traceEventsBilled'
      - $ref: '../parameters.yaml#/traceEventsEnvironment'
      - $ref: '../parameters.yaml#/traceEventsType'
      - $ref: '../parameters.yaml#/traceEventsEventId'
      - $ref: '../parameters.yaml#/traceEventsAssetId'
      - $ref: '../parameters.yaml#/traceEventsCurrency'
      - $ref: '../parameters.yaml#/traceEventsPlatform'
      - $ref: '../parameters.yaml#/traceEventsTerritory'
      - $ref: '../parameters.yaml#/traceEventsOccurredFrom'
      - $ref: '../parameters.yaml#/traceEventsOccurredTo'
      - $ref: '../parameters.yaml#/traceEventsImportId'
      - $ref: '../parameters.yaml#/traceEventsVoided'
      - $ref: '../parameters.yaml#/traceEventsVoidId'
      - $ref: '../parameters.yaml#/traceEventsAsOfRevision'
      - $ref: '../parameters.yaml#/traceEventsSinceRevision'
    responses:
      '200':
        description: A signed link.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/SignedLink' }
            examples: { example: { $ref: '../examples/assets.yaml#/SignedLink' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

voids:
  get:
    operationId: listTraceEventVoids
    tags: [traceEvents]
    x-sdk-method: listVoids
    summary: List a project's voids, newest first
    description: >-
      A licensor sees only voids that took an event which it may see.
    parameters:
      - { name: projectId, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - { name: environment, in: query, schema: { $ref: '../schemas/trace.yaml#/TraceEnvironment' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of voids.
        content:
          application/json:
            schema: { $ref: '../schemas/trace-events.yaml#/EventVoidList' }
            examples: { example: { $ref: '../examples/trace.yaml#/EventVoidList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: voidTraceEvents
    tags: [traceEvents]
    x-sdk-method: void
    summary: Void events that were reported by mistake
    description: >-
      They stop counting for good, and their ids stay taken. The licensors who can see them are told. A selection
      that takes no event, or more than 1,000,000, gets 409.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/trace-events.yaml#/NewVoid' }
          examples: { example: { $ref: '../examples/trace.yaml#/NewVoid' } }
    responses:
      '201':
        description: The void.
        content:
          application/json:
            schema: { $ref: '../schemas/trace-events.yaml#/EventVoid' }
            examples: { example: { $ref: '../examples/trace.yaml#/EventVoid' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

voidPreview:
  post:
    operationId: previewTraceEventVoid
    tags: [traceEvents]
    x-sdk-method: previewVoid
    summary: See how much a void would take
    description: >-
      It changes nothing.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/trace-events.yaml#/VoidPreviewRequest' }
          examples: { example: { $ref: '../examples/trace.yaml#/VoidPreviewRequest' } }
    responses:
      '200':
        description: What the void would take.
        content:
          application/json:
            schema: { $ref: '../schemas/trace-events.yaml#/VoidPreview' }
            examples: { example: { $ref: '../examples/trace.yaml#/VoidPreview' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
