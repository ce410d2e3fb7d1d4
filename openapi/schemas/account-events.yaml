AccountEventType:
  type: string
  description: Later releases may add types.
  enum:
    - license.created
    - license.terms_accepted
    - license.asset_added
    - license.asset_removed
    - license.asset_reviewed
    - license.asset_revoked
    - license.link_added
    - license.link_removed
    - license.contract_added
    - license.contract_removed
    - license.schedule_changed
    - license.schedule_accepted
    - license.commented
    - license.key_replaced
    - license.location_declared
    - license.location_accepted
    - license.location_declined
    - license.location_withdrawn
    - license.reviewed
    - license.extended
    - license.amendment_proposed
    - license.amendment_declined
    - license.amendment_withdrawn
    - license.amended
    - license.expiring
    - license.revoked
    - license.cancelled
    - license.expired
    - license.succeeded
    - license.continued
    - asset.created
    - asset.updated
    - asset.visibility_changed
    - asset.archived
    - asset.restored
    - asset.moved
    - asset.suspended
    - asset.reinstated
    - asset.published
    - asset.rejected
    - project.created
    - project.updated
    - offer.created
    - offer.claimed
    - offer.accepted
    - offer.declined
    - offer.withdrawn
    - derivative.requested
    - derivative.approved
    - derivative.denied
    - derivative.withdrawn
    - derivative.lapsed
    - derivative.revised
    - derivative.unlisted
    - asset_record.confirmed
    - license_record.confirmed
    - trace_key.created
    - trace_key.updated
    - trace_key.replaced
    - trace_key.disabled
    - trace_key.enabled
    - revenue_import.created
    - void.created
    - finding.created
    - finding.updated
    - finding.dismissed
    - finding.reopened
    - finding.overridden
    - finding.deleted
    - takedown.prepared
    - takedown.updated
    - takedown.deleted
    - statement.issued
    - statement.confirmed
    - payment.recorded
    - payment.reversed
    - webhook.test

AccountEvent:
  description: Something that happened, as one account may see it. `data` is as the event left it.
  oneOf:
    - $ref: '#/LicenseChangedEvent'
    - $ref: '#/AssetChangedEvent'
    - $ref: '#/AssetPublishedEvent'
    - $ref: '#/AssetRejectedEvent'
    - $ref: '#/ProjectChangedEvent'
    - $ref: '#/OfferChangedEvent'
    - $ref: '#/DerivativeChangedEvent'
    - $ref: '#/RecordConfirmedEvent'
    - $ref: '#/TraceKeyChangedEvent'
    - $ref: '#/RevenueImportedEvent'
    - $ref: '#/TraceEventsVoidedEvent'
    - $ref: '#/FindingChangedEvent'
    - $ref: '#/TakedownChangedEvent'
    - $ref: '#/StatementIssuedEvent'
    - $ref: '#/PaymentChangedEvent'
    - $ref: '#/WebhookTestEvent'
  discriminator:
    propertyName: type
    mapping:
      license.created: '#/LicenseChangedEvent'
      license.terms_accepted: '#/LicenseChangedEvent'
      license.asset_added: '#/LicenseChangedEvent'
      license.asset_removed: '#/LicenseChangedEvent'
      license.asset_reviewed: '#/LicenseChangedEvent'
      license.asset_revoked: '#/LicenseChangedEvent'
      license.link_added: '#/LicenseChangedEvent'
      license.link_removed: '#/LicenseChangedEvent'
      license.contract_added: '#/LicenseChangedEvent'
      license.contract_removed: '#/LicenseChangedEvent'
      license.schedule_changed: '#/LicenseChangedEvent'
      license.schedule_accepted: '#/LicenseChangedEvent'
      license.commented: '#/LicenseChangedEvent'
      license.key_replaced: '#/LicenseChangedEvent'
      license.location_declared: '#/LicenseChangedEvent'
      license.location_accepted: '#/LicenseChangedEvent'
      license.location_declined: '#/LicenseChangedEvent'
      license.location_withdrawn: '#/LicenseChangedEvent'
      license.reviewed: '#/LicenseChangedEvent'
      license.extended: '#/LicenseChangedEvent'
      license.amendment_proposed: '#/LicenseChangedEvent'
      license.amendment_declined: '#/LicenseChangedEvent'
      license.amendment_withdrawn: '#/LicenseChangedEvent'
      license.amended: '#/LicenseChangedEvent'
      license.expiring: '#/LicenseChangedEvent'
      license.revoked: '#/LicenseChangedEvent'
      license.cancelled: '#/LicenseChangedEvent'
      license.expired: '#/LicenseChangedEvent'
      license.succeeded: '#/LicenseChangedEvent'
      license.continued: '#/LicenseChangedEvent'
      asset.created: '#/AssetChangedEvent'
      asset.updated: '#/AssetChangedEvent'
      asset.visibility_changed: '#/AssetChangedEvent'
      asset.archived: '#/AssetChangedEvent'
      asset.restored: '#/AssetChangedEvent'
      asset.moved: '#/AssetChangedEvent'
      asset.suspended: '#/AssetChangedEvent'
      asset.reinstated: '#/AssetChangedEvent'
      asset.published: '#/AssetPublishedEvent'
      asset.rejected: '#/AssetRejectedEvent'
      project.created: '#/ProjectChangedEvent'
      project.updated: '#/ProjectChangedEvent'
      offer.created: '#/OfferChangedEvent'
      offer.claimed: '#/OfferChangedEvent'
      offer.accepted: '#/OfferChangedEvent'
      offer.declined: '#/OfferChangedEvent'
      offer.withdrawn: '#/OfferChangedEvent'
      derivative.requested: '#/DerivativeChangedEvent'
      derivative.approved: '#/DerivativeChangedEvent'
      derivative.denied: '#/DerivativeChangedEvent'
      derivative.withdrawn: '#/DerivativeChangedEvent'
      derivative.lapsed: '#/DerivativeChangedEvent'
      derivative.revised: '#/DerivativeChangedEvent'
      derivative.unlisted: '#/DerivativeChangedEvent'
      asset_record.confirmed: '#/RecordConfirmedEvent'
      license_record.confirmed: '#/RecordConfirmedEvent'
      trace_key.created: '#/TraceKeyChangedEvent'
      trace_key.updated: '#/TraceKeyChangedEvent'
      trace_key.replaced: '#/TraceKeyChangedEvent'
      trace_key.disabled: '#/TraceKeyChangedEvent'
      trace_key.enabled: '#/TraceKeyChangedEvent'
      revenue_import.created: '#/RevenueImportedEvent'
      void.created: '#/TraceEventsVoidedEvent'
      finding.created: '#/FindingChangedEvent'
      finding.updated: '#/FindingChangedEvent'
      finding.dismissed: '#/FindingChangedEvent'
      finding.reopened: '#/FindingChangedEvent'
      finding.overridden: '#/FindingChangedEvent'
      finding.deleted: '#/FindingChangedEvent'
      takedown.prepared: '#/TakedownChangedEvent'
      takedown.updated: '#/TakedownChangedEvent'
      takedown.deleted: '#/TakedownChangedEvent'
      statement.issued: '#/StatementIssuedEvent'
      statement.confirmed: '#/StatementIssuedEvent'
      payment.recorded: '#/PaymentChangedEvent'
      payment.reversed: '#/PaymentChangedEvent'
      webhook.test: '#/WebhookTestEvent'

AccountEventList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/AccountEvent' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

EventEnvelope:
  type: object
  required: [id, timestamp, position, accountId, subjectId]
  properties:
    id: { type: string, description: The same in every delivery and in the list. Each account has its own. }
    timestamp: { $ref: 'common.yaml#/Timestamp' }
    position:
      type: integer
      format: int64
      description: Its place in the event log. Positions rise, and skip what is not for you.
    accountId: { type: string, description: The account that the event is for. }
    subjectId: { $ref: 'common.yaml#/Id' }

LicenseChangedEvent:
  description: The subject is the license. Both parties get the event.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { $ref: 'licenses.yaml#/LicenseEventType' }
        data:
          type: object
          required: [license, change]
          properties:
            license: { $ref: 'license-state.yaml#/LicenseState' }
            change: { $ref: 'license-state.yaml#/LicenseChange' }

AssetChangedEvent:
  description: The subject is the asset. Its licensees hear of a suspension and its end; the rest goes to the owner.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type:
          {
            type: string,
            enum:
              [
                asset.created,
                asset.updated,
                asset.visibility_changed,
                asset.archived,
                asset.restored,
                asset.moved,
                asset.suspended,
                asset.reinstated,
              ],
          }
        data:
          type: object
          required: [title]
          properties:
            title: { type: string }
            visibility: { $ref: 'assets.yaml#/Visibility' }

AssetPublishedEvent:
  description: A version of the asset has passed its checks.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [asset.published] }
        data:
          type: object
          required: [title, assetType, version, files]
          properties:
            title: { type: string }
            assetType: { $ref: 'assets.yaml#/AssetType' }
            version: { type: integer }
            files: { type: array, items: { $ref: 'license-state.yaml#/FileDigest' } }

AssetRejectedEvent:
  description: An upload has failed its checks.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [asset.rejected] }
        data:
          type: object
          required: [title, rejection]
          properties:
            title: { type: string }
            rejection: { $ref: 'assets.yaml#/Rejection' }

ProjectChangedEvent:
  description: The subject is the project. Its licensors hear of an update too.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [project.created, project.updated] }
        data:
          type: object
          required: [name, description]
          properties:
            name: { type: string }
            description: { type: string }

OfferChangedEvent:
  description: The subject is the offer. An offer by link has no `licenseeId` until it is claimed.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [offer.created, offer.claimed, offer.accepted, offer.declined, offer.withdrawn] }
        data:
          type: object
          required: [licensorId, assetCount]
          properties:
            licensorId: { $ref: 'common.yaml#/Id' }
            assetCount: { type: integer }
            licenseeId: { $ref: 'common.yaml#/Id' }
            comment: { type: string }

DerivativeChangedEvent:
  description: The subject is the approval of a derivative.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type:
          {
            type: string,
            enum:
              [
                derivative.requested,
                derivative.approved,
                derivative.denied,
                derivative.withdrawn,
                derivative.lapsed,
                derivative.revised,
                derivative.unlisted,
              ],
          }
        data:
          type: object
          required: [asset, parent, licensorId, licenseeId]
          properties:
            asset: { $ref: 'derivatives.yaml#/NamedAsset' }
            parent: { $ref: 'derivatives.yaml#/NamedAsset' }
            licensorId: { $ref: 'common.yaml#/Id' }
            licenseeId: { $ref: 'common.yaml#/Id' }
            comment: { type: string }

RecordConfirmedEvent:
  description: The chain has confirmed a ledger record. The subject is its asset or license.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [asset_record.confirmed, license_record.confirmed] }
        data:
          type: object
          required: [hash]
          properties:
            hash: { type: string }

TraceKeyChangedEvent:
  description: The subject is the key. Only its creator gets these; licensors get `license.key_replaced`.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type:
          {
            type: string,
            enum: [trace_key.created, trace_key.updated, trace_key.replaced, trace_key.disabled, trace_key.enabled],
          }
        data:
          type: object
          required: [projectId, environment]
          properties:
            projectId: { $ref: 'common.yaml#/Id' }
            environment: { $ref: 'trace.yaml#/TraceEnvironment' }
            regenerated: { type: boolean }
            reason: { type: string }

RevenueImportedEvent:
  description: The subject is the import.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [revenue_import.created] }
        data:
          type: object
          required: [projectId, environment, filename, events]
          properties:
            projectId: { $ref: 'common.yaml#/Id' }
            environment: { $ref: 'trace.yaml#/TraceEnvironment' }
            filename: { type: string }
            events: { type: integer }

TraceEventsVoidedEvent:
  description: The subject is the void. `events` counts the voided events that this account may see.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [void.created] }
        data:
          type: object
          required: [projectId, environment, reason, events]
          properties:
            projectId: { $ref: 'common.yaml#/Id' }
            environment: { $ref: 'trace.yaml#/TraceEnvironment' }
            reason: { type: string }
            events: { type: integer }

FindingChangedEvent:
  description: The subject is the finding. Get it for its verdict, which changes with the licenses.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type:
          {
            type: string,
            enum:
              [
                finding.created,
                finding.updated,
                finding.dismissed,
                finding.reopened,
                finding.overridden,
                finding.deleted,
              ],
          }
        data:
          type: object
          required: [title, source, status, assetIds]
          properties:
            title: { type: string }
            url: { type: string }
            source: { $ref: 'findings.yaml#/FindingSource' }
            status: { $ref: 'findings.yaml#/FindingStatus' }
            assetIds: { type: array, items: { $ref: 'common.yaml#/Id' } }
            override: { type: boolean, description: 'The verdict that the owner set, if it did.' }

TakedownChangedEvent:
  description: The subject is the notice. `date` and `note` are those of the step that was recorded.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [takedown.prepared, takedown.updated, takedown.deleted] }
        data:
          type: object
          required: [findingId, url, recipientName, status, pdfSha256]
          properties:
            findingId: { $ref: 'common.yaml#/Id' }
            url: { type: string }
            recipientName: { type: string }
            status: { $ref: 'enforcement.yaml#/TakedownStatus' }
            pdfSha256: { $ref: 'common.yaml#/Sha256' }
            date: { $ref: 'common.yaml#/CalendarDate' }
            note: { type: string }

StatementIssuedEvent:
  description: The subject is the statement. It was issued, or the creator confirmed its month.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [statement.issued, statement.confirmed] }
        data:
          type: object
          required: [licenseId, month, currency, reporting, due]
          properties:
            licenseId: { $ref: 'common.yaml#/Id' }
            month: { $ref: 'royalties.yaml#/CalendarMonth' }
            currency: { $ref: 'royalties.yaml#/CurrencyCode' }
            reporting: { $ref: 'royalties.yaml#/ReportingStatus' }
            due: { $ref: 'royalties.yaml#/MinorUnits' }

PaymentChangedEvent:
  description: The subject is the payment. A reversal has a `reason`.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [payment.recorded, payment.reversed] }
        data:
          type: object
          required: [licenseId, amount, currency, paidOn, reference]
          properties:
            licenseId: { $ref: 'common.yaml#/Id' }
            amount: { $ref: 'royalties.yaml#/MinorUnits' }
            currency: { $ref: 'royalties.yaml#/CurrencyCode' }
            paidOn: { $ref: 'common.yaml#/CalendarDate' }
            reference: { type: string }
            reason: { type: string }

WebhookTestEvent:
  description: Sent on request to the webhook that is its subject. It is not in the log, and its `position` is 0.
  allOf:
    - $ref: '#/EventEnvelope'
    - type: object
      required: [type, data]
      properties:
        type: { type: string, enum: [webhook.test] }
        data:
          type: object
          required: [name]
          properties:
            name: { type: string }
