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

Flags:
  type: object
  description: The features that the operator switches.
  required:
    [
      feature_projects,
      asset_types,
      asset_properties,
      view_properties,
      default_ip_owner,
      feature_atomization_notifications,
    ]
  properties:
    feature_projects: { type: boolean, description: Shows Create Project and Add to Project. The API works either way. }
    asset_types:
      type: array
      description: The types of which new assets can be created.
      maxItems: 7
      items: { $ref: 'assets.yaml#/AssetType' }
    asset_properties: { type: boolean, description: Offers the Properties filter in the marketplace. }
    view_properties: { type: boolean, description: Shows the pages of properties. }
    default_ip_owner:
      type: string
      nullable: true
      maxLength: 64
      description: The id of the account that the marketplace preselects.
    feature_atomization_notifications: { type: boolean, description: Tells an owner when an asset has been processed. }

ServerConfiguration:
  type: object
  description: What this deployment offers.
  required: [demo, signInProviders, useCases, flags, assetFormats, matching, limits]
  properties:
    demo: { type: boolean }
    signInProviders:
      type: array
      items: { $ref: 'sign-in.yaml#/SignInProvider' }
    useCases:
      type: array
      items: { $ref: 'assets.yaml#/UseCase' }
    flags: { $ref: '#/Flags' }
    assetFormats:
      type: array
      description: The asset types that can be published, and the files that each takes.
      items: { $ref: '#/AssetFormat' }
    matching:
      type: string
      description: Whether content match is on. Without ffmpeg, it cannot search sound or video.
      enum: ['on', pictures-only, 'off']
    limits:
      type: object
      required: [accountBytes, matchBytes, uploadBytes]
      properties:
        uploadBytes: { type: integer, format: int64, description: The largest file that can be uploaded. }
        matchBytes: { type: integer, format: int64, description: The largest upload that can be matched. }
        scanBytes:
          type: integer
          format: int64
          description: With a malware scanner, a larger file is always Rejected. The scanner's own settings may allow less.
        accountBytes: { type: integer, format: int64, description: The most that one account can store. }
