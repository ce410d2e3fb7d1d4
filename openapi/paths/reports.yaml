licenseTotals:
  get:
    operationId: getLicenseTotals
    tags: [reports]
    x-sdk-method: getLicenseTotals
    summary: Get the usage and revenue reported under a license
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The totals.
        content:
          application/json:
            schema: { $ref: '../schemas/reports.yaml#/LicenseTotals' }
            examples: { example: { $ref: '../examples/royalties.yaml#/LicenseTotals' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
