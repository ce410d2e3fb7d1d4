MatchQuery:
  type: object
  additionalProperties: false
  description: Give either `url` or `path`.
  properties:
    url:
      type: string
      description: Of a picture, sound or video, or of a page that shows some.
      maxLength: 2100
      example: https://example.com/gallery
    path: { type: string, description: Of an upload., maxLength: 200 }
    discardUpload:
      type: boolean
      description: Deletes the upload once it has been searched, unless something else uses it. Otherwise it lasts a day.

MatchScore:
  type: number
  format: double
  description: From 0.5 to 1, which byte-identical files have.
  minimum: 0
  maximum: 1

MatchVerdict:
  type: string
  description: '`match` from a score of 0.7. Below that it is `possible`, and worth a look.'
  enum: [match, possible]

MatchBasis:
  type: string
  description: What was alike, be it every byte, a picture, sound, or a video's frames in step.
  enum: [identical, picture, sound, video]

MatchCorner:
  type: object
  description: In shares of the picture's width and height, from its top left.
  required: [x, y]
  properties:
    x: { type: number, format: double }
    y: { type: number, format: double }

MatchSide:
  type: object
  description: One of two files that are alike.
  required: [kind]
  properties:
    kind: { type: string, enum: [picture, sound, video, other] }
    filename: { type: string }
    picture:
      type: string
      description: A small WebP as a `data:` URI. That of a watermarked asset has the watermark.
    isPoster: { type: boolean, description: '`picture` is the poster of a video, and not the frame that is alike.' }
    region:
      type: array
      description: The outline, in `picture`, of what both show.
      items: { $ref: '#/MatchCorner' }
    startSeconds: { type: number, format: double, description: Where the shared part starts in a recording. }

MatchPage:
  type: object
  description: The page that showed the copy.
  required: [url, title, searched, unsearched]
  properties:
    url: { type: string, description: After any redirects. }
    title: { type: string }
    searched: { type: integer, description: How many of its media were compared. }
    unsearched: { type: integer, description: How many were beyond a limit or held back by the site. }

AssetMatch:
  type: object
  required: [asset, matchScore, verdict, basis, isMirrored, mediaId, copy, original]
  properties:
    asset: { $ref: 'assets.yaml#/Asset' }
    matchScore: { $ref: '#/MatchScore' }
    verdict: { $ref: '#/MatchVerdict' }
    basis: { $ref: '#/MatchBasis' }
    isMirrored: { type: boolean }
    durationSeconds: { type: number, format: double, description: How long the shared part of two recordings lasts. }
    mediaId: { $ref: 'common.yaml#/Id' }
    mediaUrl: { type: string, description: The address of the copy. Absent for an upload. }
    page: { $ref: '#/MatchPage' }
    copy: { $ref: '#/MatchSide' }
    original: { $ref: '#/MatchSide' }

FlaggedUploadStatus:
  type: string
  description: '`Suspended` while the upload is, unless the flag was dismissed.'
  enum: [Open, Suspended, Dismissed]

FlaggedAsset:
  type: object
  required: [id, title, owner, visibility, isListed, isSuspended, uploadedAt, file]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    title: { type: string }
    owner: { $ref: 'accounts.yaml#/Account' }
    visibility: { $ref: 'assets.yaml#/Visibility' }
    isListed: { type: boolean, description: Whether it is in the marketplace. }
    isSuspended: { type: boolean }
    uploadedAt: { $ref: 'common.yaml#/Timestamp' }
    file: { $ref: '#/MatchSide' }

FlaggedUpload:
  type: object
  description: Of two owners' files that match, the later is the `upload`. That does not say whose work it is.
  required: [id, status, matchScore, basis, isMirrored, isDeclaredDerivative, upload, original, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    status: { $ref: '#/FlaggedUploadStatus' }
    matchScore: { $ref: '#/MatchScore' }
    basis: { $ref: '#/MatchBasis' }
    isMirrored: { type: boolean }
    durationSeconds: { type: number, format: double }
    isDeclaredDerivative: { type: boolean, description: The upload names the original as its parent or an ancestor. }
    upload: { $ref: '#/FlaggedAsset' }
    original: { $ref: '#/FlaggedAsset' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

FlaggedUploadList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/FlaggedUpload' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }
