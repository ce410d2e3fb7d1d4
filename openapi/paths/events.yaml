events:
  get:
    operationId: listAccountEvents
    tags: [events]
    x-sdk-method: list
    summary: List the account's events in order
    description: >-
      The events that webhooks send, with the same ids and bodies, as far as your permissions reach. It holds all
      that had happened when you asked. An event never appears before one that you have already read, so the last
      `position` is all that you need to keep. Events are kept for as long as the account, so no position is too old.
      One that the log has not reached, as after a backup was restored, gets 409.
    parameters:
      - name: after
        in: query
        description: The `position` of the last event that you have. Without it, the list starts at the first.
        schema: { type: integer, format: int64, minimum: 0, maximum: 999999999999999 }
      - name: type
        in: query
        description: Any of these types.
        schema: { type: array, maxItems: 100, items: { $ref: '../schemas/account-events.yaml#/AccountEventType' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
    responses:
      '200':
        description: The events, oldest first.
        content:
          application/json:
            schema: { $ref: '../schemas/account-events.yaml#/AccountEventList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/AccountEventList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

stream:
  get:
    operationId: streamEvents
    tags: [events]
    summary: Follow changes as they happen
    description: >-
      Server-sent events about the account that you act as, and about you, as far as your permissions reach. Each message's `id` is its position. The first has an `id` and no data, and says where the stream starts. A comment is sent every 15 seconds. The stream ends when the token expires or loses its access. A user may hold 10 streams.
    parameters:
      - {
          name: Last-Event-ID,
          in: header,
          description: 'Resumes after this position. Without it, the stream starts now.',
          schema: { type: string, pattern: '^[0-9]{1,15}$', maxLength: 15 },
        }
    responses:
      '200':
        description: The stream. The `data` of each message is this, as JSON.
        content:
          text/event-stream:
            schema: { $ref: '../schemas/events.yaml#/LiveEvent' }
            examples: { example: { $ref: '../examples/accounts.yaml#/LiveEvent' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
