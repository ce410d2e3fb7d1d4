InboxKind:
  type: string
  description: >-
    For a licensor: a `Submission` to review, or `PendingAssets`, a `Derivative` or a `Location` to approve. For a licensee: a
    `Denial` to answer, a `ScheduleChange` or a contract of the licensor's to accept, or the `NextStep` of a license with nothing submitted.
    For either: the other party's `Proposal` of an amendment or a successor. Later releases may add kinds.
  enum: [Submission, PendingAssets, Derivative, Location, Proposal, ScheduleChange, Denial, NextStep]

InboxItem:
  type: object
  description: A license has at most one item of each kind.
  required: [id, kind, waitingSince, waitingSeconds, license]
  properties:
    id: { type: string }
    kind: { $ref: '#/InboxKind' }
    waitingSince: { $ref: 'common.yaml#/Timestamp' }
    waitingSeconds: { type: integer, description: By the server's clock. }
    license: { $ref: 'licenses.yaml#/License' }
    derivative: { $ref: 'derivatives.yaml#/DerivativeApproval' }

InboxList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/InboxItem' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
