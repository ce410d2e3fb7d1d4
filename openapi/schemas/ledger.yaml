Hash:
  type: string
  description: 32 bytes, in hex.
  pattern: '^0x[0-9a-f]{64}$'
  maxLength: 66

RecordKind:
  type: string
  enum: [asset.published, license.granted, license.activated, license.amended, license.ended]

BlockchainSummary:
  type: object
  required: [token, transactionHash, explorerUrl, address, network, local, kind, anchoredAt]
  properties:
    token: { type: string, description: 'The Trace ID: the salted hash of the record.' }
    transactionHash: { $ref: '#/Hash' }
    explorerUrl: { type: string, description: 'The configured explorer, else our own record page.' }
    address: { type: string, description: The registry contract. }
    network: { type: string }
    local: { type: boolean, description: 'True on the built-in chain, which proves nothing to outsiders.' }
    kind: { $ref: '#/RecordKind' }
    anchoredAt: { $ref: 'common.yaml#/Timestamp' }

Blockchain:
  type: object
  description: The newest record of an asset or license. `summary` is absent until that record is confirmed.
  required: [status]
  properties:
    status: { type: string, enum: [Pending, Confirmed] }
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
    hash: { $ref: '#/Hash' }
    status: { type: string, enum: [Pending, Confirmed] }
    summary: { $ref: '#/BlockchainSummary' }
    inForce: { type: boolean, description: "For a license's record: whether that license is live now." }

Certificate:
  type: object
  required: [format, record, salt, hash, proof, root, anchor, signature]
  properties:
    format: { type: string, enum: [licet-certificate/1] }
    record: { type: object, additionalProperties: true }
    salt: { $ref: '#/Hash' }
    hash: { $ref: '#/Hash' }
    proof: { type: array, items: { $ref: '#/Hash' } }
    root: { $ref: '#/Hash' }
    anchor:
      type: object
      required: [chainId, registry, signer, transactionHash, anchoredAt]
      properties:
        chainId: { type: integer }
        registry: { type: string }
        signer: { type: string }
        transactionHash: { $ref: '#/Hash' }
        anchoredAt: { $ref: 'common.yaml#/Timestamp' }
    signature: { type: string }
