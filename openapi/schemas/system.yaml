Health:
  type: object
  required: [status, version]
  properties:
    status: { type: string, enum: [ok] }
    version: { type: string, example: 0.1.0 }

AssetFormat:
  type: object
  required: [type, extensions]
  properties:
    type: { $ref: 'assets.yaml#/AssetType' }
    extensions:
      type: array
      description: Lower case, without the dot.
      items: { type: string, example: png }

Configuration:
  type: object
  description: What this deployment offers.
  required: [demo, useCases, assetFormats, limits]
  properties:
    demo: { type: boolean }
    useCases:
      type: array
      items: { $ref: 'assets.yaml#/UseCase' }
    assetFormats:
      type: array
      description: The asset types that can be published, and the files that each takes.
      items: { $ref: '#/AssetFormat' }
    limits:
      type: object
      required: [uploadBytes]
      properties:
        uploadBytes: { type: integer, format: int64, description: The largest file that can be uploaded. }
