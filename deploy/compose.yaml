# The site behind HTTPS, each part in a container. Copy example.env to .env and fill it in, then: docker compose up -d
name: dedup

x-dedup: &dedup
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DEDUP_URL: https://${DOMAIN:?}
    DEDUP_SECRET_KEY: ${SECRET_KEY:?}
    DATABASE_URL: postgres://dedup:${POSTGRES_PASSWORD:?}@postgres/dedup
    BROKER_URL: redis://valkey:6379/0
  # Each file is on the disk before it is acknowledged, which SeaweedFS's S3 gateway cannot promise.
  volumes: ["stored-files:/data/files"]
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_started }

services:
  web:
    <<: *dedup
    command: [up, --only=web, --host=0.0.0.0, --print-logs]

  # More of them: docker compose up -d --scale workers=3
  workers:
    <<: *dedup
    command: [up, --only=workers, --print-logs]

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, "--from=${DOMAIN:?}", "--to=web:8000"]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]

  postgres:
    image: postgres:18
    restart: unless-stopped
    shm_size: 256mb
    command: [postgres, --shared_buffers=256MB, --work_mem=16MB, --random_page_cost=1.1]
    environment:
      POSTGRES_USER: dedup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      POSTGRES_INITDB_ARGS: --locale-provider=builtin --builtin-locale=C.UTF-8
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dedup]
      interval: 2s
      retries: 60
    volumes: ["database:/var/lib/postgresql"]

  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, --save, ""]

volumes:
  certificates:
  database:
  stored-files:
