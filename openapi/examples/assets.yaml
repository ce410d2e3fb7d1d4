FileUpload:
  value: { file: '(the bytes of the file)', filename: harbour.png }

UploadedFile:
  value: &uploaded
    path: uploads/daKIwNaJjF97BUWQ
    filename: harbour.png
    byteSize: 210055
    sha256: aa74f6fd03bf68be7e0f4bd06cae61a72ab8025b50d00888f3e1068f22067463

ResumableUpload:
  value:
    id: '0xO8NpRJRbfKEhEa'
    url: 'https://licet.example.com/api/files/uploads/0xO8NpRJRbfKEhEa'
    status: Finished
    filename: harbour.png
    byteSize: 210055
    receivedBytes: 210055
    expiresAt: '2027-02-02T09:30:00.000Z'
    file: *uploaded

StorageUsage:
  value: { storedBytes: 210055, uploadingBytes: 0, limitBytes: 100000000000 }

SignedLink:
  value:
    url: 'https://licet.example.com/api/files/content/YotJ2W3N6XpDDdT1xER0A41FnkDkcUrnzs6KnOz7bH5'
    expiresAt: '2027-03-01T09:35:00.000Z'
    filename: harbour.png
    byteSize: 210055
    sha256: aa74f6fd03bf68be7e0f4bd06cae61a72ab8025b50d00888f3e1068f22067463

DownloadRequest:
  value: { projectId: JEIQ5IQ3tlVpgKcC, assets: ['1ZOG4K5DXikvvg68'] }

PreparedDownload:
  value:
    id: SnDmqZDbgLC3qNA9
    projectId: JEIQ5IQ3tlVpgKcC
    assets: ['1ZOG4K5DXikvvg68']
    status: Ready
    filename: Lantern Quest.zip
    fileCount: 1
    totalBytes: 210055
    packedBytes: 210055
    createdAt: '2027-03-01T09:30:00.000Z'
    expiresAt: '2027-03-02T09:30:00.000Z'

EmbeddedMetadata:
  value:
    title: Harbour at Dusk
    description: Fishing boats under a low sun.
    labels: [harbour, boats]
    credit: Northlight Studio

ArchiveEntryList:
  value: { results: [{ name: tiles/pier.png, byteSize: 4096 }], hits: 1 }

AssetInput:
  value:
    type: Image
    title: Harbour at Dusk
    description: Fishing boats under a low sun.
    labels: [harbour, boats]
    newMedia: [{ path: uploads/daKIwNaJjF97BUWQ }]
    terms: { useCases: [Games, Apps], revenue: 20 }

Asset:
  value: &asset
    id: '1ZOG4K5DXikvvg68'
    externalId: ART-0019
    type: Image
    title: Harbour at Dusk
    description: Fishing boats under a low sun.
    status: Published
    visibility: Public
    labels: [harbour, boats]
    owner: &studio
      id: '2g2quksVaWHASatL'
      type: Organization
      username: northlight
      displayName: Northlight Studio
    likes: 3
    liked: false
    version: 1
    revision: 2
    previewImageUrl: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg'
    previewImage: { url: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg' }
    previews: &previews
      sm: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/sm'
      md: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/md'
      lg: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg'
      xxl: 'https://licet.example.com/api/files/previews/chyVJa3i6okD00Pv/lg'
      alignment: { horizontal: center, vertical: center }
    watermark: false
    media:
      - &media
        id: chyVJa3i6okD00Pv
        type: Source
        filename: harbour.png
        byteSize: 210055
        sha256: aa74f6fd03bf68be7e0f4bd06cae61a72ab8025b50d00888f3e1068f22067463
        status: Saved
        contentType: image/png
        width: 1400
        height: 1000
        scan: clean
    terms: &assetTerms
      useCases: [Games, Apps]
      platforms: [{ name: App Stores, criteria: All, values: [] }]
      territories: &territories [{ name: Worldwide, criteria: All, values: [] }]
      revenue: 20
      exclusivity: Non-exclusive
      credit: Art by Northlight Studio
      evaluationNeedsApproval: false
    blockchain:
      status: Confirmed
      summary:
        token: '0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
        transactionHash: '0x472dbe4bea4b252274fbdc7d282c0398981f3c4035a35201b827cafede26e521'
        explorerUrl: 'https://licet.example.com/ledger/0xe101941dfe2dcc37f7fbcf89230c3b8a0b16ecc0fd6dde040fcaa8d182f87a05'
        address: '0x748d8735530048af931c59b9a6566dfc6d39276f'
        network: Local chain
        local: true
        kind: asset.published
        anchoredAt: '2027-02-01T09:30:00.000Z'
    createdAt: '2027-02-01T09:30:00.000Z'
    updatedAt: '2027-02-01T09:30:00.000Z'
    publishedAt: '2027-02-01T09:30:00.000Z'
    allowedActions: [edit, setVisibility, archive, download, offer]

AssetList:
  value: { results: [*asset], hits: 1, hitsCapped: false, next: null }

AssetIdList:
  value: { results: ['1ZOG4K5DXikvvg68'], hits: 1 }

AssetLookup:
  value: { externalIds: [ART-0019] }

VisibilityInput:
  value: { visibility: Public }

BulkEdit:
  value: { ids: ['1ZOG4K5DXikvvg68'], addLabels: [sunset], terms: { revenue: 25 } }

AssetVersionList:
  value:
    results:
      - { version: 1, current: true, publishedAt: '2027-02-01T09:30:00.000Z', media: [*media], licenseCount: 1 }
    hits: 1
    hitsCapped: false
    next: null

Lineage:
  value: { ancestors: [*asset], children: [], moreChildren: false }

MatchQuery:
  value: { url: 'https://shop.example/posters/harbour' }

AssetMatches:
  value:
    - asset: *asset
      matchScore: 0.993
      verdict: match
      basis: picture
      isMirrored: false
      mediaId: chyVJa3i6okD00Pv
      mediaUrl: 'https://shop.example/posters/harbour.jpg'
      copy:
        kind: picture
        region: &outline [{ x: 0.1, 'y': 0.1 }, { x: 0.9, 'y': 0.1 }, { x: 0.9, 'y': 0.9 }, { x: 0.1, 'y': 0.9 }]
      original: { kind: picture, filename: harbour.png, region: *outline }

OwnerOptionList:
  value:
    results:
      - key: '2g2quksVaWHASatL'
        id: '2g2quksVaWHASatL'
        type: Organization
        username: northlight
        displayName: Northlight Studio
    hits: 1
    hitsCapped: false
    next: null

PropertyOptionList:
  value:
    results: [{ id: '6DXQv1Gk6pNgzAMp', name: Coastlines, owner: *studio }]
    hits: 1
    hitsCapped: false
    next: null

PropertyInput:
  value: { name: Coastlines, description: 'Harbours, cliffs and beaches.' }

Property:
  value: &property
    id: '6DXQv1Gk6pNgzAMp'
    name: Coastlines
    description: 'Harbours, cliffs and beaches.'
    owner: *studio
    assetCount: 12
    previews: *previews
    createdAt: '2027-01-20T09:30:00.000Z'
    updatedAt: '2027-01-20T09:30:00.000Z'
    allowedActions: [edit]

PropertyList:
  value: { results: [*property], hits: 1, hitsCapped: false, next: null }

TermsOfServiceInput:
  value:
    name: Studio terms
    content: { text: Use the materials only for the project that is named in the license. }

TermsRevision:
  value: &revision
    revision: 1
    createdAt: '2027-01-10T09:30:00.000Z'
    content: { text: Use the materials only for the project that is named in the license. }

TermsOfService:
  value: &termsOfService
    id: dvdi8mFYP1jfCszJ
    name: Studio terms
    updatedAt: '2027-01-10T09:30:00.000Z'
    revisions: { current: *revision }

TermsOfServiceList:
  value: { results: [*termsOfService], hits: 1, hitsCapped: false, next: null }

TermsPresetInput:
  value: { name: 'Games, 20%', terms: { useCases: [Games, Apps], revenue: 20 } }

TermsPreset:
  value: &preset
    id: '1BCFD9X04KPL6MX6'
    name: 'Games, 20%'
    terms: *assetTerms
    createdAt: '2027-01-10T09:30:00.000Z'

TermsPresetList:
  value: { results: [*preset], hits: 1, hitsCapped: false, next: null }

TermsDefaults:
  value: { evaluationNeedsApproval: true }

Community:
  value: &community
    kind: owner
    id: '2g2quksVaWHASatL'
    name: Northlight Studio
    owner: *studio
    assetCount: 12
    assetCountCapped: false
    followerCount: 4
    following: true
    newest: [{ id: '1ZOG4K5DXikvvg68', type: Image, title: Harbour at Dusk, previews: *previews }]
    allowedActions: [follow]

CommunityList:
  value: { results: [*community], hits: 1, hitsCapped: false, next: null }

UseCaseAvailabilityList:
  value:
    results: [{ useCase: Games, status: Available, reservations: [] }]
    hits: 1
    hitsCapped: false
    next: null

HoldInput:
  value:
    name: Calendar deal
    useCases: [Merchandise]
    exclusivity: Exclusive
    startsOn: '2027-01-01'
    endsOn: '2027-12-31'

Hold:
  value: &hold
    id: '6LItg7QX6Fuk8kEB'
    assetId: '1ZOG4K5DXikvvg68'
    name: Calendar deal
    useCases: [Merchandise]
    exclusivity: Exclusive
    platforms: []
    territories: *territories
    startsOn: '2027-01-01'
    endsOn: '2027-12-31'
    hasEnded: false
    createdAt: '2027-02-02T09:30:00.000Z'
    updatedAt: '2027-02-02T09:30:00.000Z'
    allowedActions: [edit, release]

HoldList:
  value: { results: [*hold], hits: 1, hitsCapped: false, next: null }
