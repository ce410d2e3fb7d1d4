health:
  get:
    operationId: getHealth
    tags: [system]
    x-sdk-method: getHealth
    summary: Check that the server is ready
    description: Answers 503 while the server starts or stops, and while its database does not answer.
    security: []
    responses:
      '200':
        description: The server is ready.
        content:
          application/json:
            schema: { $ref: '../schemas/system.yaml#/Health' }
            examples: { example: { $ref: '../examples/operator.yaml#/Health' } }
      default: { $ref: '../responses.yaml#/Failure' }

liveness:
  get:
    operationId: getLiveness
    tags: [system]
    x-sdk-method: getLiveness
    summary: Check that the server's process is alive
    description: Answers 200 whatever the state of the database and the other parts, and also during start-up.
    security: []
    responses:
      '200':
        description: The process is alive.
        content:
          application/json:
            schema: { $ref: '../schemas/system.yaml#/Health' }
            examples: { example: { $ref: '../examples/operator.yaml#/Health' } }
      default: { $ref: '../responses.yaml#/Failure' }

contract:
  get:
    operationId: getContract
    tags: [system]
    x-sdk-method: getContract
    summary: Get this contract
    security: []
    responses:
      '200':
        description: The bundled OpenAPI document.
        content:
          application/json:
            schema: { type: object, additionalProperties: true }
            examples: { example: { $ref: '../examples/operator.yaml#/ApiContract' } }
      default: { $ref: '../responses.yaml#/Failure' }

configuration:
  get:
    operationId: getConfiguration
    tags: [system]
    x-sdk-method: getConfiguration
    summary: Get the use cases, flags, formats and limits
    security: []
    responses:
      '200':
        description: What this deployment offers.
        content:
          application/json:
            schema: { $ref: '../schemas/system.yaml#/ServerConfiguration' }
            examples: { example: { $ref: '../examples/operator.yaml#/ServerConfiguration' } }
      default: { $ref: '../responses.yaml#/Failure' }
