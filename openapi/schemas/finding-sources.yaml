NewFindingScan:
  type: object
  additionalProperties: false
  description: Give `url`, `path` or both.
  properties:
    url:
      type: string
      description: A page or a medium to fetch. With `path`, only where the file was found, and not fetched.
      maxLength: 2100
      example: https://example.com/shop
    path: { type: string, description: Of an upload., maxLength: 200 }
    discardUpload: { type: boolean, description: Deletes the upload afterwards. The evidence is a copy of its own. }

FindingScan:
  type: object
  required: [findings, created, possible, searched, unsearched]
  properties:
    findings: { type: array, description: New and known ones., items: { $ref: 'findings.yaml#/Finding' } }
    created: { type: integer, description: How many of them are new. }
    possible:
      type: array
      description: Assets that were too unlike to be recorded, but are worth a look.
      items:
        type: object
        required: [id, title, matchScore]
        properties:
          id: { $ref: 'common.yaml#/Id' }
          title: { type: string }
          matchScore: { $ref: 'match.yaml#/MatchScore' }
    searched: { type: integer, description: How many media were compared. }
    unsearched: { type: integer, description: How many were beyond a limit or held back by the site. }

NewFindingImport:
  type: object
  additionalProperties: false
  required: [path]
  properties:
    path:
      {
        type: string,
        description: 'Of an uploaded CSV, TSV or XLSX file, up to 10 MB and 10,000 rows.',
        maxLength: 200,
      }
    dateOrder: { $ref: 'revenue-imports.yaml#/DateOrder' }
    skipRejected: { type: boolean, description: Import the good rows of a file that has bad ones. }

FindingImportRow:
  type: object
  required: [row, url, title, assets, platforms, impressions, firstSeenAt, isNew]
  properties:
    row: { $ref: 'revenue-imports.yaml#/RowNumber' }
    url: { type: string }
    title: { type: string }
    assets: { type: array, description: Their titles., items: { type: string } }
    platforms: { type: array, items: { $ref: 'findings.yaml#/FindingPlatform' } }
    impressions: { type: integer, format: int64 }
    firstSeenAt: { $ref: 'common.yaml#/Timestamp' }
    isNew: { type: boolean }

RejectedFindingRow:
  type: object
  required: [row, code, message]
  properties:
    row: { $ref: 'revenue-imports.yaml#/RowNumber' }
    column: { type: string, description: The heading. Absent when the fault is in no one cell. }
    value: { type: string, description: The start of the cell. }
    code:
      type: string
      enum: [extra-cells, missing-value, invalid-value, unknown-asset, ambiguous-asset, ambiguous-date]
    message: { type: string }

FindingImport:
  type: object
  required: [filename, unreadColumns, counts, sample, rejected]
  properties:
    filename: { type: string }
    unreadColumns: { type: array, items: { type: string } }
    counts:
      type: object
      description: Of findings, which several rows may share. `rejected` counts rows.
      required: [created, updated, unchanged, rejected]
      properties:
        created: { type: integer }
        updated: { type: integer }
        unchanged: { type: integer }
        rejected: { type: integer }
    sample: { type: array, description: The first good rows., items: { $ref: '#/FindingImportRow' } }
    rejected: { type: array, description: 'The first 1,000 bad rows.', items: { $ref: '#/RejectedFindingRow' } }
