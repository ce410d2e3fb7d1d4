projects:
  post:
    operationId: createProject
    tags: [projects]
    x-sdk-method: create
    summary: Create a project
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/NewProject' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewProject' } }
    responses:
      '201':
        description: The project.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/Project' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Project' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

asLicensee:
  get:
    operationId: listLicenseeProjects
    tags: [projects]
    x-sdk-method: listAsLicensee
    summary: List the projects that you own
    parameters:
      - $ref: '../parameters.yaml#/keywords'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/projectStatus'
      - $ref: '../parameters.yaml#/phase'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of projects, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/ProjectList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/ProjectList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

asLicensor:
  get:
    operationId: listLicensorProjects
    tags: [projects]
    x-sdk-method: listAsLicensor
    summary: List the projects that license from you
    parameters:
      - $ref: '../parameters.yaml#/keywords'
      - $ref: '../parameters.yaml#/useCase'
      - $ref: '../parameters.yaml#/projectStatus'
      - $ref: '../parameters.yaml#/phase'
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of projects, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/ProjectList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/ProjectList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

withAsset:
  get:
    operationId: listAssetProjects
    tags: [projects]
    x-sdk-method: listWithAsset
    summary: List your projects that hold an asset
    parameters:
      - { name: assetId, in: query, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
      - {
          name: role,
          in: query,
          description: 'Your side of the license. Either by default.',
          schema: { $ref: '../schemas/licenses.yaml#/Party' },
        }
      - $ref: '../parameters.yaml#/count'
      - $ref: '../parameters.yaml#/lastId'
      - $ref: '../parameters.yaml#/from'
    responses:
      '200':
        description: A page of projects, newest first.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/ProjectList' }
            examples: { example: { $ref: '../examples/licenses.yaml#/ProjectList' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

project:
  put:
    operationId: updateProject
    tags: [projects]
    x-sdk-method: update
    summary: Change a project
    description: >-
      The use case is fixed while the project has a live license.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/ProjectChanges' }
          examples: { example: { $ref: '../examples/licenses.yaml#/ProjectChanges' } }
    responses:
      '200':
        description: The project.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/Project' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Project' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

detail:
  get:
    operationId: getProject
    tags: [projects]
    x-sdk-method: get
    summary: Get a project with its licenses
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The project.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/Project' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Project' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

status:
  put:
    operationId: setProjectStatus
    tags: [projects]
    x-sdk-method: setStatus
    summary: Hide, archive or restore a project
    description: >-
      For its creator or a licensor. It changes only the lists of the caller's account: the licenses go on, and the other
      parties are not told.
    parameters:
      - $ref: '../parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/ProjectStatusInput' }
          examples: { example: { $ref: '../examples/licenses.yaml#/ProjectStatusInput' } }
    responses:
      '200':
        description: The project.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/Project' }
            examples: { example: { $ref: '../examples/licenses.yaml#/Project' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

links:
  post:
    operationId: addProjectLink
    tags: [projects]
    x-sdk-method: addLink
    summary: Submit a prototype or build link
    description: >-
      A link may be added in any phase. Each licensor reviews it when its license reaches that phase.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/NewProjectLink' }
          examples: { example: { $ref: '../examples/licenses.yaml#/NewProjectLink' } }
    responses:
      '201':
        description: The link.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/ProjectLink' }
            examples: { example: { $ref: '../examples/licenses.yaml#/ProjectLink' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

link:
  delete:
    operationId: removeProjectLink
    tags: [projects]
    x-sdk-method: removeLink
    summary: Remove a link
    description: >-
      A prototype link can be removed while a live license is in Prototype, or none is live. A build link can be removed
      while one is in Development. A review that judged it keeps its copy.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - { name: linkId, in: path, required: true, schema: { $ref: '../schemas/common.yaml#/Id' } }
    responses:
      '204':
        description: The link was removed.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }
