# One instance and Postgres, at http://127.0.0.1:3000. For two instances, see deploy/.
name: marbled

services:
  marbled:
    extends: { file: deploy/instance.yml, service: marbled }
    environment:
      DATABASE_URL: ${DATABASE_URL:-postgres://marbled:${POSTGRES_PASSWORD:-marbled}@postgres/marbled}
    ports: ['127.0.0.1:${PORT:-3000}:3000']
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: marbled
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-marbled}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, since the server that sets the database up listens only on a socket.
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'marbled']
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
