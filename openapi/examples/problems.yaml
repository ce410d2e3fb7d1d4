BadRequest:
  value:
    type: 'urn:licet:problem:invalid-request'
    title: Bad Request
    status: 400
    detail: name is required.
    code: invalid-request
    message: name is required.
    requestId: we99TfEZyQ5LEQo5
    errors: [{ in: body, pointer: '/name', message: name is required. }]

Unauthorized:
  value:
    type: 'urn:licet:problem:unauthenticated'
    title: Unauthorized
    status: 401
    detail: Sign in to do this.
    code: unauthenticated
    message: Sign in to do this.
    requestId: we99TfEZyQ5LEQo5

Forbidden:
  value:
    type: 'urn:licet:problem:forbidden'
    title: Forbidden
    status: 403
    detail: You may not do this.
    code: forbidden
    message: You may not do this.
    requestId: we99TfEZyQ5LEQo5

NotFound:
  value:
    type: 'urn:licet:problem:not-found'
    title: Not Found
    status: 404
    detail: That project was not found.
    code: not-found
    message: That project was not found.
    requestId: we99TfEZyQ5LEQo5

Conflict:
  value:
    type: 'urn:licet:problem:stale-revision'
    title: Conflict
    status: 409
    detail: This license has changed since you loaded it.
    code: stale-revision
    message: This license has changed since you loaded it.
    requestId: we99TfEZyQ5LEQo5

TooLarge:
  value:
    type: 'urn:licet:problem:too-large'
    title: Payload Too Large
    status: 413
    detail: The file is too large.
    code: too-large
    message: The file is too large.
    requestId: we99TfEZyQ5LEQo5

TooManyRequests:
  value:
    type: 'urn:licet:problem:rate-limited'
    title: Too Many Requests
    status: 429
    detail: Too many attempts. Try again in a minute.
    code: rate-limited
    message: Too many attempts. Try again in a minute.
    requestId: we99TfEZyQ5LEQo5

Failure:
  value:
    type: 'urn:licet:problem:unavailable'
    title: Service Unavailable
    status: 503
    detail: The database is not answering. Try again shortly.
    code: unavailable
    message: The database is not answering. Try again shortly.
    requestId: we99TfEZyQ5LEQo5

Problem:
  value:
    type: 'urn:licet:problem:dead-link'
    title: Unprocessable Entity
    status: 422
    detail: That address answered 404.
    code: dead-link
    message: That address answered 404.
    requestId: we99TfEZyQ5LEQo5

OAuthError:
  value:
    type: 'urn:licet:problem:invalid-credentials'
    title: Unauthorized
    status: 401
    detail: The client credentials are wrong.
    code: invalid-credentials
    message: The client credentials are wrong.
    requestId: we99TfEZyQ5LEQo5
    error: invalid_client
    error_description: The client credentials are wrong.

UnsupportedVersion:
  value:
    type: 'urn:licet:problem:unsupported-version'
    title: Precondition Failed
    status: 412
    detail: This server speaks tus 1.0.0.
    code: unsupported-version
    message: This server speaks tus 1.0.0.
    requestId: we99TfEZyQ5LEQo5

RangeNotSatisfiable:
  value:
    type: 'urn:licet:problem:range-not-satisfiable'
    title: Range Not Satisfiable
    status: 416
    detail: That range is not in the file.
    code: range-not-satisfiable
    message: That range is not in the file.
    requestId: we99TfEZyQ5LEQo5
