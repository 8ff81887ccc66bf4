# Turns the PostgreSQL of compose.yaml into a Citus coordinator with two workers. See docs/citus.md.

x-image: &image
  image: citusdata/citus:13.2.0
  platform: linux/amd64 # its only one, which another processor must emulate

x-citus: &citus
  <<: *image
  command: [postgres, -c, shared_preload_libraries=citus, -c, wal_level=logical, -c, citus.recover_2pc_interval=1s]
  environment:
    POSTGRES_USER: parlor
    POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    POSTGRES_INITDB_ARGS: --data-checksums
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database} # with which the servers call each other
  healthcheck:
    test: [CMD, pg_isready, --host=127.0.0.1, --username=parlor]
    interval: 2s
    retries: 30
  shm_size: 256m
  restart: unless-stopped

services:
  postgres: *citus

  worker-1:
    <<: *citus
    volumes: ["worker-1:/var/lib/postgresql/data"]
    networks:
      default: { ipv4_address: 172.29.99.21 }

  worker-2:
    <<: *citus
    volumes: ["worker-2:/var/lib/postgresql/data"]
    networks:
      default: { ipv4_address: 172.29.99.22 }

  # These two run once at each start, and change nothing after the first.
  add-workers:
    <<: *image
    command:
      - psql
      - postgres://parlor@postgres/parlor
      - --set=ON_ERROR_STOP=1
      - --command=CREATE EXTENSION IF NOT EXISTS citus
      - --command=SELECT citus_set_coordinator_host('postgres', 5432)
      - --command=SELECT citus_add_node('worker-1', 5432)
      - --command=SELECT citus_add_node('worker-2', 5432)
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck: { disable: true }
    depends_on:
      postgres: { condition: service_healthy }
      worker-1: { condition: service_healthy }
      worker-2: { condition: service_healthy }
    networks:
      default: { ipv4_address: 172.29.99.30 }

  distribute:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [distribute]
    environment:
      DATABASE_URL: postgres://parlor@postgres/parlor?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    depends_on:
      add-workers: { condition: service_completed_successfully }
    read_only: true
    cap_drop: [ALL]
    networks:
      default: { ipv4_address: 172.29.99.31 }
    restart: on-failure # until a node has migrated the database

volumes:
  worker-1: {}
  worker-2: {}
