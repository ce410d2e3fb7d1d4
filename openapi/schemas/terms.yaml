TermsRevision:
  type: object
  required: [revision, content]
  properties:
    revision: { type: integer }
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
