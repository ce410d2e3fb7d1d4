WebhookName:
  type: string
  minLength: 1
  maxLength: 60
  example: Rights database

WebhookUrl:
  type: string
  description: >-
    An https or http address, without a user name or password. A private address is refused unless the operator
    allows it.
  minLength: 1
  maxLength: 2000
  example: https://hooks.example.com/licet

WebhookEventTypes:
  type: array
  description: The types to send. An empty list means all of them, and those that later releases add.
  maxItems: 200
  items: { $ref: 'account-events.yaml#/AccountEventType' }

NewWebhook:
  type: object
  additionalProperties: false
  required: [name, url]
  properties:
    name: { $ref: '#/WebhookName' }
    url: { $ref: '#/WebhookUrl' }
    eventTypes: { $ref: '#/WebhookEventTypes' }

WebhookChanges:
  type: object
  additionalProperties: false
  properties:
    name: { $ref: '#/WebhookName' }
    url: { $ref: '#/WebhookUrl' }
    eventTypes: { $ref: '#/WebhookEventTypes' }
    paused: { type: boolean, description: 'While it is paused, its deliveries wait for up to 30 days.' }

SecretRotation:
  type: object
  additionalProperties: false
  properties:
    overlapHours:
      type: integer
      description: How long the present secret goes on signing too. 24 by default. Give 0 if it has leaked.
      minimum: 0
      maximum: 168

WebhookAction:
  type: string
  enum: [edit, pause, resume, rotateSecret, test, retryFailed, delete]

Webhook:
  type: object
  required:
    [
      id,
      name,
      url,
      eventTypes,
      paused,
      hasFailedDeliveries,
      createdBy,
      makerHasLeft,
      createdAt,
      updatedAt,
      allowedActions,
    ]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    url: { type: string }
    eventTypes: { $ref: '#/WebhookEventTypes' }
    paused: { type: boolean }
    failingSince: { type: string, format: date-time, description: Every attempt since then has failed. }
    lastDeliveredAt: { $ref: 'common.yaml#/Timestamp' }
    hasFailedDeliveries: { type: boolean, description: Whether the log holds an event that was given up on. }
    previousSecretExpiresAt:
      { type: string, format: date-time, description: 'Until then, the secret before this one signs too.' }
    createdBy:
      description: The person who made it, or who last changed its address.
      allOf: [{ $ref: 'accounts.yaml#/Account' }]
    makerHasLeft: { type: boolean, description: Whether that person is no longer a member of the organization. }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/WebhookAction' } }

WebhookWithSecret:
  type: object
  required: [webhook, secret]
  properties:
    webhook: { $ref: '#/Webhook' }
    secret: { type: string, description: 'It starts with `whsec_`, and is shown only now.' }

WebhookList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Webhook' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

WebhookDeliveryStatus:
  type: string
  description: A Pending delivery waits for its first or next attempt. A Failed one was given up on.
  enum: [Pending, Delivered, Failed]

WebhookDeliveryAction:
  type: string
  enum: [replay]

WebhookDelivery:
  type: object
  description: One event on its way to one webhook.
  required: [id, eventId, eventType, status, attemptCount, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    eventId: { $ref: 'common.yaml#/Id' }
    eventType: { $ref: 'account-events.yaml#/AccountEventType' }
    status: { $ref: '#/WebhookDeliveryStatus' }
    attemptCount: { type: integer }
    nextAttemptAt: { type: string, format: date-time, description: 'Only while it is Pending, and not paused.' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/WebhookDeliveryAction' } }

HttpHeaders:
  type: object
  additionalProperties: { type: string }

WebhookAnswer:
  type: object
  required: [status, headers, body, truncated]
  properties:
    status: { type: integer }
    headers: { $ref: '#/HttpHeaders' }
    body: { type: string, description: 'Its first 4,096 bytes, read as UTF-8.' }
    truncated: { type: boolean, description: Whether the body went on. }

WebhookAttempt:
  type: object
  required: [number, createdAt, durationMs, url, requestHeaders]
  properties:
    number: { type: integer }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    durationMs: { type: integer }
    url: { type: string }
    requestHeaders: { $ref: '#/HttpHeaders' }
    answer: { $ref: '#/WebhookAnswer' }
    failure: { type: string, description: Why it failed. Absent if it succeeded. }

WebhookDeliveryDetail:
  allOf:
    - $ref: '#/WebhookDelivery'
    - type: object
      required: [body, attempts]
      properties:
        body: { type: string, description: 'The event as JSON, exactly as it is signed and sent.' }
        attempts: { type: array, description: 'The latest 50, newest first.', items: { $ref: '#/WebhookAttempt' } }

WebhookDeliveryList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/WebhookDelivery' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
