telemetry: off

apis:
  licet:
    root: openapi/openapi.yaml

extends:
  - recommended-strict

rules:
  # Existing clients depend on paths such as /licenses/v2 beside /licenses/{id}. The fixed segment wins.
  no-ambiguous-paths: off
