license:
  get:
    operationId: getLicenseRoyalties
    tags: [royalties]
    x-sdk-method: get
    summary: Get a license's balances, draft statements and threshold progress
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: How the license stands.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/LicenseRoyalties' }
            examples: { example: { $ref: '../examples/royalties.yaml#/LicenseRoyalties' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

statements:
  get:
    operationId: listStatements
    tags: [statements]
    x-sdk-method: list
    summary: List a license's statements
    description: >-
      The newest month first.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: month, in: query, schema: { $ref: '../schemas/royalties.yaml#/CalendarMonth' } }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of statements.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/StatementList' }
            examples: { example: { $ref: '../examples/royalties.yaml#/StatementList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

confirmations:
  post:
    operationId: confirmMonth
    tags: [statements]
    x-sdk-method: confirm
    summary: Confirm that a month is fully reported
    description: >-
      For the licensee, once the month or the license has ended, also if there was no revenue. It issues the month's
      statements at once. If they are already issued they stay as they are, and the confirmation is noted. Confirming
      again changes nothing.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/royalties.yaml#/MonthConfirmation' }
          examples: { example: { $ref: '../examples/royalties.yaml#/MonthConfirmation' } }
    responses:
      '200':
        description: The month's statements, one for each currency.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/StatementList' }
            examples: { example: { $ref: '../examples/royalties.yaml#/StatementList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

statement:
  get:
    operationId: getStatement
    tags: [statements]
    x-sdk-method: get
    summary: Get a statement
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The statement.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/Statement' }
            examples: { example: { $ref: '../examples/royalties.yaml#/Statement' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

statementPdf:
  get:
    operationId: getStatementPdfLink
    tags: [statements]
    x-sdk-method: getPdfLink
    summary: Get a link to a statement as a PDF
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

statementCsv:
  get:
    operationId: getStatementCsvLink
    tags: [statements]
    x-sdk-method: getCsvLink
    summary: Get a link to a statement as CSV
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

payments:
  get:
    operationId: listPayments
    tags: [payments]
    x-sdk-method: list
    summary: List a license's payments
    description: >-
      The latest to be recorded first, with those that were reversed.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of payments.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/PaymentList' }
            examples: { example: { $ref: '../examples/royalties.yaml#/PaymentList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: recordPayment
    tags: [payments]
    x-sdk-method: record
    summary: Record a payment
    description: >-
      For the licensor, from contract approval on, also after the license has ended. It may be more or less than is
      due. No money moves.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/royalties.yaml#/NewPayment' }
          examples: { example: { $ref: '../examples/royalties.yaml#/NewPayment' } }
    responses:
      '201':
        description: The payment.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/Payment' }
            examples: { example: { $ref: '../examples/royalties.yaml#/Payment' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

reversal:
  post:
    operationId: reversePayment
    tags: [payments]
    x-sdk-method: reverse
    summary: Reverse a payment that was recorded by mistake
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: paymentId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/royalties.yaml#/PaymentReversal' }
          examples: { example: { $ref: '../examples/royalties.yaml#/PaymentReversal' } }
    responses:
      '200':
        description: The payment.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/Payment' }
            examples: { example: { $ref: '../examples/royalties.yaml#/Payment' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

monthClose:
  get:
    operationId: getMonthClose
    tags: [royalties]
    x-sdk-method: getMonthClose
    summary: Get a month across all your licenses
    description: >-
      It has each license with a statement or a draft for the month, and each that still owes for an earlier one. An
      account with more than 10,000 licenses under contract gets 413.
    parameters:
      - $ref: '../parameters.yaml#/closingMonth'
      - $ref: '../parameters.yaml#/closingRole'
    responses:
      '200':
        description: What is not reported, owed and paid.
        content:
          application/json:
            schema: { $ref: '../schemas/royalties.yaml#/MonthClose' }
            examples: { example: { $ref: '../examples/royalties.yaml#/MonthClose' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }

monthCloseCsv:
  get:
    operationId: getMonthCloseCsvLink
    tags: [royalties]
    x-sdk-method: getMonthCloseCsvLink
    summary: Get a link to a month across all your licenses as CSV
    parameters:
      - $ref: '../parameters.yaml#/closingMonth'
      - $ref: '../parameters.yaml#/closingRole'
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
      '413': { $ref: '../responses.yaml#/TooLarge' }
      default: { $ref: '../responses.yaml#/Failure' }
