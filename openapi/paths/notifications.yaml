notifications:
  get:
    operationId: listNotifications
    tags: [notifications]
    x-sdk-method: list
    summary: List your notifications
    description: >-
      Newest first, for your personal account and your organization alike.
    parameters:
      - { name: unread, in: query, description: 'True leaves out those that you have read.', schema: { type: boolean } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of notifications.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/NotificationList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/NotificationList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

unread:
  get:
    operationId: getUnreadCount
    tags: [notifications]
    x-sdk-method: getUnreadCount
    summary: Count your unread notifications
    responses:
      '200':
        description: The count.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/UnreadCount' }
            examples: { example: { $ref: '../examples/accounts.yaml#/UnreadCount' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

readAll:
  post:
    operationId: markAllNotificationsRead
    tags: [notifications]
    x-sdk-method: markAllRead
    summary: Mark all your notifications as read
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '204':
        description: None is unread.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

read:
  post:
    operationId: markNotificationRead
    tags: [notifications]
    x-sdk-method: markRead
    summary: Mark a notification as read
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The notification.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/UserNotification' }
            examples: { example: { $ref: '../examples/accounts.yaml#/UserNotification' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

preferences:
  get:
    operationId: listNotificationPreferences
    tags: [notifications]
    x-sdk-method: listPreferences
    summary: List which kinds also come by mail
    responses:
      '200':
        description: One entry for each kind.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/NotificationPreferenceList' }
            examples: { example: { $ref: '../examples/accounts.yaml#/NotificationPreferenceList' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

preference:
  put:
    operationId: setNotificationPreference
    tags: [notifications]
    x-sdk-method: setPreference
    summary: Choose whether a kind also comes by mail
    parameters:
      - { name: kind, in: path, required: true, schema: { $ref: '../schemas/notifications.yaml#/NotificationKind' } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/notifications.yaml#/NotificationPreferenceInput' }
          examples: { example: { $ref: '../examples/accounts.yaml#/NotificationPreferenceInput' } }
    responses:
      '200':
        description: The choice.
        content:
          application/json:
            schema: { $ref: '../schemas/notifications.yaml#/NotificationPreference' }
            examples: { example: { $ref: '../examples/accounts.yaml#/NotificationPreference' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
