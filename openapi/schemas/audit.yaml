AuditEntry:
  type: object
  description: '`account` and `user` are absent when the system acted, as for an expiry. Their names are as they are now.'
  required: [number, eventId, type, subjectId, action, details, createdAt, dataHash, hash]
  properties:
    number: { type: integer, format: int64, description: 'Its place in the trail, from 1 and without gaps.' }
    eventId: { $ref: 'common.yaml#/Id' }
    type:
      type: string
      description: The part before the dot says what the subject is. Later releases may add types.
      example: license.reviewed
    subjectId: { $ref: 'common.yaml#/Id' }
    action: { type: string, description: The type in words., example: License reviewed }
    details: { type: array, description: 'Names, outcomes and comments from the event.', items: { type: string } }
    account: { $ref: 'accounts.yaml#/Account' }
    user: { $ref: 'accounts.yaml#/Account' }
    apiKeyId: { type: string, description: 'The API key that acted, if one did. `user` is then its maker.' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    dataHash: { type: string, description: The SHA-256 of all that the event recorded. }
    hash: { type: string, description: The SHA-256 of this entry together with the hash before it. }

AuditEntryList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/AuditEntry' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

AuditVerification:
  type: object
  required: [intact, entries, appendOnly]
  properties:
    intact: { type: boolean }
    entries: { type: integer, format: int64, description: How many entries passed. }
    latestHash: { type: string, description: The hash of the last of those. Note it for a later `knownHash`. }
    fault: { type: string, description: 'What is wrong, when it is not intact.' }
    appendOnly: { type: boolean, description: Whether the database itself refuses to change entries and events. }
