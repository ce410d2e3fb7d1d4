BadRequest:
  description: The request is malformed. `errors` names each field.
  content: &problem
    application/problem+json:
      schema: { $ref: 'schemas/common.yaml#/Problem' }
Unauthorized:
  description: The credentials are missing, wrong or expired.
  content: *problem
Forbidden:
  description: The caller may not do this.
  content: *problem
NotFound:
  description: It does not exist, or the caller may not see it.
  content: *problem
Conflict:
  description: The step is out of order, repeated or stale. Nothing was changed.
  content: *problem
TooLarge:
  description: The request is past a stated limit.
  content: *problem
Failure:
  description: Any other failure. A 503 is an outage, so send the request again after the seconds in `Retry-After`.
  content: *problem
TooManyRequests:
  description: Too many attempts. Wait for the seconds in `Retry-After`.
  content: *problem
