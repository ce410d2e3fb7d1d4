NotificationKind:
  type: string
  description: Later releases may add kinds.
  enum:
    - license-requested
    - asset-awaiting-approval
    - asset-decided
    - review-requested
    - review-decided
    - schedule-changed
    - amendment-proposed
    - amendment-decided
    - license-commented
    - license-changed
    - key-replaced
    - location-changed
    - license-revoked
    - license-cancelled
    - license-expiring
    - license-expired
    - license-renewed
    - statement-issued
    - payment-recorded
    - offer-received
    - offer-changed
    - derivative-requested
    - derivative-decided
    - events-voided
    - finding-recorded
    - asset-published
    - asset-rejected
    - asset-suspended
    - webhook-failed
    - member-joined
    - admitted
    - chain-blocked
    - upload-flagged

UserNotification:
  type: object
  required: [id, kind, account, subjectId, title, message, path, count, createdAt, read]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    kind: { $ref: '#/NotificationKind' }
    account: { $ref: 'accounts.yaml#/Account' }
    subjectId: { $ref: 'common.yaml#/Id' }
    title: { type: string, example: Prototype approved }
    message: { type: string }
    path:
      type: string
      description: The page of the web app that shows the subject, to someone who acts as `account`.
      example: /license/detail/k3Zp8QwN1xRb7TfA
    count:
      type: integer
      description: How many like events it stands for. `subjectId` and `createdAt` are those of the latest.
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    read: { type: boolean }

NotificationList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/UserNotification' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

UnreadCount:
  type: object
  required: [unread]
  properties:
    unread: { type: integer }

NotificationPreference:
  type: object
  required: [kind, topic, label, byMail]
  properties:
    kind: { $ref: '#/NotificationKind' }
    topic: { type: string, example: Licenses }
    label: { type: string, example: A license is revoked }
    byMail: { type: boolean }

NotificationPreferenceList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/NotificationPreference' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

NotificationPreferenceInput:
  type: object
  required: [byMail]
  additionalProperties: false
  properties:
    byMail: { type: boolean }
