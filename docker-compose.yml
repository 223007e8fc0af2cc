# The servers that `audit run --backend compose` uses. docs/backends.md has the details.
#
#   docker compose up -d --wait neo4j    # or qdrant, hindsight or letta
#   docker compose down --volumes
name: lapse-audit

services:
  neo4j:
    image: neo4j:5.26.2
    environment:
      NEO4J_AUTH: neo4j/${AUDIT_NEO4J_PASSWORD:-lapse-audit-local}
      NEO4J_dbms_usage__report_enabled: "false"
    ports:
      - 127.0.0.1:7687:7687
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:7474"]
      interval: 3s
      timeout: 5s
      retries: 40

  qdrant:
    image: qdrant/qdrant:v1.20.2
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
    # Each trial has collections of its own, and each collection holds many files open.
    ulimits:
      nofile: {soft: 65535, hard: 65535}
    ports:
      - 127.0.0.1:6333:6333
    healthcheck:
      # The image has neither curl nor wget.
      test: [CMD, bash, -c, ": < /dev/tcp/127.0.0.1/6333"]
      interval: 3s
      timeout: 5s
      retries: 40

  # Hindsight runs inside audit, and keeps its banks in this PostgreSQL.
  hindsight:
    image: pgvector/pgvector:0.8.1-pg18
    command: [postgres, -c, max_connections=400]
    environment:
      PGPORT: "5433"
      POSTGRES_DB: hindsight
      POSTGRES_USER: hindsight
      POSTGRES_PASSWORD: ${AUDIT_HINDSIGHT_PASSWORD:-lapse-audit-local}
    ports:
      - 127.0.0.1:5433:5433
    healthcheck:
      # Over TCP, since the server that sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hindsight]
      interval: 3s
      timeout: 5s
      retries: 40

  # Letta V1 server (retired). The image holds its own PostgreSQL.
  letta:
    image: letta/letta:0.16.8
    environment:
      LETTA_DISABLE_TRACING: "true"
      LETTA_DISABLE_SQLALCHEMY_POOLING: "false"
    extra_hosts:
      # The server calls the writer through audit's gateway, which is on the host.
      - host.docker.internal:host-gateway
    ports:
      - 127.0.0.1:8283:8283
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.urlopen("http://127.0.0.1:8283/v1/health/")
      interval: 3s
      timeout: 5s
      retries: 60
