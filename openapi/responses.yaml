BadRequest:
  description: The request is malformed. `errors` names each field.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/BadRequest' } }
Unauthorized:
  description: The credentials are missing, wrong or expired.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/Unauthorized' } }
Forbidden:
  description: The caller may not do this.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/Forbidden' } }
NotFound:
  description: It does not exist, or the caller may not see it.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/NotFound' } }
Conflict:
  description: The step is out of order, repeated or stale. Nothing was changed.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/Conflict' } }
TooLarge:
  description: The request is past a stated limit.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/TooLarge' } }
Failure:
  description: >-
    Any other failure, such as a body that is too large (413) or of the wrong type (415), or an idempotency key that is in
    use (409). A 503 is an outage, so send the request again after the seconds in `Retry-After`.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/Failure' } }
TooManyRequests:
  description: Too many attempts. Wait for the seconds in `Retry-After`.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/TooManyRequests' } }
UnsupportedVersion:
  description: The request names another version of tus than 1.0.0.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/UnsupportedVersion' } }
RangeNotSatisfiable:
  description: The range starts past the end of the file.
  content:
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
      examples: { example: { $ref: 'examples/problems.yaml#/RangeNotSatisfiable' } }
