ChainHash:
  type: string
  description: 32 bytes, in hex.
  pattern: '^0x[0-9a-f]{64}$'
  maxLength: 66
  example: '0x82459e6974850a4e981ec381dc524360344b757c55aa44aedc1b71e4b7e50209'

RecordKind:
  type: string
  enum: [asset.published, license.granted, license.activated, license.amended, license.ended]

BlockchainSummary:
  type: object
  required: [token, transactionHash, explorerUrl, address, network, local, kind, anchoredAt]
  properties:
    token: { type: string, description: 'The Trace ID: the salted hash of the record.' }
    transactionHash: { $ref: '#/ChainHash' }
    explorerUrl: { type: string, description: 'The configured explorer, else our own record page.' }
    address: { type: string, description: The registry contract. }
    network: { type: string }
    local:
      {
        type: boolean,
        description: 'True on a development chain such as the built-in one, which proves nothing to outsiders.',
      }
    kind: { $ref: '#/RecordKind' }
    anchoredAt: { $ref: 'common.yaml#/Timestamp' }

AnchorStatus:
  type: string
  enum: [Pending, Confirmed]

Blockchain:
  type: object
  description: The newest record of an asset or license. `summary` is absent until that record is confirmed.
  required: [status]
  properties:
    status: { $ref: '#/AnchorStatus' }
    summary: { $ref: '#/BlockchainSummary' }

Ledger:
  type: object
  required: [chainId, registry, signer, local]
  properties:
    chainId: { type: integer }
    registry: { type: string }
    signer: { type: string }
    local: { type: boolean }
    rpcUrl: { type: string, description: In the demo only. }

LedgerRecord:
  type: object
  description: All that the public may know of a record.
  required: [hash, status]
  properties:
    hash: { $ref: '#/ChainHash' }
    status: { $ref: '#/AnchorStatus' }
    summary: { $ref: '#/BlockchainSummary' }
    inForce: { type: boolean, description: "For a license's record: whether that license is live now." }

Certificate:
  type: object
  required: [format, record, salt, hash, proof, root, anchor, signature]
  properties:
    format: { type: string, enum: [licet-certificate/1] }
    record: { type: object, additionalProperties: true }
    salt: { $ref: '#/ChainHash' }
    hash: { $ref: '#/ChainHash' }
    proof: { type: array, items: { $ref: '#/ChainHash' } }
    root: { $ref: '#/ChainHash' }
    anchor:
      type: object
      required: [chainId, registry, signer, transactionHash, anchoredAt]
      properties:
        chainId: { type: integer }
        registry: { type: string }
        signer: { type: string, description: The account that signed this certificate. }
        transactionHash: { $ref: '#/ChainHash' }
        anchoredAt: { $ref: 'common.yaml#/Timestamp' }
    signature: { type: string }

OwnRecordAction:
  type: string
  enum: [downloadCertificate]

OwnRecord:
  type: object
  description: A record, as its license's parties or its asset's owner see it.
  required: [hash, kind, occurredAt, status, allowedActions]
  properties:
    hash: { $ref: '#/ChainHash' }
    kind: { $ref: '#/RecordKind' }
    occurredAt: { $ref: 'common.yaml#/Timestamp' }
    version: { type: integer, description: Of the asset. }
    revision: { type: integer, description: Of the license. }
    status: { $ref: '#/AnchorStatus' }
    summary: { $ref: '#/BlockchainSummary' }
    allowedActions: { type: array, items: { $ref: '#/OwnRecordAction' } }

OwnRecordList:
  type: object
  required: [results, hits, hitsCapped, next]
  properties:
    results: { type: array, items: { $ref: '#/OwnRecord' } }
    hits: { $ref: 'common.yaml#/Hits' }
    hitsCapped: { $ref: 'common.yaml#/HitsCapped' }
    next: { $ref: 'common.yaml#/NextCursor' }

CertificateFile:
  type: object
  additionalProperties: false
  required: [file]
  properties:
    file:
      type: string
      description: The bytes of the JSON or PDF file, up to 3 MB, in base64.
      pattern: '^[A-Za-z0-9+/]*={0,2}$'
      maxLength: 4000000

CertificateCheck:
  type: object
  description: It has `fault` if the certificate does not hold, and the other fields only if it does.
  required: [holds]
  properties:
    holds: { type: boolean }
    fault:
      type: object
      required: [code, message]
      properties:
        code: { type: string, enum: [unreadable, altered, other-signer, not-anchored] }
        message: { type: string }
    format: { type: string, enum: [json, pdf], description: 'For a PDF, the check covers every byte of the file.' }
    hash: { $ref: '#/ChainHash' }
    anchoredAt: { $ref: 'common.yaml#/Timestamp' }
    local: { type: boolean, description: 'True on a development chain, which proves nothing to outsiders.' }
    inForce: { type: boolean, description: "For a license's record: whether that license is live now." }
    superseded: { type: boolean, description: Whether the license or asset has changed since this record. }
    notes: { type: array, description: What else the verifier should know., items: { type: string } }
    facts:
      type: array
      description: An outline of the record, in words.
      items:
        type: object
        required: [label, value]
        properties:
          label: { type: string }
          value: { type: string }
    record: { type: object, additionalProperties: true }

ChainProblem:
  type: object
  required: [code, message, since]
  properties:
    code: { type: string, enum: [endpoint, empty-wallet, fee-cap, known-key] }
    message: { type: string }
    since: { $ref: 'common.yaml#/Timestamp' }
    endedAt: { $ref: 'common.yaml#/Timestamp' }

ChainStatus:
  type: object
  required: [local, signer, requiredConfirmations, maxFeeGwei, waitingRecords]
  properties:
    local: { type: boolean }
    chainId: { type: integer }
    network: { type: string }
    registry: { type: string, description: Absent until it is deployed. }
    signer: { type: string, description: The address of the wallet. }
    requiredConfirmations: { type: integer }
    maxFeeGwei: { type: string, description: A decimal number. }
    nodeFailure: { type: string, description: 'Why the node could not be asked just now. `wallet` is then absent.' }
    wallet:
      type: object
      required: [balance, anchorsLeft]
      properties:
        balance: { type: string, description: "A decimal number of the chain's own coin." }
        anchorsLeft:
          type: integer
          description: About how many transactions that pays for at the present fee, up to 1,000,000.
    waitingRecords: { type: integer }
    oldestWaitingAt: { $ref: 'common.yaml#/Timestamp' }
    openTransaction:
      type: object
      required: [hash, purpose, nonce, signedAt, feeGwei, replacements]
      properties:
        hash: { $ref: '#/ChainHash' }
        purpose: { type: string, enum: [deployment, anchor] }
        nonce: { type: integer }
        signedAt: { $ref: 'common.yaml#/Timestamp' }
        feeGwei: { type: string, description: The most that it offers for each unit of gas. }
        replacements: { type: integer, description: How often its fee has been raised. }
        confirmations: { type: integer, description: '0 until it is mined, and absent if the node cannot be asked.' }
    lastProblem: { $ref: '#/ChainProblem' }
