DateOrder:
  type: string
  description: The order of day, month and year, for dates that do not show it, such as 03/04/2027.
  enum: [dmy, mdy, ymd]

DecimalMark:
  type: string
  description: '`point` for 1,234.50 and `comma` for 1.234,50.'
  enum: [point, comma]

ColumnHeading: { type: string, maxLength: 200 }

ImportColumns:
  type: object
  description: >-
    The heading of the column that holds each field. In a request, one that is left out is recognised by its heading,
    and an empty one is not read.
  additionalProperties: false
  properties:
    date: { $ref: '#/ColumnHeading' }
    amount: { $ref: '#/ColumnHeading' }
    currency: { $ref: '#/ColumnHeading' }
    id: { $ref: '#/ColumnHeading' }
    type: { $ref: '#/ColumnHeading' }
    asset: { $ref: '#/ColumnHeading' }
    platform: { $ref: '#/ColumnHeading' }
    territory: { $ref: '#/ColumnHeading' }

ImportFormat:
  type: object
  description: What the file does not say itself.
  additionalProperties: false
  properties:
    columns: { $ref: '#/ImportColumns' }
    dateOrder: { $ref: '#/DateOrder' }
    decimalMark: { $ref: '#/DecimalMark' }
    currency: { type: string, description: For rows that name none., minLength: 3, maxLength: 3, example: USD }
    platform: { type: string, description: For rows that name none., maxLength: 60 }
    sheet:
      { type: string, description: Of a workbook. By default the one with the most known headings., maxLength: 100 }

NewRevenueImport:
  type: object
  additionalProperties: false
  required: [projectId, path]
  properties:
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: 'trace.yaml#/TraceEnvironment' }
    path:
      type: string
      description: From `POST /files/upload`. A CSV, TSV or XLSX file of up to 10 MB and 50,000 rows.
      maxLength: 200
    format: { $ref: '#/ImportFormat' }
    skipRejected: { type: boolean, description: Import the good rows of a file that has bad ones. }

RowRejectionCode:
  type: string
  enum:
    - extra-cells
    - missing-date
    - invalid-date
    - ambiguous-date
    - date-in-future
    - missing-amount
    - invalid-amount
    - ambiguous-amount
    - fractional-amount
    - amount-too-large
    - missing-currency
    - unknown-currency
    - currency-mismatch
    - asset-not-licensed
    - unknown-territory
    - invalid-platform
    - invalid-id
    - id-conflict

RowNumber:
  type: integer
  description: As a spreadsheet program numbers it, counting titles and empty rows.

RejectedRow:
  type: object
  required: [row, code, message]
  properties:
    row: { $ref: '#/RowNumber' }
    column: { type: string, description: The heading. Absent when the fault is in no one cell. }
    value: { type: string, description: The start of the cell. }
    code: { $ref: '#/RowRejectionCode' }
    message: { type: string }

SkippedRow:
  type: object
  required: [row, reason]
  properties:
    row: { $ref: '#/RowNumber' }
    reason:
      type: string
      description: A sum of other rows, a line of text, a usage event, or a sale that was voided.
      enum: [total, note, usage, voided]

SampleRow:
  type: object
  required: [row, id, occurredAt, amount, currency, isNew]
  properties:
    row: { $ref: '#/RowNumber' }
    id: { type: string, description: "The event's id." }
    occurredAt: { $ref: 'common.yaml#/Timestamp' }
    amount: { type: integer, format: int64, description: In the currency's minor unit. }
    currency: { type: string }
    assetId: { $ref: 'common.yaml#/Id' }
    platform: { type: string }
    territory: { type: string }
    isNew: { type: boolean, description: False if it is already counted. }

RowCounts:
  type: object
  required: [accepted, duplicates, skipped, rejected]
  properties:
    accepted: { type: integer, description: Rows that are new. }
    duplicates: { type: integer, description: Rows that were already counted. }
    skipped: { type: integer, description: 'Rows that are no sale, such as totals.' }
    rejected: { type: integer, description: Rows with a fault. }

ImportPreview:
  type: object
  required:
    - filename
    - sheets
    - headerRow
    - headings
    - columns
    - missingColumns
    - dateOrders
    - decimalMarks
    - counts
    - totals
    - sample
    - skipped
    - rejected
  properties:
    filename: { type: string }
    sheet: { type: string }
    sheets: { type: array, items: { type: string } }
    headerRow: { $ref: '#/RowNumber' }
    headings:
      type: array
      description: An empty or repeated heading gets its column's number.
      items: { type: string }
    columns: { $ref: '#/ImportColumns' }
    missingColumns:
      type: array
      description: No row is read until `format.columns` names these.
      items: { type: string, enum: [date, amount] }
    dateOrders: { type: array, description: Those that dates were read in., items: { $ref: '#/DateOrder' } }
    decimalMarks: { type: array, description: Those that amounts were read with., items: { $ref: '#/DecimalMark' } }
    counts: { $ref: '#/RowCounts' }
    totals: { $ref: 'trace-events.yaml#/EventTotals' }
    sample: { type: array, description: The first 10 sales., items: { $ref: '#/SampleRow' } }
    skipped: { type: array, description: 'The first 1,000.', items: { $ref: '#/SkippedRow' } }
    rejected: { type: array, description: 'The first 1,000.', items: { $ref: '#/RejectedRow' } }
    importedAt:
      type: string
      format: date-time
      description: Set if this very file was imported before, and that import is not voided.

RevenueImportAction:
  type: string
  enum: [void]

RevenueImport:
  type: object
  description: '`totals` are of the events that it added.'
  required: [id, projectId, environment, filename, sha256, counts, totals, createdBy, createdAt, allowedActions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    projectId: { $ref: 'common.yaml#/Id' }
    environment: { $ref: 'trace.yaml#/TraceEnvironment' }
    filename: { type: string }
    sha256: { type: string }
    counts: { $ref: '#/RowCounts' }
    totals: { $ref: 'trace-events.yaml#/EventTotals' }
    voided:
      type: object
      description: Set when it was voided as a whole.
      required: [voidId, reason, voidedAt]
      properties:
        voidId: { $ref: 'common.yaml#/Id' }
        reason: { type: string }
        voidedAt: { $ref: 'common.yaml#/Timestamp' }
    createdBy: { $ref: 'accounts.yaml#/Account' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/RevenueImportAction' } }

RevenueImportList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/RevenueImport' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
