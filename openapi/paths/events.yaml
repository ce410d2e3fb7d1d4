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
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
