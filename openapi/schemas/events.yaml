LiveEvent:
  type: object
  description: Says that something changed. Read the subject to learn how.
  required: [position, type, subjectId]
  properties:
    position:
      type: integer
      format: int64
      description: Its place in the event log. Positions rise, and skip what is not for you.
    type:
      type: string
      description: The part before the dot says what the subject is. Later releases may add types.
      example: license.reviewed
    subjectId: { $ref: 'common.yaml#/Id' }
