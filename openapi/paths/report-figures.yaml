activity:
  get:
    operationId: getActivityReport
    tags: [reports]
    x-sdk-method: getActivity
    summary: Get usage over time and by asset, project, platform and territory
    description: >-
      A licensor's figures cover the events that name its assets. A licensee's cover all of its projects' events.
    parameters:
      - $ref: '../parameters.yaml#/reportParty'
      - $ref: '../parameters.yaml#/reportFrom'
      - $ref: '../parameters.yaml#/reportTo'
      - $ref: '../parameters.yaml#/reportInterval'
      - $ref: '../parameters.yaml#/reportEnvironment'
      - $ref: '../parameters.yaml#/reportProjectId'
      - $ref: '../parameters.yaml#/reportAssetId'
      - $ref: '../parameters.yaml#/traceEventsPlatform'
      - $ref: '../parameters.yaml#/traceEventsTerritory'
    responses:
      '200':
        description: The report.
        content:
          application/json:
            schema: { $ref: '../schemas/report-figures.yaml#/ActivityReport' }
            examples: { example: { $ref: '../examples/royalties.yaml#/ActivityReport' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

activityCsv:
  get:
    operationId: getActivityReportCsvLink
    tags: [reports]
    x-sdk-method: getActivityCsvLink
    summary: Get a link to one table of the activity report as CSV
    description: >-
      It has every row, however many the report shows.
    parameters:
      - $ref: '../parameters.yaml#/reportParty'
      - $ref: '../parameters.yaml#/reportFrom'
      - $ref: '../parameters.yaml#/reportTo'
      - $ref: '../parameters.yaml#/reportInterval'
      - $ref: '../parameters.yaml#/reportEnvironment'
      - $ref: '../parameters.yaml#/reportProjectId'
      - $ref: '../parameters.yaml#/reportAssetId'
      - $ref: '../parameters.yaml#/traceEventsPlatform'
      - $ref: '../parameters.yaml#/traceEventsTerritory'
      - {
          name: table,
          in: query,
          description: '`periods` by default.',
          schema: { $ref: '../schemas/report-figures.yaml#/ActivityTable' },
        }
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

revenue:
  get:
    operationId: getRevenueReport
    tags: [reports]
    x-sdk-method: getRevenue
    summary: Get revenue over time and by asset, project, platform, territory and license
    description: >-
      A licensor's figures cover the events that name its assets or bill under its licenses. A licensee's cover all of its
      projects' events. Currencies are never added or converted.
    parameters:
      - $ref: '../parameters.yaml#/reportParty'
      - $ref: '../parameters.yaml#/reportFrom'
      - $ref: '../parameters.yaml#/reportTo'
      - $ref: '../parameters.yaml#/reportInterval'
      - $ref: '../parameters.yaml#/reportEnvironment'
      - $ref: '../parameters.yaml#/reportProjectId'
      - $ref: '../parameters.yaml#/reportAssetId'
      - $ref: '../parameters.yaml#/traceEventsPlatform'
      - $ref: '../parameters.yaml#/traceEventsTerritory'
      - {
          name: currency,
          in: query,
          description: 'The currency to break down. By default the one with the most events.',
          schema: { type: string, minLength: 3, maxLength: 3 },
        }
    responses:
      '200':
        description: The report.
        content:
          application/json:
            schema: { $ref: '../schemas/report-figures.yaml#/RevenueReport' }
            examples: { example: { $ref: '../examples/royalties.yaml#/RevenueReport' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

revenueCsv:
  get:
    operationId: getRevenueReportCsvLink
    tags: [reports]
    x-sdk-method: getRevenueCsvLink
    summary: Get a link to one table of the revenue report as CSV
    description: >-
      It has every row, however many the report shows. Amounts are in major units, such as 12.34.
    parameters:
      - $ref: '../parameters.yaml#/reportParty'
      - $ref: '../parameters.yaml#/reportFrom'
      - $ref: '../parameters.yaml#/reportTo'
      - $ref: '../parameters.yaml#/reportInterval'
      - $ref: '../parameters.yaml#/reportEnvironment'
      - $ref: '../parameters.yaml#/reportProjectId'
      - $ref: '../parameters.yaml#/reportAssetId'
      - $ref: '../parameters.yaml#/traceEventsPlatform'
      - $ref: '../parameters.yaml#/traceEventsTerritory'
      - {
          name: currency,
          in: query,
          description: 'By default each currency has its own rows.',
          schema: { type: string, minLength: 3, maxLength: 3 },
        }
      - {
          name: table,
          in: query,
          description: '`periods` by default.',
          schema: { $ref: '../schemas/report-figures.yaml#/RevenueTable' },
        }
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
