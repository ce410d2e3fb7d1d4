telemetry: off

apis:
  licet:
    root: openapi/openapi.yaml

extends:
  - recommended-strict
  # Without these rules, `redocly diff` passes any change.
  - diff-recommended

rules:
  # Existing clients depend on paths such as /licenses/v2 beside /licenses/{id}. The fixed segment wins.
  no-ambiguous-paths: off

# The contract tells clients to expect new enum values.
oas3_0Diff:
  enum-values-added: minor
