ScheduleAFiling:
  type: object
  additionalProperties: false
  properties:
    notes: { type: string, maxLength: 500 }
    revision: { $ref: 'licenses.yaml#/SeenRevision' }

OdrlRule:
  type: object
  description: A permission, prohibition or duty, as the ODRL Information Model 2.2 defines them.
  additionalProperties: true

OdrlAgreement:
  type: object
  required: ['@context', '@type', uid, conflict, permission]
  additionalProperties: true
  properties:
    '@context': { type: string, example: 'http://www.w3.org/ns/odrl.jsonld' }
    '@type': { type: string, example: Agreement }
    uid: { type: string, example: 'urn:licet:license:k3Zp8QwN1xRb7TfA' }
    conflict: { type: string, example: prohibit }
    permission: { type: array, items: { $ref: '#/OdrlRule' } }
    prohibition: { type: array, items: { $ref: '#/OdrlRule' } }
    obligation: { type: array, items: { $ref: '#/OdrlRule' } }
