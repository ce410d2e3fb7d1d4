SetupCheck:
  type: object
  required: [topic, ok, finding]
  properties:
    topic: { type: string, enum: [mail, scanner, chain, public-url, flags] }
    ok: { type: boolean }
    finding: { type: string }
    remedy: { type: string, description: How to mend it. Absent when it is in order. }

OperatorSetup:
  type: object
  required: [checks, finished]
  properties:
    checks: { type: array, items: { $ref: '#/SetupCheck' } }
    finished: { type: boolean, description: An operator has put the greeting away. }

MailTest:
  type: object
  required: [outcome, message]
  properties:
    outcome: { type: string, enum: [sent, written, failed], description: '`written` went to the data folder.' }
    message: { type: string }

SeatLimit:
  type: object
  additionalProperties: false
  required: [limit]
  properties:
    limit: { type: integer, nullable: true, minimum: 0, maximum: 100000000, description: Null for no limit. }

Seats:
  type: object
  required: [limit, used]
  properties:
    limit: { type: integer, nullable: true }
    used: { type: integer, description: Admitted users who are not disabled. }

WaitlistEntry:
  type: object
  required: [id, email, verified, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    email: { type: string }
    verified: { type: boolean, description: The address belongs to a user who has verified it. }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

WaitlistEntryList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/WaitlistEntry' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

Admission:
  type: object
  required: [outcome]
  properties:
    outcome: { type: string, enum: [admitted, invited] }

PlatformInviteList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: 'admission.yaml#/Invite' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

ManagedAccountAction:
  type: string
  enum: [disable, enable, promote, demote, resetTwoStep]

ManagedAccount:
  type: object
  description: What an operator sees of an account. It holds nothing of its assets, projects or licenses.
  required: [account, createdAt, allowedActions]
  properties:
    account: { $ref: 'accounts.yaml#/Account' }
    email: { type: string }
    emailVerified: { type: boolean }
    role: { $ref: 'accounts.yaml#/PlatformRole' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    disabledAt: { $ref: 'common.yaml#/Timestamp' }
    disabledReason: { type: string }
    allowedActions:
      type: array
      items: { $ref: '#/ManagedAccountAction' }

ManagedAccountList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/ManagedAccount' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

AccountDisabling:
  type: object
  additionalProperties: false
  required: [reason]
  properties:
    reason: { type: string, minLength: 1, maxLength: 500, description: Only operators see it. }

PlatformRoleInput:
  type: object
  additionalProperties: false
  required: [role]
  properties:
    role: { $ref: 'accounts.yaml#/PlatformRole' }

FlagChanges:
  type: object
  additionalProperties: false
  properties:
    feature_projects: { type: boolean, description: Shows Create Project and Add to Project. The API works either way. }
    asset_types:
      type: array
      description: The types of which new assets can be created.
      maxItems: 7
      items: { $ref: 'assets.yaml#/AssetType' }
    asset_properties: { type: boolean, description: Offers the Properties filter in the marketplace. }
    view_properties: { type: boolean, description: Shows the pages of properties. }
    default_ip_owner:
      type: string
      nullable: true
      maxLength: 64
      description: The id of the account that the marketplace preselects.
    feature_atomization_notifications: { type: boolean, description: Tells an owner when an asset has been processed. }

UseCaseList:
  type: object
  additionalProperties: false
  required: [useCases]
  properties:
    useCases:
      type: array
      description: In the order in which they are offered.
      minItems: 1
      maxItems: 100
      items: { $ref: 'assets.yaml#/UseCase' }

DefaultTermsInput:
  type: object
  additionalProperties: false
  required: [text]
  properties:
    text: { type: string, minLength: 1, maxLength: 50000, description: Plain text with blank lines between paragraphs. }
    revision: { type: integer, minimum: 1, description: The revision that was edited. A stale one gets 409. }

FailedJob:
  type: object
  required: [id, kind, attempts, cause, failedAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    kind: { type: string, example: mail.send }
    attempts: { type: integer }
    cause: { type: string, description: 'The last error, without mail addresses or SQL.' }
    failedAt: { $ref: 'common.yaml#/Timestamp' }
    obstacle: { type: string, description: Why it cannot be retried. Absent if it can. }

FailedJobList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/FailedJob' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

VisitInput:
  type: object
  additionalProperties: false
  required: [event]
  properties:
    event: { type: string, enum: [Session Start, Page Viewed] }
    page:
      type: string
      description: For Page Viewed, the route's pattern, never the address itself.
      pattern: '^/[A-Za-z/:*-]*$'
      maxLength: 100
      example: /assets/:id

AnalyticsDay:
  type: object
  required: [date, sessions, logins, logouts, pageViews]
  properties:
    date: { type: string, format: date }
    sessions: { type: integer, description: Session Start events. }
    logins: { type: integer, description: User Logged In events. }
    logouts: { type: integer, description: User Logged Out events. }
    pageViews: { type: integer, description: Page Viewed events. }

Analytics:
  type: object
  required: [days, pages]
  properties:
    days: { type: array, description: 'Every day, oldest first.', items: { $ref: '#/AnalyticsDay' } }
    pages:
      type: array
      description: The 50 most viewed route patterns.
      items:
        type: object
        required: [page, views]
        properties:
          page: { type: string }
          views: { type: integer }
