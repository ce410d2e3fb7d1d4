license:
  get:
    operationId: listLicenseAudit
    tags: [audit]
    x-sdk-method: listForLicense
    summary: List a license's audit trail, newest first
    description: >-
      Both parties get the same trail.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of entries.
        content:
          application/json:
            schema: { $ref: '../schemas/audit.yaml#/AuditEntryList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/AuditEntryList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

licenseCsv:
  get:
    operationId: getLicenseAuditCsvLink
    tags: [audit]
    x-sdk-method: getCsvLinkForLicense
    summary: Get a link to a license's audit trail as CSV
    description: >-
      It has every entry, oldest first, with all that is needed to work out the hashes again.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: A signed link.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/SignedLink' }
            examples: { example: { $ref: '../examples/assets.yaml#/SignedLink' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

licenseCheck:
  get:
    operationId: verifyLicenseAudit
    tags: [audit]
    x-sdk-method: verifyForLicense
    summary: Check a license's audit trail
    description: >-
      Works out every hash again, and compares each entry with its seal and its event.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - {
          name: knownHash,
          in: query,
          description: 'The hash of an entry that you noted earlier. The trail must still hold it.',
          schema: { $ref: '../schemas/common.yaml#/Sha256' },
        }
    responses:
      '200':
        description: The verdict.
        content:
          application/json:
            schema: { $ref: '../schemas/audit.yaml#/AuditVerification' }
            examples: { example: { $ref: '../examples/licenses.yaml#/AuditVerification' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

account:
  get:
    operationId: listAccountAudit
    tags: [audit]
    x-sdk-method: listForAccount
    summary: List your account's audit trail, newest first
    description: >-
      It is for admins, since it covers members and keys too.
    parameters:
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of entries.
        content:
          application/json:
            schema: { $ref: '../schemas/audit.yaml#/AuditEntryList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/AuditEntryList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

accountCsv:
  get:
    operationId: getAccountAuditCsvLink
    tags: [audit]
    x-sdk-method: getCsvLinkForAccount
    summary: Get a link to your account's audit trail as CSV
    description: >-
      It has every entry, oldest first, with all that is needed to work out the hashes again.
    responses:
      '200':
        description: A signed link.
        content:
          application/json:
            schema: { $ref: '../schemas/common.yaml#/SignedLink' }
            examples: { example: { $ref: '../examples/assets.yaml#/SignedLink' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

accountCheck:
  get:
    operationId: verifyAccountAudit
    tags: [audit]
    x-sdk-method: verifyForAccount
    summary: Check your account's audit trail
    description: >-
      Works out every hash again, and compares each entry with its seal and its event.
    parameters:
      - {
          name: knownHash,
          in: query,
          description: 'The hash of an entry that you noted earlier. The trail must still hold it.',
          schema: { $ref: '../schemas/common.yaml#/Sha256' },
        }
    responses:
      '200':
        description: The verdict.
        content:
          application/json:
            schema: { $ref: '../schemas/audit.yaml#/AuditVerification' }
            examples: { example: { $ref: '../examples/licenses.yaml#/AuditVerification' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
