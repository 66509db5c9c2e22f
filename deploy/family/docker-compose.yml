# A private service with HTTPS and nightly backups. docs/family.md goes through it step by step.
name: marbled-family

services:
  marbled:
    extends: { file: ../instance.yml, service: marbled }
    environment:
      ADMIN_TOKEN: ${ADMIN_TOKEN:?Put ADMIN_TOKEN in .env}
      PUBLIC_URL: ${PUBLIC_URL:?Put PUBLIC_URL in .env}
      REGISTRATION: ${REGISTRATION:-closed}
      # It has no published port, so only the proxy can reach it.
      TRUST_PROXY: ${TRUST_PROXY:-uniquelocal}
    volumes: ['data:/data']

  proxy:
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    ports: ['80:80', '443:443']
    restart: unless-stopped

  backup:
    build: ../..
    # Docker makes ./backups as root.
    user: root
    init: true
    entrypoint:
      ['sh', '-c', 'while :; do sh /back-up.sh /backups http://marbled:3000; sleep 3600; done']
    environment:
      ADMIN_TOKEN: ${ADMIN_TOKEN}
    volumes: ['./back-up.sh:/back-up.sh:ro', './backups:/backups']
    healthcheck: { disable: true }
    depends_on:
      marbled: { condition: service_healthy }
    restart: unless-stopped

volumes:
  data:
  certificates:
