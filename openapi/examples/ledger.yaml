Ledger:
  value:
    chainId: 31337
    registry: '0x748d8735530048af931c59b9a6566dfc6d39276f'
    signer: '0xa543997d84f12798350c09bdef2cdb171bf41ed3'
    local: true

LedgerRecord:
  value:
    hash: '0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
    status: Confirmed
    summary: &summary
      token: '0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
      transactionHash: '0x472dbe4bea4b252274fbdc7d282c0398981f3c4035a35201b827cafede26e521'
      explorerUrl: 'https://licet.example.com/ledger/0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
      address: '0x748d8735530048af931c59b9a6566dfc6d39276f'
      network: Local chain
      local: true
      kind: asset.published
      anchoredAt: '2027-02-01T09:30:00.000Z'

OwnRecordList:
  value:
    results:
      - hash: '0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
        kind: asset.published
        occurredAt: '2027-02-01T09:30:00.000Z'
        version: 1
        status: Confirmed
        summary: *summary
        allowedActions: [downloadCertificate]
    hits: 1
    hitsCapped: false
    next: null

Certificate:
  value:
    format: licet-certificate/1
    record:
      kind: asset.published
      occurredAt: '2027-02-01T09:30:00.000Z'
      asset:
        id: '1ZOG4K5DXikvvg68'
        title: Harbour at Dusk
        version: 1
        files:
          - filename: harbour.png
            byteSize: 210055
            sha256: aa74f6fd03bf68be7e0f4bd06cae61a72ab8025b50d00888f3e1068f22067463
    salt: '0x63479ad69a090b258277ec8fba6f99419a2ffb248981510657c944ccd1148e97'
    hash: '0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
    proof: ['0xc1cda26362828b69266512052b97cb3729e3b052e4ade47c0a1e3383defe73c7']
    root: '0x4813494d137e1631bba301d5acab6e7bb7aa74ce1185d456565ef51d737677b2'
    anchor:
      chainId: 31337
      registry: '0x748d8735530048af931c59b9a6566dfc6d39276f'
      signer: '0xa543997d84f12798350c09bdef2cdb171bf41ed3'
      transactionHash: '0x472dbe4bea4b252274fbdc7d282c0398981f3c4035a35201b827cafede26e521'
      anchoredAt: '2027-02-01T09:30:00.000Z'
    signature: '0xe8bc163c82eee18733288c7d4ac636db3a6deb013ef2d37b68322be20edc45ccad328846aa18b32a335816374511cac1063c704b8c57999e51da9f908290a7a41c'

CertificateFile:
  value: { file: 'eyJmb3JtYXQiOiJsaWNldC1jZXJ0aWZpY2F0ZS8xIn0=' }

CertificateCheck:
  value:
    holds: true
    format: json
    hash: '0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
    anchoredAt: '2027-02-01T09:30:00.000Z'
    local: true
    notes: ['The record is on a local chain, which proves nothing to outsiders.']
    facts: [{ label: Record, value: Asset published }]

ChainStatus:
  value:
    local: true
    chainId: 31337
    network: Local chain
    registry: '0x748d8735530048af931c59b9a6566dfc6d39276f'
    signer: '0xa543997d84f12798350c09bdef2cdb171bf41ed3'
    requiredConfirmations: 1
    maxFeeGwei: '500.0'
    wallet: { balance: '999.9', anchorsLeft: 1000000 }
    waitingRecords: 0
