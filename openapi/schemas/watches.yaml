WatchKind:
  type: string
  description: A `page` is a web page or a single medium. A `feed` is RSS, Atom or JSON Feed.
  enum: [page, feed, sitemap]

WatchFrequency:
  type: string
  enum: [hourly, daily, weekly]

NewWatch:
  type: object
  additionalProperties: false
  required: [url]
  properties:
    url:
      type: string
      description: The https or http address of a page, a feed or a sitemap. Licet tells which it is.
      minLength: 1
      maxLength: 2000
      example: https://example.com/feed.xml
    frequency: { $ref: '#/WatchFrequency' }

WatchChanges:
  type: object
  additionalProperties: false
  properties:
    frequency: { $ref: '#/WatchFrequency' }
    paused: { type: boolean }

WatchAction:
  type: string
  enum: [edit, check, pause, resume, delete]

WatchProblem:
  type: object
  required: [url, code, message]
  properties:
    url: { type: string }
    code: { $ref: 'common.yaml#/ErrorCode' }
    message: { type: string }

Watch:
  type: object
  required: [id, url, frequency, status, pages, copies, problems, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    url: { type: string }
    kind: { $ref: '#/WatchKind' }
    frequency: { $ref: '#/WatchFrequency' }
    status:
      type: string
      description: It is `Incomplete` when something could not be read at its last check. `problems` says what.
      enum: [Checking, Watching, Incomplete, Paused]
    pages:
      type: object
      required: [total, waiting, withProblems]
      properties:
        total: { type: integer }
        waiting: { type: integer }
        withProblems: { type: integer }
    copies: { type: integer, description: How many findings its pages gave when each was last checked. }
    problems:
      type: array
      description: That of its own address, and then those of up to three pages.
      items: { $ref: '#/WatchProblem' }
    checkedAt: { type: string, format: date-time, description: When its last check began. }
    nextCheckAt: { type: string, format: date-time, description: A paused one has none. }
    createdAt: { type: string, format: date-time }
    allowedActions: { type: array, items: { $ref: '#/WatchAction' } }

WatchList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Watch' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
