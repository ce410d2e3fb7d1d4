webhooks:
  get:
    operationId: listWebhooks
    tags: [webhooks]
    x-sdk-method: list
    summary: List the account's webhooks
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: The webhooks, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/WebhookList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/WebhookList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createWebhook
    tags: [webhooks]
    x-sdk-method: create
    summary: Add a webhook
    description: >-
      It belongs to the account that you act as, and is sent the events that happen from now on. An account holds up to 10.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/webhooks.yaml#/NewWebhook' }
          examples: { example: { $ref: '../examples/accounts.yaml#/NewWebhook' } }
    responses:
      '201':
        description: The webhook and its secret.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/WebhookWithSecret' }
            examples: { example: { $ref: '../examples/accounts.yaml#/WebhookWithSecret' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
    callbacks:
      event:
        '{$request.body#/url}':
          post:
            operationId: receiveEvent
            summary: Receive an event
            description: >-
              What Licet sends to your endpoint, signed as Standard Webhooks describes. An event can arrive more than
              once and out of order.
            security: []
            parameters:
              - name: webhook-id
                in: header
                required: true
                description: The event's `id`, which is the same in every attempt.
                schema: { type: string }
              - name: webhook-timestamp
                in: header
                required: true
                description: When this attempt was made, in seconds since 1970.
                schema: { type: string }
              - name: webhook-signature
                in: header
                required: true
                description: >-
                  `v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. While two secrets overlap there are two,
                  separated by a space.
                schema: { type: string }
            requestBody:
              required: true
              content:
                application/json:
                  schema: { $ref: '../schemas/account-events.yaml#/AccountEvent' }
                  examples: { example: { $ref: '../examples/accounts.yaml#/AccountEvent' } }
            responses:
              2XX:
                description: You have the event. Answer within 10 seconds.
              4XX:
                description: Like any other answer, a redirect too, it is retried for three days.

webhook:
  get:
    operationId: getWebhook
    tags: [webhooks]
    x-sdk-method: get
    summary: Get a webhook
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The webhook.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/Webhook' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Webhook' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  patch:
    operationId: updateWebhook
    tags: [webhooks]
    x-sdk-method: update
    summary: Change, pause or resume a webhook
    description: >-
      Deliveries that still wait go to the new `url`.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/webhooks.yaml#/WebhookChanges' }
          examples: { example: { $ref: '../examples/accounts.yaml#/WebhookChanges' } }
    responses:
      '200':
        description: The webhook.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/Webhook' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Webhook' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: deleteWebhook
    tags: [webhooks]
    x-sdk-method: delete
    summary: Delete a webhook
    description: >-
      Its delivery log goes with it.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: The webhook is deleted.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

secret:
  post:
    operationId: rotateWebhookSecret
    tags: [webhooks]
    x-sdk-method: rotateSecret
    summary: Replace a webhook's secret
    description: >-
      During the overlap, deliveries are signed with this secret and the one before it. Any older one stops at once.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/webhooks.yaml#/SecretRotation' }
          examples: { example: { $ref: '../examples/accounts.yaml#/SecretRotation' } }
    responses:
      '200':
        description: The webhook and its new secret.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/WebhookWithSecret' }
            examples: { example: { $ref: '../examples/accounts.yaml#/WebhookWithSecret' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

test:
  post:
    operationId: testWebhook
    tags: [webhooks]
    x-sdk-method: test
    summary: Send a test event
    description: >-
      Sends `webhook.test` once, and waits for the answer. A paused webhook gets 409.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The delivery, whether it succeeded or not.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/WebhookDeliveryDetail' }
            examples: { example: { $ref: '../examples/accounts.yaml#/WebhookDeliveryDetail' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }

retry:
  post:
    operationId: retryWebhookDeliveries
    tags: [webhooks]
    x-sdk-method: retryFailed
    summary: Queue the failed deliveries again
    description: >-
      Each is tried for another three days. Test events are left out.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The webhook.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/Webhook' }
            examples: { example: { $ref: '../examples/accounts.yaml#/Webhook' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

deliveries:
  get:
    operationId: listWebhookDeliveries
    tags: [webhooks]
    x-sdk-method: listDeliveries
    summary: List a webhook's deliveries
    description: >-
      A delivery is kept for 30 days after its last change.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: status, in: query, schema: { $ref: '../schemas/webhooks.yaml#/WebhookDeliveryStatus' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: The deliveries, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/WebhookDeliveryList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/WebhookDeliveryList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

delivery:
  get:
    operationId: getWebhookDelivery
    tags: [webhooks]
    x-sdk-method: getDelivery
    summary: Get a delivery with its requests and answers
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: deliveryId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '200':
        description: The delivery.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/WebhookDeliveryDetail' }
            examples: { example: { $ref: '../examples/accounts.yaml#/WebhookDeliveryDetail' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

replay:
  post:
    operationId: replayWebhookDelivery
    tags: [webhooks]
    x-sdk-method: replayDelivery
    summary: Send a delivery again
    description: >-
      Sends the same id and body once, and waits for the answer. A paused webhook gets 409.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: deliveryId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The delivery, with the new attempt first.
        content:
          application/json:
            schema: { $ref: '../schemas/webhooks.yaml#/WebhookDeliveryDetail' }
            examples: { example: { $ref: '../examples/accounts.yaml#/WebhookDeliveryDetail' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      '429': { $ref: '../responses.yaml#/TooManyRequests' }
      default: { $ref: '../responses.yaml#/Failure' }
