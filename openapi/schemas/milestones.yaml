MilestoneId:
  type: string
  description: '`proto` is the prototype link, and `prod` the build link.'
  enum: [proto, prod]

MilestoneState:
  type: string
  enum: [Submitted, Settled]

Milestone:
  type: object
  description: >-
    A view of the project's newest link of one type, and of its review. A settled one shows the link that was judged.
  required: [id, name, description, stage, phase, status, required, approvalRequired, submission, submittedAt]
  properties:
    id: { $ref: '#/MilestoneId' }
    name: { type: string }
    description: { type: string }
    stage: { type: string, enum: [Proto, Prod] }
    phase: { $ref: 'licenses.yaml#/Phase' }
    status: { $ref: '#/MilestoneState' }
    required: { type: boolean }
    approvalRequired: { type: boolean }
    submission:
      type: object
      required: [link, details]
      properties:
        link: { type: string }
        details: { type: string }
    submittedAt: { $ref: 'common.yaml#/Timestamp' }
    settledStatus: { $ref: 'licenses.yaml#/ReviewOutcome' }
    settledAt: { $ref: 'common.yaml#/Timestamp' }
    comment: { type: string, description: What the licensor wrote when settling it. }

Milestones:
  type: object
  description: Each is absent until its link is submitted. It is reviewed when its `phase` comes.
  properties:
    proto: { $ref: '#/Milestone' }
    prod: { $ref: '#/Milestone' }

MilestoneStatus:
  type: string
  description: Where the furthest milestone stands, unless the prototype is denied.
  enum:
    - Prototyping
    - Prototype Submitted
    - Prototype Approved
    - Prototype Denied
    - Production Submitted
    - Production Approved
    - Production Denied

DisplayStatus:
  type: string
  description: >-
    The `status`, except that a Tentative license is `Denied` while a denial stands, and otherwise `Requested` until its
    prototype is approved.
  enum: [Requested, Denied, Tentative, Active, Revoked, Expired, Cancelled]
