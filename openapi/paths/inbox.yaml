inbox:
  get:
    operationId: listLicenseInbox
    tags: [licenses]
    x-sdk-method: listInbox
    summary: List what waits for you
    description: >-
      An item leaves when it is answered or withdrawn, or when its license ends.
    parameters:
      - name: role
        in: query
        description: Your side of the license. Either by default.
        schema: { $ref: '../schemas/licenses.yaml#/Party' }
      - name: kind
        in: query
        description: Any of these kinds. By default all but `NextStep`, for which nobody is waiting.
        schema: { type: array, maxItems: 100, items: { $ref: '../schemas/inbox.yaml#/InboxKind' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of items, oldest first.
        content:
          application/json:
            schema: { $ref: '../schemas/inbox.yaml#/InboxList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/InboxList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
