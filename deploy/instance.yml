# One instance, for the other compose files to extend.
services:
  marbled:
    build: ..
    # Each setting is passed on from the shell, or from the .env beside the compose file that you run.
    # The image itself sets HOST, PORT and DATA_DIR.
    environment:
      DATABASE_URL:
      LISTEN_URL:
      POOL_SIZE:
      LOG_LEVEL:
      TRUST_PROXY:
      CORS_ORIGINS:
      WEBHOOK_ALLOW_PRIVATE:
      ADMIN_TOKEN:
      METRICS_TOKEN:
      REGISTRATION:
      OIDC_ISSUER:
      OIDC_CLIENT_ID:
      OIDC_CLIENT_SECRET:
      OIDC_NAME:
      PUBLIC_URL:
      SMTP_URL:
      MAIL_FROM:
      MAIL_DELAY_SECONDS:
      PUSH_CONTACT:
      BOT_THREADS:
      CACHED_GAMES:
      RATE_LIMIT:
      RATE_MOVES:
      RATE_READS:
      RATE_WRITES:
      RATE_HEAVY:
      RATE_PICTURES:
      RATE_SIGN_INS:
      RATE_MESSAGES:
      RATE_ADDRESS_FACTOR:
      MAX_BODY_BYTES:
      MAX_IMPORT_BYTES:
      MAX_PAGE_SIZE:
      MAX_STREAMS:
      MAX_OPEN_GAMES:
      MAX_MESSAGES:
      MAX_WEBHOOKS:
      MAX_QUERY_DEPTH:
      MAX_QUERY_COST:
      MAX_QUERY_ALIASES:
      APP_RATE_FACTOR:
      APP_MAX_PLAYERS:
      APP_MAX_OPEN_GAMES:
      APP_MAX_STREAMS:
    stop_grace_period: 30s
    restart: unless-stopped
