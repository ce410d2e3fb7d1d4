openapi: 3.0.3
info:
  title: Licet
  version: 0.1.0
  description: |
    License digital assets from upload to launch.

    - Sign in with `POST /auth/login` and send the access token as a Bearer token. It lasts 15 minutes.
      Programs send an API key instead.
    - Errors are RFC 9457 problem details with a `code`. What you may not see answers 404; what you see but may not do,
      403; a step out of order, 409.
    - Lists answer `{ results, hits, next }`. Pass `next` back as `lastId`.
    - Later releases add fields, enum values, error codes and event types, and remove none. Ignore those you do not know.
    - Resources carry `allowedActions`: what the caller can do with them now.
    - Times are UTC. Money is an integer of minor units with an ISO 4217 code. A JSON body takes up to 4 MB.
  license: { name: MIT, url: 'https://opensource.org/license/mit' }
servers:
  - url: /api
security:
  - bearer: []
tags:
  - { name: system, description: 'The state and settings of the deployment.' }
  - { name: auth, description: 'Signing up, in and out.' }
  - { name: account, description: 'The signed-in user.' }
  - { name: twoStep, description: 'A code from an authenticator app at each sign-in.' }
  - { name: admission, description: 'Invites and the waitlist.' }
  - { name: organizations, description: 'Accounts that several people share.' }
  - { name: apiKeys, description: 'Tokens with which programs act for an account.' }
  - { name: files, description: 'Uploads, downloads and previews.' }
  - { name: downloads, description: 'Several licensed assets in one ZIP.' }
  - { name: assets, description: 'Publishing and finding assets.' }
  - { name: properties, description: 'Franchises and collections of assets.' }
  - { name: terms, description: 'Terms of service, and saved terms for assets.' }
  - { name: discovery, description: 'Assets that are popular, trending, liked or followed.' }
  - { name: communities, description: 'Owners and properties to follow.' }
  - { name: projects, description: 'What creators license assets for.' }
  - { name: licenses, description: 'The deal between one project and one licensor.' }
  - { name: requests, description: 'Licensing one asset step by step, as the wizard does.' }
  - { name: amendments, description: 'Changes to a license after contract approval, which both parties agree.' }
  - { name: locations, description: 'Where a licensee publishes under a license.' }
  - { name: holds, description: 'Deals made elsewhere, which count as grants.' }
  - { name: offers, description: 'Assets that an owner opens to one account.' }
  - { name: derivatives, description: "An owner's approval of work that derives from its asset." }
  - { name: traceKeys, description: "A project's client credentials." }
  - { name: trace, description: "What a creator's product calls." }
  - { name: traceEvents, description: 'Reported events one by one, and voiding them.' }
  - { name: revenueImports, description: 'Revenue from spreadsheets.' }
  - { name: royalties, description: 'Balances, drafts and renewal, and the month across all licenses.' }
  - { name: statements, description: 'What a license owes for each month.' }
  - { name: payments, description: 'What licensors have received.' }
  - { name: reports, description: 'Reported usage and revenue.' }
  - { name: findings, description: "Copies of an account's assets, and whether they are authorized." }
  - { name: watches, description: 'Pages, feeds and sitemaps that are searched for copies on a schedule.' }
  - { name: takedowns, description: 'Notices under the DMCA, for a person to sign and send.' }
  - { name: operator, description: 'Running the deployment.' }
  - { name: events, description: 'Changes as they happen.' }
  - { name: webhooks, description: 'Events sent to your own servers.' }
  - { name: notifications, description: 'What the signed-in person is told.' }
  - { name: audit, description: 'Who did what and when, in trails that only grow.' }
  - { name: ledger, description: 'Records anchored on a chain.' }
paths:
  /health: { $ref: 'paths/system.yaml#/health' }
  /health/live: { $ref: 'paths/system.yaml#/liveness' }
  /openapi.json: { $ref: 'paths/system.yaml#/contract' }
  /configuration: { $ref: 'paths/system.yaml#/configuration' }

  /auth/register: { $ref: 'paths/accounts.yaml#/register' }
  /auth/login: { $ref: 'paths/accounts.yaml#/login' }
  /auth/refresh: { $ref: 'paths/accounts.yaml#/refresh' }
  /auth/logout: { $ref: 'paths/accounts.yaml#/logout' }
  /me: { $ref: 'paths/accounts.yaml#/me' }
  /auth/switch: { $ref: 'paths/accounts.yaml#/switch' }
  /auth/verify: { $ref: 'paths/accounts.yaml#/verify' }
  /auth/verify/resend: { $ref: 'paths/accounts.yaml#/resend' }
  /auth/reset: { $ref: 'paths/accounts.yaml#/reset' }
  /auth/reset/confirm: { $ref: 'paths/accounts.yaml#/resetConfirm' }
  /me/profile: { $ref: 'paths/accounts.yaml#/profile' }
  /me/password: { $ref: 'paths/accounts.yaml#/password' }
  /me/email: { $ref: 'paths/accounts.yaml#/email' }
  /me/export: { $ref: 'paths/own-data.yaml#/export' }
  /me/close: { $ref: 'paths/own-data.yaml#/close' }
  /me/devices: { $ref: 'paths/accounts.yaml#/devices' }
  /me/devices/{id}: { $ref: 'paths/accounts.yaml#/device' }
  /username/validate: { $ref: 'paths/accounts.yaml#/validateUsername' }
  /username/update: { $ref: 'paths/accounts.yaml#/updateUsername' }

  /auth/providers/{provider}: { $ref: 'paths/sign-in.yaml#/provider' }
  /auth/providers/{provider}/callback: { $ref: 'paths/sign-in.yaml#/callback' }
  /auth/two-step: { $ref: 'paths/sign-in.yaml#/code' }
  /me/identities: { $ref: 'paths/sign-in.yaml#/identities' }
  /me/identities/{id}: { $ref: 'paths/sign-in.yaml#/identity' }
  /me/two-step: { $ref: 'paths/sign-in.yaml#/twoStep' }
  /me/two-step/set-up: { $ref: 'paths/sign-in.yaml#/setUp' }
  /me/two-step/on: { $ref: 'paths/sign-in.yaml#/turnOn' }
  /me/two-step/off: { $ref: 'paths/sign-in.yaml#/turnOff' }
  /me/two-step/recovery-codes: { $ref: 'paths/sign-in.yaml#/recoveryCodes' }

  /organizations: { $ref: 'paths/organizations.yaml#/organizations' }
  /organizations/{id}: { $ref: 'paths/organizations.yaml#/organization' }
  /organizations/{id}/logo: { $ref: 'paths/organizations.yaml#/logo' }
  /organizations/{id}/members: { $ref: 'paths/organizations.yaml#/members' }
  /organizations/{id}/members/{userId}: { $ref: 'paths/organizations.yaml#/member' }
  /organizations/{id}/leave: { $ref: 'paths/organizations.yaml#/leave' }
  /organizations/{id}/invites: { $ref: 'paths/organizations.yaml#/invites' }
  /organizations/{id}/invites/{inviteId}: { $ref: 'paths/organizations.yaml#/invite' }
  /organizations/{id}/assets: { $ref: 'paths/organizations.yaml#/assets' }
  /logos/{id}: { $ref: 'paths/organizations.yaml#/logoFile' }

  /api-keys: { $ref: 'paths/api-keys.yaml#/keys' }
  /me/api-key: { $ref: 'paths/api-keys.yaml#/current' }
  /api-keys/{id}: { $ref: 'paths/api-keys.yaml#/key' }

  /webhooks: { $ref: 'paths/webhooks.yaml#/webhooks' }
  /webhooks/{id}: { $ref: 'paths/webhooks.yaml#/webhook' }
  /webhooks/{id}/secret: { $ref: 'paths/webhooks.yaml#/secret' }
  /webhooks/{id}/test: { $ref: 'paths/webhooks.yaml#/test' }
  /webhooks/{id}/retry: { $ref: 'paths/webhooks.yaml#/retry' }
  /webhooks/{id}/deliveries: { $ref: 'paths/webhooks.yaml#/deliveries' }
  /webhooks/{id}/deliveries/{deliveryId}: { $ref: 'paths/webhooks.yaml#/delivery' }
  /webhooks/{id}/deliveries/{deliveryId}/replay: { $ref: 'paths/webhooks.yaml#/replay' }

  /files/upload: { $ref: 'paths/files.yaml#/upload' }
  /files/uploads: { $ref: 'paths/uploads.yaml#/uploads' }
  /files/uploads/{id}: { $ref: 'paths/uploads.yaml#/upload' }
  /files/uploads/{id}/status: { $ref: 'paths/uploads.yaml#/status' }
  /files/uploads/{id}/finish: { $ref: 'paths/uploads.yaml#/finish' }
  /files/usage: { $ref: 'paths/uploads.yaml#/usage' }
  /files/media/{mediaId}: { $ref: 'paths/files.yaml#/ownedMedia' }
  /files/asset/{assetId}/media/{mediaId}: { $ref: 'paths/files.yaml#/assetMedia' }
  /files/v2/licenses/{licenseId}/media/{mediaId}: { $ref: 'paths/files.yaml#/licensedMedia' }
  /files/multi/prepare: { $ref: 'paths/downloads.yaml#/prepare' }
  /files/multi/{id}: { $ref: 'paths/downloads.yaml#/download' }
  /files/multi/{id}/download: { $ref: 'paths/downloads.yaml#/link' }
  /files/content/{token}: { $ref: 'paths/files.yaml#/content' }
  /files/previews/{mediaId}/{size}: { $ref: 'paths/files.yaml#/preview' }
  /files/clips/{mediaId}: { $ref: 'paths/media.yaml#/clip' }
  /files/metadata: { $ref: 'paths/media.yaml#/metadata' }
  /files/asset/{assetId}/media/{mediaId}/entries: { $ref: 'paths/media.yaml#/entries' }

  /assets/set: { $ref: 'paths/assets.yaml#/set' }
  /assets/lookup: { $ref: 'paths/assets.yaml#/lookup' }
  /assets/match: { $ref: 'paths/match.yaml#/match' }
  /assets/{id}: { $ref: 'paths/assets.yaml#/asset' }
  /assets/{id}/visibility: { $ref: 'paths/assets.yaml#/visibility' }

  /assets/list: { $ref: 'paths/marketplace.yaml#/list' }
  /assets/all: { $ref: 'paths/marketplace.yaml#/all' }
  /assets/search/list: { $ref: 'paths/marketplace.yaml#/search' }
  /assets/search/project: { $ref: 'paths/marketplace.yaml#/project' }
  /assets/search/owned: { $ref: 'paths/marketplace.yaml#/owned' }
  /assets/search/owners: { $ref: 'paths/marketplace.yaml#/owners' }
  /assets/search/properties: { $ref: 'paths/marketplace.yaml#/properties' }
  /frontend/pages/assets/licensed/ids: { $ref: 'paths/marketplace.yaml#/licensedIds' }

  /properties: { $ref: 'paths/properties.yaml#/properties' }
  /properties/{id}: { $ref: 'paths/properties.yaml#/property' }
  /assets/search/properties/{id}: { $ref: 'paths/properties.yaml#/details' }

  /tos/list: { $ref: 'paths/terms.yaml#/list' }
  /tos/{id}: { $ref: 'paths/terms.yaml#/terms' }
  /licenses/v2/terms/{assetId}: { $ref: 'paths/terms.yaml#/assetTerms' }
  /tos/{id}/revisions/{revision}: { $ref: 'paths/terms.yaml#/revision' }
  /tos: { $ref: 'paths/terms.yaml#/create' }
  /tos/{id}/revisions: { $ref: 'paths/terms.yaml#/revisions' }
  /terms-presets: { $ref: 'paths/terms.yaml#/presets' }
  /terms-presets/{id}: { $ref: 'paths/terms.yaml#/preset' }
  /terms-defaults: { $ref: 'paths/terms.yaml#/defaults' }

  /assets/{id}/like: { $ref: 'paths/discovery.yaml#/like' }
  /discovery/liked: { $ref: 'paths/discovery.yaml#/liked' }
  /discovery/popular: { $ref: 'paths/discovery.yaml#/popular' }
  /discovery/trending: { $ref: 'paths/discovery.yaml#/trending' }
  /discovery/followed: { $ref: 'paths/discovery.yaml#/followed' }
  /communities: { $ref: 'paths/discovery.yaml#/communities' }
  /communities/{kind}/{id}: { $ref: 'paths/discovery.yaml#/community' }
  /communities/{kind}/{id}/follow: { $ref: 'paths/discovery.yaml#/follow' }

  /project: { $ref: 'paths/projects.yaml#/projects' }
  /project/list/licensee: { $ref: 'paths/projects.yaml#/asLicensee' }
  /project/list/licensor: { $ref: 'paths/projects.yaml#/asLicensor' }
  /project/list/asset: { $ref: 'paths/projects.yaml#/withAsset' }
  /project/list/csv: { $ref: 'paths/documents.yaml#/projectsCsv' }
  /project/{id}: { $ref: 'paths/projects.yaml#/project' }
  /project/{id}/detail: { $ref: 'paths/projects.yaml#/detail' }
  /project/{id}/status: { $ref: 'paths/projects.yaml#/status' }
  /project/{id}/link: { $ref: 'paths/projects.yaml#/links' }
  /project/{id}/link/{linkId}: { $ref: 'paths/projects.yaml#/link' }

  /license: { $ref: 'paths/requests.yaml#/requests' }
  /license/{id}: { $ref: 'paths/requests.yaml#/request' }
  /license/{id}/description: { $ref: 'paths/requests.yaml#/requestDescription' }
  /license/{id}/milestone/{milestoneId}: { $ref: 'paths/requests.yaml#/milestone' }
  /license/{id}/upload: { $ref: 'paths/requests.yaml#/upload' }
  /license/{id}/preview: { $ref: 'paths/requests.yaml#/preview' }
  /frontend/pages/license-request/init: { $ref: 'paths/requests.yaml#/initPage' }
  /frontend/pages/license-request/edit: { $ref: 'paths/requests.yaml#/editPage' }

  /licenses/v2: { $ref: 'paths/licenses.yaml#/licenses' }
  /licenses/v2/search: { $ref: 'paths/licenses.yaml#/search' }
  /licenses/inbox: { $ref: 'paths/inbox.yaml#/inbox' }
  /licenses/party/{party}: { $ref: 'paths/licenses.yaml#/party' }
  /licenses/party/{party}/csv: { $ref: 'paths/documents.yaml#/licensesCsv' }
  /licenses/v2/{id}: { $ref: 'paths/licenses.yaml#/license' }
  /licenses/v2/{id}/terms-of-use/{termsId}: { $ref: 'paths/licenses.yaml#/termsOfUse' }
  /licenses/v2/{id}/asset/{assetId}: { $ref: 'paths/licenses.yaml#/asset' }
  /licenses/v2/{id}/asset/{assetId}/review: { $ref: 'paths/licenses.yaml#/assetReview' }
  /licenses/v2/{id}/asset/{assetId}/revoke: { $ref: 'paths/licenses.yaml#/assetRevocation' }
  /licenses/v2/{id}/schedule: { $ref: 'paths/schedules.yaml#/schedule' }
  /licenses/v2/{id}/schedule/accept: { $ref: 'paths/schedules.yaml#/acceptance' }
  /licenses/v2/{id}/extend: { $ref: 'paths/schedules.yaml#/extension' }
  /licenses/v2/{id}/amendments: { $ref: 'paths/amendments.yaml#/amendments' }
  /licenses/v2/{id}/amendments/preview: { $ref: 'paths/amendments.yaml#/preview' }
  /licenses/v2/{id}/amendments/{amendmentId}/accept: { $ref: 'paths/amendments.yaml#/acceptance' }
  /licenses/v2/{id}/amendments/{amendmentId}/decline: { $ref: 'paths/amendments.yaml#/refusal' }
  /licenses/v2/{id}/amendments/{amendmentId}/withdraw: { $ref: 'paths/amendments.yaml#/withdrawal' }
  /licenses/v2/{id}/locations: { $ref: 'paths/locations.yaml#/locations' }
  /licenses/v2/{id}/locations/{locationId}/accept: { $ref: 'paths/locations.yaml#/acceptance' }
  /licenses/v2/{id}/locations/{locationId}/decline: { $ref: 'paths/locations.yaml#/refusal' }
  /licenses/v2/{id}/locations/{locationId}/withdraw: { $ref: 'paths/locations.yaml#/withdrawal' }
  /licenses/v2/{id}/comments: { $ref: 'paths/licenses.yaml#/comments' }
  /licenses/v2/{id}/review: { $ref: 'paths/licenses.yaml#/review' }
  /licenses/v2/{id}/contract/upload: { $ref: 'paths/licenses.yaml#/contractUpload' }
  /licenses/v2/{id}/contract/{contractId}: { $ref: 'paths/licenses.yaml#/contract' }
  /licenses/v2/{id}/contract/{contractId}/url: { $ref: 'paths/licenses.yaml#/contractUrl' }
  /licenses/v2/{id}/status: { $ref: 'paths/licenses.yaml#/status' }
  /licenses/v2/{id}/events: { $ref: 'paths/licenses.yaml#/events' }

  /assets/{id}/availability: { $ref: 'paths/exclusivity.yaml#/availability' }
  /assets/{id}/holds: { $ref: 'paths/exclusivity.yaml#/holds' }
  /assets/{id}/holds/{holdId}: { $ref: 'paths/exclusivity.yaml#/hold' }

  /offers: { $ref: 'paths/offers.yaml#/offers' }
  /offers/lookup: { $ref: 'paths/offers.yaml#/lookup' }
  /offers/claim: { $ref: 'paths/offers.yaml#/claim' }
  /offers/{id}: { $ref: 'paths/offers.yaml#/offer' }
  /offers/{id}/decline: { $ref: 'paths/offers.yaml#/refusal' }
  /offers/{id}/withdraw: { $ref: 'paths/offers.yaml#/withdrawal' }

  /assets/{id}/derivation: { $ref: 'paths/derivatives.yaml#/derivation' }
  /derivative-approvals: { $ref: 'paths/derivatives.yaml#/approvals' }
  /derivative-approvals/{id}/review: { $ref: 'paths/derivatives.yaml#/review' }
  /derivative-approvals/{id}/withdraw: { $ref: 'paths/derivatives.yaml#/withdrawal' }

  /apps/create: { $ref: 'paths/trace.yaml#/create' }
  /apps/list: { $ref: 'paths/trace.yaml#/list' }
  /apps/{applicationId}: { $ref: 'paths/trace.yaml#/key' }
  /apps/{applicationId}/replace: { $ref: 'paths/trace.yaml#/replace' }
  /apps/{applicationId}/disable: { $ref: 'paths/trace.yaml#/disable' }
  /apps/{applicationId}/enable: { $ref: 'paths/trace.yaml#/enable' }
  /oauth/token: { $ref: 'paths/trace.yaml#/token' }
  /oauth/metadata: { $ref: 'paths/trace.yaml#/metadata' }
  /trace/grants: { $ref: 'paths/offline-grants.yaml#/grants' }
  /trace/jwks: { $ref: 'paths/offline-grants.yaml#/jwks' }
  /trace/entitlements: { $ref: 'paths/trace.yaml#/entitlements' }
  /trace/events: { $ref: 'paths/trace.yaml#/events' }
  /trace-events: { $ref: 'paths/trace-events.yaml#/list' }
  /trace-events/csv: { $ref: 'paths/trace-events.yaml#/csv' }
  /trace-events/voids: { $ref: 'paths/trace-events.yaml#/voids' }
  /trace-events/voids/preview: { $ref: 'paths/trace-events.yaml#/voidPreview' }
  /revenue-imports: { $ref: 'paths/revenue-imports.yaml#/imports' }
  /revenue-imports/preview: { $ref: 'paths/revenue-imports.yaml#/preview' }
  /revenue-imports/template: { $ref: 'paths/revenue-imports.yaml#/template' }

  /licenses/v2/{id}/totals: { $ref: 'paths/reports.yaml#/licenseTotals' }
  /reports/{party}/activity: { $ref: 'paths/report-figures.yaml#/activity' }
  /reports/{party}/activity/csv: { $ref: 'paths/report-figures.yaml#/activityCsv' }
  /reports/{party}/revenue: { $ref: 'paths/report-figures.yaml#/revenue' }
  /reports/{party}/revenue/csv: { $ref: 'paths/report-figures.yaml#/revenueCsv' }

  /operator/grant-keys: { $ref: 'paths/offline-grants.yaml#/keys' }
  /operator/grant-keys/{id}/withdraw: { $ref: 'paths/offline-grants.yaml#/withdrawal' }
  /operator/setup: { $ref: 'paths/operator.yaml#/setup' }
  /operator/setup/finish: { $ref: 'paths/operator.yaml#/finishSetup' }
  /operator/setup/test-mail: { $ref: 'paths/operator.yaml#/testMail' }
  /operator/seats: { $ref: 'paths/operator.yaml#/seats' }
  /operator/waitlist: { $ref: 'paths/operator.yaml#/waitlist' }
  /operator/waitlist/{id}: { $ref: 'paths/operator.yaml#/waitlistEntry' }
  /operator/waitlist/{id}/admit: { $ref: 'paths/operator.yaml#/admit' }
  /operator/invites: { $ref: 'paths/operator.yaml#/invites' }
  /operator/invites/{id}: { $ref: 'paths/operator.yaml#/invite' }
  /operator/accounts: { $ref: 'paths/operator.yaml#/accounts' }
  /operator/accounts/{id}/disable: { $ref: 'paths/operator.yaml#/disable' }
  /operator/accounts/{id}/enable: { $ref: 'paths/operator.yaml#/enable' }
  /operator/accounts/{id}/two-step: { $ref: 'paths/operator.yaml#/twoStep' }
  /operator/accounts/{id}/role: { $ref: 'paths/operator.yaml#/role' }
  /operator/flags: { $ref: 'paths/operator.yaml#/flags' }
  /operator/use-cases: { $ref: 'paths/operator.yaml#/useCases' }
  /operator/terms: { $ref: 'paths/operator.yaml#/terms' }
  /operator/failed-jobs: { $ref: 'paths/operator.yaml#/jobs' }
  /operator/failed-jobs/{id}: { $ref: 'paths/operator.yaml#/job' }
  /operator/failed-jobs/{id}/retry: { $ref: 'paths/operator.yaml#/retry' }
  /operator/flagged-uploads: { $ref: 'paths/match.yaml#/flagged' }
  /operator/flagged-uploads/{id}/dismiss: { $ref: 'paths/match.yaml#/dismiss' }
  /operator/flagged-uploads/{id}/reopen: { $ref: 'paths/match.yaml#/reopen' }
  /operator/analytics: { $ref: 'paths/operator.yaml#/analytics' }
  /visits: { $ref: 'paths/operator.yaml#/count' }

  /events: { $ref: 'paths/events.yaml#/events' }
  /events/stream: { $ref: 'paths/events.yaml#/stream' }
  /notifications: { $ref: 'paths/notifications.yaml#/notifications' }
  /notifications/unread: { $ref: 'paths/notifications.yaml#/unread' }
  /notifications/read: { $ref: 'paths/notifications.yaml#/readAll' }
  /notifications/{id}/read: { $ref: 'paths/notifications.yaml#/read' }
  /me/notification-preferences: { $ref: 'paths/notifications.yaml#/preferences' }
  /me/notification-preferences/{kind}: { $ref: 'paths/notifications.yaml#/preference' }

  /findings: { $ref: 'paths/findings.yaml#/findings' }
  /findings/summary: { $ref: 'paths/findings.yaml#/summary' }
  /findings/csv: { $ref: 'paths/findings.yaml#/csv' }
  /findings/scan: { $ref: 'paths/finding-sources.yaml#/scan' }
  /findings/import: { $ref: 'paths/finding-sources.yaml#/import' }
  /findings/import/preview: { $ref: 'paths/finding-sources.yaml#/preview' }
  /findings/{id}: { $ref: 'paths/findings.yaml#/finding' }
  /findings/{id}/dismiss: { $ref: 'paths/findings.yaml#/dismiss' }
  /findings/{id}/reopen: { $ref: 'paths/findings.yaml#/reopen' }
  /findings/{id}/override: { $ref: 'paths/findings.yaml#/override' }
  /findings/{id}/evidence: { $ref: 'paths/findings.yaml#/evidence' }
  /findings/{id}/preview: { $ref: 'paths/findings.yaml#/preview' }

  /watches: { $ref: 'paths/watches.yaml#/watches' }
  /watches/{id}: { $ref: 'paths/watches.yaml#/watch' }
  /watches/{id}/check: { $ref: 'paths/watches.yaml#/check' }

  /findings/{id}/revoke: { $ref: 'paths/enforcement.yaml#/revocation' }
  /findings/{id}/revoke/preview: { $ref: 'paths/enforcement.yaml#/revocationPreview' }
  /findings/{id}/offers: { $ref: 'paths/enforcement.yaml#/offers' }
  /findings/{id}/takedown-draft: { $ref: 'paths/enforcement.yaml#/draft' }
  /findings/{id}/takedowns: { $ref: 'paths/enforcement.yaml#/ofFinding' }
  /takedowns: { $ref: 'paths/enforcement.yaml#/takedowns' }
  /takedowns/{id}: { $ref: 'paths/enforcement.yaml#/takedown' }
  /takedowns/{id}/steps: { $ref: 'paths/enforcement.yaml#/steps' }
  /takedowns/{id}/url: { $ref: 'paths/enforcement.yaml#/link' }

  /ledger: { $ref: 'paths/ledger.yaml#/ledger' }
  /ledger/records/{hash}: { $ref: 'paths/ledger.yaml#/record' }
  /licenses/v2/{id}/certificate: { $ref: 'paths/ledger.yaml#/certificate' }
  /licenses/v2/{id}/records: { $ref: 'paths/ledger.yaml#/licenseRecords' }
  /assets/{id}/records: { $ref: 'paths/ledger.yaml#/assetRecords' }
  /ledger/records/{hash}/certificate: { $ref: 'paths/ledger.yaml#/recordCertificate' }
  /ledger/records/{hash}/certificate/url: { $ref: 'paths/ledger.yaml#/certificateLink' }
  /ledger/verify: { $ref: 'paths/ledger.yaml#/verify' }
  /operator/chain: { $ref: 'paths/ledger.yaml#/chainStatus' }
  /licenses/v2/{id}/royalties: { $ref: 'paths/royalties.yaml#/license' }
  /licenses/v2/{id}/statements: { $ref: 'paths/royalties.yaml#/statements' }
  /licenses/v2/{id}/statements/confirm: { $ref: 'paths/royalties.yaml#/confirmations' }
  /licenses/v2/{id}/payments: { $ref: 'paths/royalties.yaml#/payments' }
  /licenses/v2/{id}/payments/{paymentId}/reverse: { $ref: 'paths/royalties.yaml#/reversal' }
  /statements/{id}: { $ref: 'paths/royalties.yaml#/statement' }
  /statements/{id}/pdf: { $ref: 'paths/royalties.yaml#/statementPdf' }
  /statements/{id}/csv: { $ref: 'paths/royalties.yaml#/statementCsv' }
  /royalties: { $ref: 'paths/royalties.yaml#/monthClose' }
  /royalties/csv: { $ref: 'paths/royalties.yaml#/monthCloseCsv' }

  /licenses/v2/{id}/schedule-a: { $ref: 'paths/documents.yaml#/scheduleA' }
  /licenses/v2/{id}/odrl: { $ref: 'paths/documents.yaml#/odrl' }
  /licenses/v2/{id}/odrl/url: { $ref: 'paths/documents.yaml#/odrlUrl' }
  /licenses/v2/{id}/audit: { $ref: 'paths/audit.yaml#/license' }
  /licenses/v2/{id}/audit/csv: { $ref: 'paths/audit.yaml#/licenseCsv' }
  /licenses/v2/{id}/audit/verify: { $ref: 'paths/audit.yaml#/licenseCheck' }
  /audit: { $ref: 'paths/audit.yaml#/account' }
  /audit/csv: { $ref: 'paths/audit.yaml#/accountCsv' }
  /audit/verify: { $ref: 'paths/audit.yaml#/accountCheck' }

  /waitlist: { $ref: 'paths/admission.yaml#/waitlist' }
  /invites/lookup: { $ref: 'paths/admission.yaml#/lookup' }
  /invites/accept: { $ref: 'paths/admission.yaml#/accept' }

  /assets/bulk: { $ref: 'paths/asset-lifecycle.yaml#/bulk' }
  /assets/{id}/versions: { $ref: 'paths/asset-lifecycle.yaml#/versions' }
  /assets/{id}/lineage: { $ref: 'paths/asset-lifecycle.yaml#/lineage' }
  /assets/{id}/archive: { $ref: 'paths/asset-lifecycle.yaml#/archive' }
  /assets/{id}/restore: { $ref: 'paths/asset-lifecycle.yaml#/restore' }
  /operator/suspensions: { $ref: 'paths/asset-lifecycle.yaml#/suspensions' }
  /operator/suspensions/{assetId}: { $ref: 'paths/asset-lifecycle.yaml#/suspension' }
components:
  schemas:
    SignInFailure: { $ref: 'schemas/sign-in.yaml#/SignInFailure' }
  securitySchemes:
    bearer: { type: http, scheme: bearer, description: An access token or an API key. }
    traceToken:
      type: oauth2
      description: A token that was traded for a project's trace key.
      flows:
        clientCredentials: { tokenUrl: /api/oauth/token, scopes: {} }
