# Two Parlor nodes on one PostgreSQL, behind nginx. See docs/deploy.md.
#
# Addresses are fixed because nginx looks a name up only when it starts, and
# because the nodes believe X-Forwarded-For from the proxy's address alone.

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DATABASE_URL: postgres://parlor@postgres/parlor?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    PARLOR_TRUSTED_PROXIES: 172.29.99.10/32
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s # a node drains within 12 s
  restart: unless-stopped

services:
  proxy:
    image: nginx:stable-alpine
    ports: ["${PARLOR_PUBLISH:-127.0.0.1:8080}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on: [parlor-1, parlor-2]
    networks:
      default: { ipv4_address: 172.29.99.10 }
    restart: unless-stopped

  parlor-1:
    <<: *node
    networks:
      default: { ipv4_address: 172.29.99.11 }

  parlor-2:
    <<: *node
    networks:
      default: { ipv4_address: 172.29.99.12 }

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: ["data:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which stays closed while the image sets the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlor]
      interval: 2s
      retries: 30
    shm_size: 256m
    networks:
      default: { ipv4_address: 172.29.99.20 }
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.99.0/24

volumes:
  data: {}
