# Copy .env.example to .env, fill it in, and run: docker compose up --build --detach
name: licet

x-settings: &settings
  LICET_SECRET_KEY: ${LICET_SECRET_KEY:?Set it in .env, as .env.example shows}
  LICET_PUBLIC_URL: ${LICET_PUBLIC_URL:-http://localhost:4000}
  # Without TLS, signing in takes the server's public key, which is safe to ask for on this private network.
  DATABASE_URL: mysql://licet:${MYSQL_PASSWORD:?Set it in .env, as .env.example shows}@mysql:3306/licet?allowPublicKeyRetrieval=true
  REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env, as .env.example shows}@redis:6379
  S3_BUCKET: licet
  S3_ENDPOINT: http://seaweedfs:8333
  S3_PATH_STYLE: 'true'
  S3_ACCESS_KEY_ID: licet
  S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?Set it in .env, as .env.example shows}
  CLAMD_ADDRESS: clamd:3310
  CHAIN_RPC_URL: ${CHAIN_RPC_URL:-http://anvil:8545}
  CHAIN_PRIVATE_KEY: ${CHAIN_PRIVATE_KEY:?Set it in .env, as .env.example shows}
  HOST: 0.0.0.0
  PORT: '4000'
  LICET_DATA_DIR: /app/data
  LICET_METRICS_HOST: 0.0.0.0
  LICET_METRICS_PORT: '9464'

x-checks: &checks
  interval: 10s
  timeout: 10s
  retries: 3
  start_period: 2m

x-licet: &licet
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  env_file:
    - path: .env
      required: false
  environment: *settings
  # A worker answers on the metrics port only, so both are asked there.
  healthcheck:
    <<: *checks
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:9464/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
  depends_on:
    mysql: { condition: service_healthy }
    redis: { condition: service_healthy }
    seaweedfs: { condition: service_healthy }
    anvil: { condition: service_healthy }
    # It may take minutes to load its signatures. New files wait for it, and the rest works.
    clamd: { condition: service_started }

services:
  server:
    <<: *licet
    command: [start]
    ports: ['${PUBLISH_ON:-127.0.0.1:4000}:4000']
    volumes: [server:/app/data]

  worker:
    <<: *licet
    command: [worker]
    volumes: [worker:/app/data]

  mysql:
    image: mysql:8.4.8
    restart: unless-stopped
    # Lets Licet's user make the triggers that keep the audit trail append-only.
    command: [--log-bin-trust-function-creators=ON, --max-connections=300]
    environment:
      MYSQL_DATABASE: licet
      MYSQL_USER: licet
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?Set it in .env, as .env.example shows}
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
    volumes: [mysql:/var/lib/mysql]
    healthcheck:
      <<: *checks
      test: [CMD-SHELL, 'MYSQL_PWD="$$MYSQL_PASSWORD" mysql --host=127.0.0.1 --user=licet --execute="select 1" licet']

  redis:
    image: redis:8.8.0
    restart: unless-stopped
    command:
      [redis-server, --appendonly, 'yes', --requirepass, '${REDIS_PASSWORD:?Set it in .env, as .env.example shows}']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set it in .env, as .env.example shows}
    volumes: [redis:/data]
    healthcheck:
      <<: *checks
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  seaweedfs:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # Its master, volume and filer ports ask for no key, so they stay on loopback.
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.peers=none
      - -master.telemetry=false
      - -master.volumePreallocate=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: licet
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?Set it in .env, as .env.example shows}
    volumes: [seaweedfs:/data]
    # The first check that finds no bucket makes it.
    healthcheck:
      <<: *checks
      test:
        - CMD-SHELL
        - >-
          wget -qO /dev/null http://127.0.0.1:8333/healthz || exit 1;
          wget -qO /dev/null http://127.0.0.1:8888/buckets/licet/ && exit 0;
          echo 's3.bucket.create -name licet' | weed shell -master=127.0.0.1:9333; exit 1

  clamd:
    image: clamav/clamav:1.5.4
    restart: unless-stopped
    # Without the two alerts, clamd calls files clean that it did not fully scan.
    environment:
      CLAMD_CONF_AlertExceedsMax: 'yes'
      CLAMD_CONF_AlertEncrypted: 'yes'
      CLAMD_CONF_StreamMaxLength: 2000M
      CLAMD_CONF_MaxFileSize: 2000M
      CLAMD_CONF_MaxScanSize: 4000M
      CLAMD_CONF_MaxScanTime: '600000'
    volumes: [clamd:/var/lib/clamav]
    healthcheck:
      <<: *checks
      start_period: 10m
      test: [CMD, clamdcheck.sh]

  # A private chain, which proves nothing to outsiders. It charges no fees, so the key needs no funds.
  anvil:
    image: ghcr.io/foundry-rs/foundry:v1.7.1
    restart: unless-stopped
    entrypoint: [anvil]
    command:
      - --host=0.0.0.0
      - --no-cors
      - --quiet
      - --accounts=0
      - --hardfork=cancun
      - --base-fee=0
      - --gas-price=0
      - --disable-min-priority-fee
      - --state=/home/foundry/chain.json
      - --state-interval=60
    volumes: [anvil:/home/foundry]
    healthcheck:
      <<: *checks
      test: [CMD, cast, block-number, --rpc-url, 'http://127.0.0.1:8545']

volumes:
  server:
  worker:
  mysql:
  redis:
  seaweedfs:
  clamd:
  anvil:
