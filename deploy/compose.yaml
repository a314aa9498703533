# The scaled form. Settings and passwords come from deploy/.env. See docs/operators/hosting.md.
name: xboat

x-xboat: &xboat
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    DATABASE_URL: postgresql://xboat:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres:5432/xboat
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379/0
    XBOAT_SECRET_KEY: ${XBOAT_SECRET_KEY:?set it in deploy/.env}
    XBOAT_STORAGE: ${XBOAT_STORAGE:-/var/lib/xboat/attachments}
    # A proxy on the host arrives from Docker's gateway, whose address Docker picks from these ranges.
    XBOAT_PROXY: ${XBOAT_PROXY:-172.16.0.0/12,192.168.0.0/16}
  # The rest is read-only, and temporary files may be too large for memory.
  volumes: ["home:/var/lib/xboat", "/tmp"]
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  init: true
  restart: unless-stopped
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  # Web and SMTP each migrate as they start, one at a time.
  web:
    <<: *xboat
    command: [xboat, serve, --only, web, --no-link, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 10s
      start_period: 10m

  smtp:
    <<: *xboat
    command: [xboat, serve, --only, smtp, --host, 0.0.0.0, --smtp-port, "8025"]
    ports: ["25:8025"]
    healthcheck:
      test: [CMD, python, -c, "from smtplib import SMTP; SMTP('127.0.0.1', 8025).quit()"]
      interval: 30s
      timeout: 10s
      start_period: 10m

  worker:
    <<: *xboat
    command: [celery, -A, xboat, worker]
    stop_grace_period: 1m
    depends_on: &migrated
      web: {condition: service_healthy}
    healthcheck:
      test: [CMD-SHELL, "celery -A xboat inspect ping --timeout 10 --destination celery@$$(uname -n)"]
      interval: 1m
      timeout: 30s
      start_period: 1m

  # Exactly one. It has nothing to probe; without it, retries and delayed replies wait.
  beat:
    <<: *xboat
    command: [celery, -A, xboat, beat]
    depends_on: *migrated

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: xboat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    restart: unless-stopped
    healthcheck:
      # By TCP, since the server that the image runs to set up a new database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, xboat]
      interval: 5s
      start_period: 1m

  # It keeps nothing: the database is the queue, and the sweep starts again whatever Redis forgets.
  redis:
    image: redis:7
    command: [redis-server, --port, "6379", --save, "", --requirepass, "${REDIS_PASSWORD:?set it in deploy/.env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in deploy/.env}
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, "redis-cli -p 6379 ping | grep PONG"]
      interval: 5s

volumes:
  home:
  postgres:
