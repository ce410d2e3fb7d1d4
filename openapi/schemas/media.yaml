ArchiveEntry:
  type: object
  required: [name, byteSize]
  properties:
    name: { type: string, example: tides/2026.csv }
    byteSize: { type: integer, format: int64, description: Unpacked. }

ArchiveEntryList:
  type: object
  required: [results, hits]
  properties:
    results: { type: array, description: 'The first 1,000 files.', items: { $ref: '#/ArchiveEntry' } }
    hits: { type: integer, description: How many files there are in all. }

EmbeddedMetadata:
  type: object
  description: Each value fits the asset field of its name.
  required: [labels]
  properties:
    title: { type: string }
    description: { type: string }
    labels: { type: array, items: { type: string } }
    credit: { type: string }
