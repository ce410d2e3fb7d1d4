Id:
  type: string
  description: An opaque, case-sensitive identifier.
  minLength: 1
  maxLength: 64
  example: k3Zp8QwN1xRb7TfA

Timestamp:
  type: string
  format: date-time
  description: A moment in UTC.
  example: '2027-03-01T09:30:00.000Z'

CalendarDate:
  type: string
  format: date
  description: A day, which is the same in every time zone.
  maxLength: 10
  example: '2027-03-01'

Money:
  type: object
  additionalProperties: false
  required: [amount, currency]
  properties:
    amount:
      type: integer
      format: int64
      description: In the currency's minor unit, such as cents.
      minimum: 1
      maximum: 1000000000000
      example: 250000
    currency: { type: string, description: An ISO 4217 code., minLength: 3, maxLength: 3, example: USD }

Sha256:
  type: string
  description: The SHA-256 of a file's bytes, in lower-case hex.
  pattern: '^[0-9a-f]{64}$'
  maxLength: 64

Hits:
  type: integer
  description: How many results match in all, counted up to 1,000. A search of a large catalogue may stop counting sooner.

HitsCapped:
  type: boolean
  description: True when more results match than `hits` says.

NextCursor:
  type: string
  nullable: true
  description: Pass it back as `lastId` for the next page. Null on the last page.

LinkSignature:
  type: string
  description: Part of a link that the server gave. Use such a link as it is.
  maxLength: 1000
  example: WyI0aVp0OExHMCIsMTc5ODYxNzYwMF0.c2lnbmF0dXJl

SignedLink:
  type: object
  description: A short-lived link that needs no Authorization header. Access is checked again when it is used.
  required: [url, expiresAt, filename, byteSize, sha256]
  properties:
    url: { type: string }
    expiresAt: { $ref: '#/Timestamp' }
    filename: { type: string }
    byteSize: { type: integer, format: int64 }
    sha256: { $ref: '#/Sha256' }

ErrorCode:
  type: string
  description: What went wrong, for programs. Later releases may add codes.
  enum:
    - invalid-request
    - unauthenticated
    - invalid-credentials
    - code-required
    - account-disabled
    - not-admitted
    - invalid-token
    - forbidden
    - not-entitled
    - link-expired
    - not-found
    - method-not-allowed
    - wrong-state
    - stale-revision
    - already-exists
    - submission-missing
    - terms-not-accepted
    - schedule-not-accepted
    - use-case-not-allowed
    - exclusivity-conflict
    - limit-reached
    - idempotency-key-reused
    - request-in-progress
    - unsupported-version
    - too-large
    - storage-limit
    - storage-full
    - unsupported-media-type
    - file-type
    - range-not-satisfiable
    - address-refused
    - dead-link
    - site-error
    - too-slow
    - login-required
    - fetch-disallowed
    - no-media
    - partly-searched
    - rate-limited
    - internal
    - unavailable

FieldError:
  type: object
  required: [in, pointer, message]
  properties:
    in: { type: string, enum: [body, query, path, header] }
    pointer:
      type: string
      description: A JSON Pointer into that part of the request.
      example: /terms/useCases/0
    message: { type: string }

Problem:
  type: object
  description: RFC 9457 problem details.
  required: [type, title, status, detail, code, message, requestId]
  properties:
    type: { type: string, example: 'urn:licet:problem:wrong-state' }
    title: { type: string, example: Conflict }
    status: { type: integer, example: 409 }
    detail: { type: string }
    code: { $ref: '#/ErrorCode' }
    message:
      type: string
      description: The cause, in words fit to show to a person.
      example: This license is Revoked, so it can no longer be reviewed.
    requestId:
      type: string
      description: Also sent as `X-Request-Id`, and written on the server's log lines for this request.
    errors:
      type: array
      items: { $ref: '#/FieldError' }
