# Two instances behind nginx, at http://127.0.0.1:8080.
name: marbled-cluster

x-instance: &instance
  extends: { file: instance.yml, service: marbled }
  environment:
    DATABASE_URL: ${DATABASE_URL:-postgres://marbled:${POSTGRES_PASSWORD:-marbled}@postgres/marbled}
    # No instance has a published port, so only the proxy can reach one.
    TRUST_PROXY: ${TRUST_PROXY:-uniquelocal}
  # The proxy looks this name up as it goes, and gets the address of each running instance.
  networks:
    default: { aliases: [marbled] }
  depends_on:
    postgres: { condition: service_healthy }

services:
  marbled-1: *instance
  marbled-2: *instance

  proxy:
    image: nginx:stable
    volumes: ['./nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    ports: ['127.0.0.1:8080:8080']
    depends_on:
      marbled-1: { condition: service_healthy }
      marbled-2: { condition: service_healthy }
    restart: unless-stopped

  postgres:
    extends: { file: ../docker-compose.yml, service: postgres }

volumes:
  postgres:
