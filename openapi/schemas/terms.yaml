TermsRevision:
  type: object
  required: [revision, content, createdAt]
  properties:
    revision: { type: integer }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    content:
      type: object
      description: Plain text with blank lines between paragraphs, or a link.
      properties:
        text: { type: string }
        link: { type: string }

TermsOfService:
  type: object
  required: [id, name, updatedAt, revisions]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    updatedAt: { $ref: 'common.yaml#/Timestamp' }
    revisions:
      type: object
      required: [current]
      properties:
        current: { $ref: '#/TermsRevision' }

TermsOfServiceList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/TermsOfService' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

TermsOfServiceInput:
  type: object
  additionalProperties: false
  required: [name, content]
  properties:
    name: { type: string, minLength: 1, maxLength: 100, example: Character usage rules }
    content:
      type: object
      description: Either `text` or `link`. A link is http or https, and is taken as http without a scheme.
      additionalProperties: false
      properties:
        text: { type: string, maxLength: 50000 }
        link: { type: string, maxLength: 2048 }
    revision: { type: integer, minimum: 1, description: The revision that was edited. A stale one gets 409. }

TermsPreset:
  type: object
  required: [id, name, terms, createdAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    terms: { $ref: 'assets.yaml#/AssetTerms' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }

TermsPresetList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/TermsPreset' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

TermsPresetInput:
  type: object
  additionalProperties: false
  required: [name, terms]
  properties:
    name: { type: string, minLength: 1, maxLength: 60, example: Key art }
    terms: { $ref: 'assets.yaml#/AssetTermsInput' }

TermsDefaults:
  type: object
  description: What a new asset of the account gets when its terms do not say.
  additionalProperties: false
  required: [evaluationNeedsApproval]
  properties:
    evaluationNeedsApproval: { type: boolean }
