LinkType:
  type: string
  description: A `Development` link is a build link.
  enum: [Prototype, Development]

ProjectLink:
  type: object
  required: [id, type, url, name, description, createdAt, updatedAt]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    type: { $ref: '#/LinkType' }
    url: { type: string }
    name: { type: string }
    description: { type: string }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    updatedAt:
      { type: string, format: date-time, description: 'The same as `createdAt`: a link is replaced, never edited.' }

NewProjectLink:
  type: object
  additionalProperties: false
  required: [type, url]
  properties:
    type: { $ref: '#/LinkType' }
    url:
      type: string
      description: http or https. Without a scheme, `http://` is put in front.
      minLength: 1
      maxLength: 2000
      example: https://example.com/prototype
    name: { type: string, maxLength: 100 }
    description: { type: string, maxLength: 300 }

ProjectStatus:
  type: string
  description: >-
    Where the caller's own account keeps the project. A Hidden one is left out of its lists of projects. An Archived one
    is, too, and is no longer suggested when an asset is added.
  enum: [Active, Hidden, Archived]

ProjectStatusInput:
  type: object
  additionalProperties: false
  required: [status]
  properties:
    status: { $ref: '#/ProjectStatus' }

ProjectAction:
  type: string
  enum:
    [
      edit,
      addAsset,
      addLink,
      removePrototypeLink,
      removeDevelopmentLink,
      hide,
      archive,
      restore,
      manageTraceKeys,
      viewEvents,
      importRevenue,
    ]

Project:
  type: object
  description: A licensor sees only its own licenses here, and the phase, images and assets of those.
  required:
    [
      id,
      name,
      description,
      useCase,
      phase,
      status,
      role,
      owner,
      images,
      links,
      licenses,
      assets,
      applications,
      createdAt,
      allowedActions,
    ]
  properties:
    id: { $ref: 'common.yaml#/Id' }
    name: { type: string }
    description: { type: string }
    useCase: { $ref: 'assets.yaml#/UseCase' }
    phase: { $ref: 'licenses.yaml#/Phase' }
    status: { $ref: '#/ProjectStatus' }
    role: { $ref: 'licenses.yaml#/Party' }
    owner: { $ref: 'accounts.yaml#/Account' }
    images: { type: array, description: Previews of the licensed assets., items: { type: string } }
    links: { type: array, items: { $ref: '#/ProjectLink' } }
    licenses:
      {
        type: array,
        description: 'Oldest first. Without `licenses:read`, this, `assets` and `images` are empty.',
        items: { $ref: 'licenses.yaml#/License' },
      }
    assets:
      { type: array, description: The assets of the live licenses., items: { $ref: 'licenses.yaml#/LicensedAsset' } }
    applications:
      type: array
      description: Its trace keys, without their secrets. Empty for a licensor.
      items: { $ref: 'trace.yaml#/TraceKey' }
    createdAt: { $ref: 'common.yaml#/Timestamp' }
    allowedActions: { type: array, items: { $ref: '#/ProjectAction' } }

ProjectList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/Project' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

NewProject:
  type: object
  additionalProperties: false
  required: [name, useCase]
  properties:
    name: { type: string, minLength: 3, maxLength: 50, example: Lantern Quest }
    description: { type: string, maxLength: 300 }
    useCase: { $ref: 'assets.yaml#/UseCase' }

ProjectChanges:
  type: object
  additionalProperties: false
  properties:
    name: { type: string, minLength: 3, maxLength: 50 }
    description: { type: string, maxLength: 300 }
    useCase: { $ref: 'assets.yaml#/UseCase' }
