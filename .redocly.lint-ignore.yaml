# These operations take no input and need no sign-in, so a caller has nothing to get wrong.
openapi/paths/system.yaml:
  operation-4xx-response:
    - '#/health/get/responses'
    - '#/contract/get/responses'
    - '#/configuration/get/responses'
openapi/paths/ledger.yaml:
  operation-4xx-response:
    - '#/ledger/get/responses'
