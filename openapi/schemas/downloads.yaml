DownloadRequest:
  type: object
  additionalProperties: false
  required: [projectId, assets]
  properties:
    projectId: { $ref: 'common.yaml#/Id' }
    assets:
      type: array
      description: Asset ids. One that is repeated counts once.
      minItems: 1
      maxItems: 500
      items: { $ref: 'common.yaml#/Id' }

DownloadStatus:
  type: string
  enum: [Pending, Ready, Failed]

PreparedDownload:
  type: object
  description: A ZIP of licensed assets. The live events `download.*` say when it has changed.
  required: [id, projectId, assets, status, filename, fileCount, totalBytes, packedBytes, createdAt, expiresAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    projectId: { $ref: 'common.yaml#/Id' }
    assets: { type: array, items: { $ref: 'common.yaml#/Id' } }
    status: { $ref: '#/DownloadStatus' }
    failure: { type: string, description: Why it is Failed. }
    filename: { type: string }
    fileCount: { type: integer, description: The assets' files. The credits and the terms come on top. }
    totalBytes: { type: integer, format: int64, description: The size of those files. }
    packedBytes: { type: integer, format: int64, description: How much of `totalBytes` is in the ZIP so far. }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    expiresAt: { $ref: 'common.yaml#/Timestamp' }
