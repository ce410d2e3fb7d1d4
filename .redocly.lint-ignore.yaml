# These operations take no input and need no sign-in, so a caller has nothing to get wrong.
openapi/paths/system.yaml:
  operation-4xx-response:
    - '#/health/get/responses'
    - '#/liveness/get/responses'
    - '#/contract/get/responses'
    - '#/configuration/get/responses'
openapi/paths/ledger.yaml:
  operation-4xx-response:
    - '#/ledger/get/responses'
# A browser is sent through these, so they succeed with a redirect.
openapi/paths/sign-in.yaml:
  operation-2xx-response:
    - '#/provider/get/responses'
    - '#/callback/get/responses'
# It travels in a redirect's address, where no schema can refer to it.
openapi/openapi.yaml:
  no-unused-components:
    - '#/components/schemas/SignInFailure'
