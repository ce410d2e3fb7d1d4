terms:
  get:
    operationId: getTermsOfService
    tags: [terms]
    x-sdk-method: get
    summary: Get terms of service
    description: >-
      The id `default` gives the evaluation terms that every license starts with. An account's own terms are visible to it, to
      whoever may see an asset that uses them, and to a licensee that has accepted them.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '200':
        description: The terms, at their current revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfService' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsOfService' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }
  delete:
    operationId: deleteTermsOfService
    tags: [terms]
    x-sdk-method: delete
    summary: Delete unused terms of service
    description: >-
      With all their revisions. Terms that an asset or a preset uses, or that a licensee has ever accepted, get 409.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: They are gone.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

assetTerms:
  get:
    operationId: getAssetTermsOfService
    tags: [terms]
    x-sdk-method: getForAsset
    summary: Get the terms to accept before licensing an asset
    description: The asset's own terms of service if it has any, or else the default terms.
    parameters:
      - $ref: '../parameters.yaml#/assetId'
    responses:
      '200':
        description: The terms, at their current revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfService' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsOfService' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

revision:
  get:
    operationId: getTermsRevision
    tags: [terms]
    x-sdk-method: getRevision
    summary: Get one revision of terms of service
    description: >-
      A revision never changes, so this is the text that was accepted.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - {
          name: revision,
          in: path,
          required: true,
          schema: { type: integer, minimum: 1, maximum: 1000000, example: 1 },
        }
    responses:
      '200':
        description: The revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsRevision' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsRevision' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

list:
  get:
    operationId: listTermsOfService
    tags: [terms]
    x-sdk-method: list
    summary: List your terms of service
    description: >-
      All of them, by name. An account makes up to 100.
    responses:
      '200':
        description: Each set of terms, at its current revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfServiceList' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsOfServiceList' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }

create:
  post:
    operationId: createTermsOfService
    tags: [terms]
    x-sdk-method: create
    summary: Create terms of service
    description: >-
      An asset takes them through `terms.tosId`.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/terms.yaml#/TermsOfServiceInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/TermsOfServiceInput' } }
    responses:
      '201':
        description: The terms, at revision 1.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfService' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsOfService' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

revisions:
  post:
    operationId: reviseTermsOfService
    tags: [terms]
    x-sdk-method: revise
    summary: Revise terms of service
    description: >-
      New content makes a new revision. A new name alone does not.
    parameters:
      - $ref: '../parameters.yaml#/id'
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/terms.yaml#/TermsOfServiceInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/TermsOfServiceInput' } }
    responses:
      '200':
        description: The terms, at their current revision.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsOfService' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsOfService' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

presets:
  get:
    operationId: listTermsPresets
    tags: [terms]
    x-sdk-method: listPresets
    summary: List your saved terms
    description: >-
      All of them, by name. An account has up to 100.
    responses:
      '200':
        description: The presets.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsPresetList' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsPresetList' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  post:
    operationId: createTermsPreset
    tags: [terms]
    x-sdk-method: createPreset
    summary: Save terms as a preset
    description: >-
      To apply it, pass its `terms` when you save an asset.
    parameters:
      - $ref: '../parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/terms.yaml#/TermsPresetInput' }
          examples: { example: { $ref: '../examples/assets.yaml#/TermsPresetInput' } }
    responses:
      '201':
        description: The new preset.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsPreset' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsPreset' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '409': { $ref: '../responses.yaml#/Conflict' }
      default: { $ref: '../responses.yaml#/Failure' }

preset:
  delete:
    operationId: deleteTermsPreset
    tags: [terms]
    x-sdk-method: deletePreset
    summary: Delete a preset
    description: >-
      Assets that were made with it keep their terms.
    parameters:
      - $ref: '../parameters.yaml#/id'
    responses:
      '204':
        description: It is gone.
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      '404': { $ref: '../responses.yaml#/NotFound' }
      default: { $ref: '../responses.yaml#/Failure' }

defaults:
  get:
    operationId: getTermsDefaults
    tags: [terms]
    x-sdk-method: getDefaults
    summary: Get the account's defaults for new assets
    responses:
      '200':
        description: The defaults.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsDefaults' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsDefaults' } }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
  put:
    operationId: setTermsDefaults
    tags: [terms]
    x-sdk-method: setDefaults
    summary: Set the account's defaults for new assets
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/terms.yaml#/TermsDefaults' }
          examples: { example: { $ref: '../examples/assets.yaml#/TermsDefaults' } }
    responses:
      '200':
        description: The defaults.
        content:
          application/json:
            schema: { $ref: '../schemas/terms.yaml#/TermsDefaults' }
            examples: { example: { $ref: '../examples/assets.yaml#/TermsDefaults' } }
      '400': { $ref: '../responses.yaml#/BadRequest' }
      '401': { $ref: '../responses.yaml#/Unauthorized' }
      '403': { $ref: '../responses.yaml#/Forbidden' }
      default: { $ref: '../responses.yaml#/Failure' }
